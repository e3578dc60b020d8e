-- One row per run, detector, way of scoring and combination of true and false claims.
with coverages as (
    select run_id, detector, scoring, combination, value as coverage from metrics where metric = 'coverage'
)

select
    run_id, detector, kind, model, prompt, scoring, combination, trial_count as item_count, coverage,
    value as sentence_accuracy, low as sentence_accuracy_low, high as sentence_accuracy_high
from metrics
join coverages using (run_id, detector, scoring, combination)
join detectors using (run_id, detector)
where metric = 'sentence_accuracy' and combination <> 'all'
order by run_id, detector, scoring, combination
