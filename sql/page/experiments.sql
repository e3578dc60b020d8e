-- One row per experiment, with its latest published run and the last attempt at its latest date.
-- The one that ran last comes first.
select
    experiment as name,
    any_value(run_id) filter (is_latest) as run_id,
    any_value(run_date) filter (is_latest) as run_date,
    any_value(message) filter (is_latest) as warning,
    any_value(epoch(ended_at - started_at)) filter (is_latest) as seconds,
    arg_max(run_id, (run_date, started_at)) as last_run_id,
    arg_max(run_date, (run_date, started_at)) as last_run_date,
    arg_max(status, (run_date, started_at)) as last_status,
    arg_max_null(message, (run_date, started_at)) as last_message,
    count(distinct run_date) filter (is_current) as date_count
from runs
where status <> 'forgotten'
group by experiment
order by max(started_at) desc
