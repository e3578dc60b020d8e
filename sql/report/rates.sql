-- One row per detector and group of a night's logs, for the terminal.
select
    detector, group_column, group_value, text_count, flagged_rate, flagged_rate_low, flagged_rate_high,
    null_share, not_found_share, corrected_rate, baseline, detectable_change
from flag_rates as rates
left join (
    select detector as watched, group_column as its_column, group_value as its_value, baseline, detectable_change
    from monitors
    where run_id = $run_id and watches = 'flagged_rate'
) on watched = detector and (its_column, its_value) is not distinct from (group_column, group_value)
where run_id = $run_id
order by detector, group_column nulls first, group_value
