-- One row per experiment and date that has a published night.
with logs as (
    select run_id, sum(row_count) as row_count, sum(set_aside_count) as set_aside_count from log_files group by all
),

parts as (
    select
        run_id,
        count(*) filter (part = 'anchor') as anchor_count,
        count(*) filter (part = 'fresh') as fresh_count,
        count(*) filter (part = 'log') as text_count
    from items
    group by all
),

draws as (
    select run_id, run_date > min(run_date) over (partition by experiment, source_id) as recurs
    from gold_claims
    join runs using (run_id)
    where is_night and starts_with(item_id, 'fresh:')
)

select
    run_id, experiment, run_date,
    coalesce(anchor_count, 0) as anchor_count,
    coalesce(fresh_count, 0) as fresh_count,
    recurring_claim_share,
    coalesce(row_count, 0)::bigint as log_row_count,
    coalesce(set_aside_count, 0)::bigint as set_aside_count,
    coalesce(text_count, 0) as text_count,
    coalesce(alarm_count, 0) as alarm_count
from runs
left join parts using (run_id)
left join logs using (run_id)
left join (select run_id, avg(recurs::int) as recurring_claim_share from draws group by all) using (run_id)
left join (select run_id, count(*) as alarm_count from alarms group by all) using (run_id)
where is_night and is_current
order by experiment, run_date
