-- One row per run, detector and group of a user's texts.
-- The corrected rate is Rogan and Gladen's (1978), and its interval Lang and Reiczigel's (2014).
with counts as (
    select experiment, run_date, if(is_night, null, run_id) as lone_run, flag_counts.* from flag_counts join runs using (run_id)
),

-- One night seldom has enough labels, so the detector's errors are counted over four weeks and all groups.
errors as (
    select
        run_id, detector,
        sum(true_positive_count) over weeks as caught,
        caught + sum(false_negative_count) over weeks as positives,
        sum(true_negative_count) over weeks as passed,
        passed + sum(false_positive_count) over weeks as negatives
    from counts
    where group_column is null
    window weeks as (partition by experiment, lone_run, detector, setup order by run_date range interval 27 days preceding)
),

rates as (
    select
        *,
        nullif(answered_count, 0) as size,
        flagged_count / size as flagged_rate,
        caught / nullif(positives, 0) as sensitivity,
        passed / nullif(negatives, 0) as specificity,
        (flagged_count + 1.959964 ** 2 / 2) / (size + 1.959964 ** 2) as near_rate,
        (caught + 1) / (positives + 2) as near_sensitivity,
        (passed + 1) / (negatives + 2) as near_specificity,
        near_sensitivity * (1 - near_sensitivity) / (positives + 2) as sensitivity_variance,
        near_specificity * (1 - near_specificity) / (negatives + 2) as specificity_variance,
        -- A detector that is no better than chance says nothing about the true rate.
        if(sensitivity + specificity > 1 and near_sensitivity + near_specificity > 1, near_sensitivity + near_specificity - 1, null)
            as skill,
        (near_rate + near_specificity - 1) / skill as near,
        near + 2 * 1.959964 ** 2 * (near * sensitivity_variance - (1 - near) * specificity_variance) as centre,
        1.959964 * sqrt(
            near_rate * (1 - near_rate) / (size + 1.959964 ** 2)
            + near ** 2 * sensitivity_variance + (1 - near) ** 2 * specificity_variance
        ) / skill as margin
    from counts
    join errors using (run_id, detector)
)

select
    run_id, experiment, run_date, detector, group_column, group_value, text_count, answered_count, flagged_count,
    flagged_rate,
    as_share(wilson(flagged_rate, size, -1)) as flagged_rate_low,
    as_share(wilson(flagged_rate, size, 1)) as flagged_rate_high,
    1 - answered_count / text_count as null_share,
    not_found_count / nullif(claim_count, 0) as not_found_share,
    (positives + negatives)::bigint as label_count, sensitivity, specificity,
    if(skill is null, null, as_share((flagged_rate + specificity - 1) / (sensitivity + specificity - 1))) as corrected_rate,
    as_share(centre - margin) as corrected_rate_low,
    as_share(centre + margin) as corrected_rate_high
from rates
where text_count > 0
order by experiment, run_date, detector, group_column nulls first, group_value
