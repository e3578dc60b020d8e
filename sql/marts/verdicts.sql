-- One row per run, detector and item.
select
    run_id, detector, item_id, status, score, hallucinated, hard_labels, soft_labels, correction,
    measures, notes, completion_key, claim_completion_keys, other_completion_keys
from lake_verdicts
order by run_id, detector, item_id
