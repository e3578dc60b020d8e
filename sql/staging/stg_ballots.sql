-- One row per run, detector, way of scoring and gold claim. A null `flagged` is no answer.
with gold as (
    select gold.run_id, gold.item_id, gold.position, gold.start, gold."end", cut(items.text, gold.start, gold."end") as claim
    from lake_gold_claims as gold
    join lake_items as items on items.run_id = gold.run_id and items.id = gold.item_id
),

readings as (
    select
        run_id, detector, item_id, position, held_back, paper_protocol,
        case when status = 'ok' then
            len(list_filter(hard_labels, lambda span: overlaps_claim(span, gold.start, gold."end"))) > 0
        end as spans,
        case when status = 'ok' then not contains(correction, claim) end as exact_match,
        coalesce(exact_match, spans) as paper,
        not is_kept as meaning,
        case when status in ('ok', 'no_evidence') and len(claims) > 0 then
            len(list_filter(
                claims,
                lambda found: overlaps_claim(found, gold.start, gold."end") and found.probs.contradicted > found.probs.supported
            )) > 0
        end as forced_choice
    from lake_verdicts
    join (select run_id, detector, held_back, paper_protocol from lake_detectors) using (run_id, detector)
    join gold using (run_id, item_id)
    left join lake_meanings using (run_id, detector, item_id, position)
),

ballots as (
    select * from readings unpivot include nulls (flagged for scoring in (spans, exact_match, forced_choice, paper, meaning))
)

-- Only a detector that corrects the text has an exact match, and only one that judges claims has a forced choice.
-- The paper's protocol holds nothing back.
select run_id, detector, scoring, item_id, position, flagged
from ballots
where if(scoring = 'paper', paper_protocol, not held_back)
qualify scoring in ('spans', 'paper') or count(flagged) over (partition by run_id, detector, scoring) > 0
