-- One row per run, detector and way of scoring.
select
    run_id, detector, kind, model, prompt, scoring,
    max(trial_count) filter (metric = 'sentence_accuracy') as item_count,
    max(value) filter (metric = 'coverage') as coverage,
    max(value) filter (metric = 'claim_recall') as claim_recall,
    max(low) filter (metric = 'claim_recall') as claim_recall_low,
    max(high) filter (metric = 'claim_recall') as claim_recall_high,
    max(value) filter (metric = 'claim_precision') as claim_precision,
    max(low) filter (metric = 'claim_precision') as claim_precision_low,
    max(high) filter (metric = 'claim_precision') as claim_precision_high,
    max(value) filter (metric = 'claim_accuracy') as claim_accuracy,
    max(low) filter (metric = 'claim_accuracy') as claim_accuracy_low,
    max(high) filter (metric = 'claim_accuracy') as claim_accuracy_high,
    max(value) filter (metric = 'claim_accuracy_answered') as claim_accuracy_answered,
    max(value) filter (metric = 'sentence_accuracy') as sentence_accuracy,
    max(low) filter (metric = 'sentence_accuracy') as sentence_accuracy_low,
    max(high) filter (metric = 'sentence_accuracy') as sentence_accuracy_high,
    max(value) filter (metric = 'sentence_accuracy_answered') as sentence_accuracy_answered
from metrics
join detectors using (run_id, detector)
where combination = 'all'
group by all
order by run_id, detector, scoring
