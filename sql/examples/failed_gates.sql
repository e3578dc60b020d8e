-- What went wrong, newest first.
select started_at, experiment, status, stage, subject, check_name, detail
from gate_results
join runs using (run_id)
where not passed
order by started_at desc
