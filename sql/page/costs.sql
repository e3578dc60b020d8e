-- One row per detector of a run.
select detector, held_back, item_count, computed_count, escalated_count, call_count, prompt_tokens, completion_tokens
from detector_costs
join detectors using (run_id, detector)
where run_id = $run_id
order by prompt_tokens + completion_tokens desc, detector
