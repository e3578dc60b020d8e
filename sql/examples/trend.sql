-- The flagged rate by day and group, beside its mean over seven days, the share with no answer, and any alarm.
select
    experiment, detector, group_column, group_value, run_date, text_count, flagged_rate,
    sum(flagged_count) over week / nullif(sum(answered_count) over week, 0) as week_rate,
    null_share, not_found_share,
    (run_id, detector, coalesce(group_column, ''), coalesce(group_value, '')) in (
        select (run_id, detector, coalesce(group_column, ''), coalesce(group_value, ''))
        from alarms
        where watches = 'flagged_rate'
    ) as alarm
from flag_rates
window week as (partition by experiment, detector, group_column, group_value order by run_date range interval 6 days preceding)
order by experiment, detector, group_column nulls first, group_value, run_date
