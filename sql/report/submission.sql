-- One row per item of an experiment's latest run, with one detector's or vote's labels.
with answers as (
    select run_id, detector, item_id, status, hard_labels, soft_labels from verdicts
    union all
    select run_id, detector, item_id, status, hard_labels, soft_labels from vote_verdicts
)

select lang, item_id, status, hard_labels, soft_labels
from answers
join items using (run_id, item_id)
semi join (from runs where experiment = $experiment and is_latest) using (run_id)
semi join (from detectors where not held_back) using (run_id, detector)
where detector = $detector
order by lang, item_id
