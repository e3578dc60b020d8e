-- One row per stage of a run.
select stage, count(*) as check_count, count(*) filter (not passed) as failed_count
from gate_results
where run_id = $run_id
group by stage
order by list_position(['claims', 'logs', 'dataset', 'fresh', 'evidence', 'completions', 'verdicts', 'marts'], stage)
