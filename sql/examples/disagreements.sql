-- The texts of the latest runs on which the detectors split most evenly.
with split as (
    select
        run_id, item_id,
        list(detector order by detector) filter (hallucinated) as flagged_by,
        list(detector order by detector) filter (not hallucinated) as passed_by
    from verdicts
    semi join (from detectors join runs using (run_id) where is_latest and not held_back) using (run_id, detector)
    group by all
    having bool_or(hallucinated) and not bool_and(hallucinated)
    order by abs(len(flagged_by) - len(passed_by)), run_id, item_id
    limit 100
)

select experiment, item_id, text, flagged_by, passed_by
from split
join runs using (run_id)
join items using (run_id, item_id)
order by abs(len(flagged_by) - len(passed_by)), experiment, item_id
