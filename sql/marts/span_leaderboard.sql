-- One row per experiment, detector and language, from the experiment's latest published run.
select experiment, run_date, span_scores.*
from span_scores
join runs using (run_id)
where is_latest
order by experiment, lang, iou desc, detector
