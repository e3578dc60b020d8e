-- One row per detector and share of the staged night's logs, with its counts on the nights of its baseline.
-- A detector that stops answering flags nothing, so the share with no answer is watched too.
with tonight as (
    select detector, 'flagged_rate' as watches, group_column, group_value, setup, flagged_count as hits, answered_count as size
    from flag_counts
    union all
    select detector, 'null_share', null, null, setup, text_count - answered_count, text_count
    from flag_counts
    where group_column is null
)

select
    tonight.*, count(earlier.run_id),
    list([hit_count, trial_count] order by hit_count, trial_count) filter (earlier.run_id is not null)
from tonight
left join earlier_monitors as earlier
    on earlier.watches = tonight.watches and not earlier.fired
    and earlier.detector = tonight.detector and earlier.setup = tonight.setup
    and earlier.group_column is not distinct from tonight.group_column
    and earlier.group_value is not distinct from tonight.group_value
where size > 0
group by all
order by tonight.detector, tonight.watches, tonight.group_column nulls first, tonight.group_value
