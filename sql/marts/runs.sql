-- One row per run, however it ended.
with events as (
    select
        run_id, experiment, run_date,
        case
            when bool_or(status = 'published') then 'published'
            when bool_or(status = 'failed') then 'failed'
            else 'unfinished'
        end as ending,
        arg_max(message, recorded_at) as message,
        min(recorded_at) as started_at,
        max(recorded_at) filter (status <> 'started') as ended_at,
        max(settings) as settings,
        max(factspan_version) as factspan_version,
        max(corpus) as corpus,
        max(snapshot) as snapshot,
        bool_or(is_night) is true as is_night,
        max(fingerprint) as fingerprint
    from lake_run_events
    group by run_id, experiment, run_date
),

runs as (
    select *, if(
        exists (
            from lake_forgotten as rule
            where id_hash is null and run_date <= last_date and coalesce(rule.experiment = events.experiment, true)
        ),
        'forgotten', ending
    ) as outcome
    from events
)

select
    run_id, experiment, run_date, outcome as status,
    outcome = 'published'
        and row_number() over (partition by experiment, outcome order by run_date desc, started_at desc) = 1 as is_latest,
    message, started_at, ended_at, settings, factspan_version, corpus, snapshot, is_night,
    outcome = 'published' and (
        not is_night or row_number() over (partition by experiment, outcome, run_date, is_night order by started_at desc) = 1
    ) as is_current,
    fingerprint
from runs
order by started_at
