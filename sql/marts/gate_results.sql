-- One row per run, stage, subject and check.
select run_id, stage, subject, check_name, passed, row_count, failed_count, detail
from lake_gate_results
order by run_id, stage, subject, check_name
