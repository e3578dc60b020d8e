-- A sample of a run's verdicts, each with its text and evidence.
-- Each detector, language and kind of error takes its turn, and errors take more turns than the rest.
with sample as (
    select
        *, count(*) over () as total,
        row_number() over (partition by detector, lang, kinds order by if(kinds[1] = 'flagged', -score, 0), md5(item_id))
            * case when kinds[1] = 'no answer' then 15 when kinds[1] in ('correct', 'passed') then 5 else 1 end as turn
    from ({{ page/kinds }})
    join (select item_id, lang from items where run_id = $run_id) using (item_id)
    order by turn, md5(item_id), detector
    limit $most
),

claims as (
    select
        detector, item_id,
        list({
            'start': start_offset, 'end': end_offset, 'verdict': verdict, 'text': statement,
            'evidence': list_transform(evidence[:2], lambda it: {'title': it.title, 'text': it.text})
        } order by supported_prob, start_offset) as claims
    from claim_verdicts
    semi join sample using (detector, item_id)
    where run_id = $run_id
    group by all
)

select
    sample.*, text, question, left(array_to_string(source, ' '), 2000) as source, reference, rival, groups, iou,
    coalesce(claims, []) as claims
from sample
join (select * exclude (lang) from items where run_id = $run_id) using (item_id)
left join claims using (detector, item_id)
left join (select detector, item_id, iou from span_outcomes where run_id = $run_id) using (detector, item_id)
order by turn, md5(item_id), detector
