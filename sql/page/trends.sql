-- One row per line on a chart, with its points as columns. Lines with alarms come first, and those of groups last.
with dates as (
    select run_id, run_date, is_night
    from runs
    where experiment = $experiment and is_current and run_date > $run_date - $days::int
    qualify row_number() over (partition by run_date order by started_at desc) = 1
),

points as (
    select
        run_id, 1 as place, 'Flagged rate' as measure, 'flagged_rate' as watches, detector, group_column, group_value,
        flagged_rate as value, flagged_rate_low as low, flagged_rate_high as high, text_count as size
    from flag_rates
    union all by name
    select
        run_id, if(watches = 'null_share', 4, 2) as place, watches, detector, value, trial_count as size,
        if(watches = 'null_share', 'Texts with no answer', 'Claim accuracy on the anchors') as measure
    from monitors
    where watches <> 'flagged_rate' and group_column is null
    union all by name
    select
        run_id, 3 as place, 'Claim accuracy' as measure, detector, item_count as size,
        claim_accuracy as value, claim_accuracy_low as low, claim_accuracy_high as high
    from scores
    where scoring = 'spans' and kind <> 'baseline'
    union all by name
    select run_id, 3 as place, 'IoU' as measure, detector, item_count as size, iou as value, iou_low as low, iou_high as high
    from span_scores
    where lang = 'all' and kind <> 'baseline'
    union all by name
    select
        run_id, 3 as place, 'Accuracy, ' || setting as measure, detector, trial_count as size,
        accuracy as value, accuracy_low as low, accuracy_high as high
    from choice_scores
    where language = 'all' and type = 'all'
),

marked as (
    select points.*, dates.run_date, alarms.run_id is not null as fired
    from points
    join dates using (run_id)
    left join alarms
        on (alarms.run_id, alarms.detector, alarms.watches) = (points.run_id, points.detector, points.watches)
        and alarms.group_column is not distinct from points.group_column
        and alarms.group_value is not distinct from points.group_value
)

select
    measure, detector, group_column || ' ' || group_value as texts, count(*) filter (fired) as alarm_count,
    {
        'date': list(run_date::varchar order by run_date),
        'value': list(round(value, 3) order by run_date),
        'low': list(round(low, 3) order by run_date),
        'high': list(round(high, 3) order by run_date),
        'alarm': list(fired::int order by run_date)
    } as points
from marked
group by measure, place, detector, group_column, group_value
having count(value) > 0 and (place < 4 or max(value) > 0)
order by alarm_count = 0, group_column is not null, place, sum(size) desc, detector, group_column, group_value
