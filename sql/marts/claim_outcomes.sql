-- One row per run, detector, way of scoring and gold claim.
with ballots as (
    from stg_ballots
    union all by name
    from stg_votes
    union all by name
    from stg_baselines
)

select
    run_id, detector, scoring, item_id, position, combination, page, is_false, flagged,
    coalesce(flagged = is_false, false) as correct
from ballots
join gold_claims using (run_id, item_id, position)
order by run_id, detector, scoring, item_id, position
