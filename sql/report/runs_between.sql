-- One row per date of $experiment from $first to $last, with its last published run. With neither, the latest date.
select arg_max(run_id, started_at)
from runs
where experiment = $experiment and is_current
    and run_date between coalesce($first::date, '-infinity') and coalesce($last::date, 'infinity')
    and (is_latest or coalesce($first, $last) is not null)
group by run_date
