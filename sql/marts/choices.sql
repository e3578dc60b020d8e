-- One row per run, detector or vote, and trial. Of a pair, the hypothesis with the higher score is picked.
with answers as (
    select run_id, detector, item_id, score, hallucinated
    from verdicts
    semi join (from detectors where not held_back) using (run_id, detector)
    union all
    select run_id, detector, item_id, score, hallucinated from vote_verdicts
),

judged as (
    from hypotheses
    join (select run_id, item_id, rival is not null as has_rival from items) using (run_id, item_id)
    join answers using (run_id, item_id)
),

trials as (
    select
        run_id, detector, 'contrastive' as setting, pair_id as trial_id, language, row_id, type, generator,
        any_value(slot) filter (is_hallucinated) as label,
        if(count(distinct score) = 2, arg_max(slot, score), null) as answer
    from judged
    where has_rival
    group by run_id, detector, pair_id, language, row_id, type, generator
    union all
    select
        run_id, detector, 'single', item_id, language, row_id, type, generator,
        ['faithful', 'hallucinated'][is_hallucinated::int + 1], ['faithful', 'hallucinated'][hallucinated::int + 1]
    from judged
    where not has_rival
)

select *, if(label is null, null, answer is not distinct from label) as correct
from trials
order by run_id, detector, setting, trial_id
