-- The failed checks of each date's last attempt, or where it failed with none, its message. The latest come first.
with attempts as (
    from runs
    where experiment = $experiment and status <> 'forgotten'
    qualify row_number() over (partition by run_date order by started_at desc) = 1
)

select run_date, stage, coalesce(subject, 'run') as subject, check_name, coalesce(detail, message) as detail
from attempts
left join (from gate_results where not passed) using (run_id)
where stage is not null or status = 'failed'
order by run_date desc, stage, subject, check_name
