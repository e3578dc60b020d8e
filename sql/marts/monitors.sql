-- One row per night, detector and thing that is watched.
select
    run_id, experiment, run_date, detector, watches, group_column, group_value,
    hit_count, trial_count, hit_count / trial_count as value, baseline, baseline_night_count,
    p_value, alpha, detectable_change, fired, setup
from lake_monitors
join runs using (run_id)
where is_current
order by experiment, run_date, detector, watches, group_column nulls first, group_value
