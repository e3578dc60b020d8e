-- One row per detector and group of a run's own texts. All texts together come first, and then the largest groups.
select
    detector, coalesce(left(group_column || ' ' || group_value, 120), 'all texts') as texts, text_count,
    flagged_rate as value, flagged_rate_low as low, flagged_rate_high as high,
    null_share, not_found_share, corrected_rate, corrected_rate_low, corrected_rate_high,
    label_count, sensitivity, specificity
from flag_rates
where run_id = $run_id
order by group_column is not null, text_count desc, group_column, group_value, detector
