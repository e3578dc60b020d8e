-- One row per experiment, detector and way of scoring, from the experiment's latest published run.
select experiment, run_date, scores.*
from scores
join runs using (run_id)
where is_latest
order by experiment, claim_accuracy desc, detector, scoring
