-- One row per detector and way of scoring of a run, for the terminal.
select
    detector, model, prompt, scoring, coverage,
    claim_accuracy, claim_accuracy_low, claim_accuracy_high, claim_recall, claim_precision, sentence_accuracy
from scores
where run_id = $run_id
order by kind = 'baseline', claim_accuracy desc, detector, scoring
