-- One row per run, vote, way of scoring and gold claim. A null `flagged` is a vote without its quorum.
-- Members that a gate held back have no ballots, so they count under neither rule. Under the paper's
-- protocol they do have ballots, and every vote follows its rule.
with members as (
    select run_id, name as vote, rule, quorum, held_back, paper_protocol, unnest(members) as detector from lake_votes
),

ballots as (
    select
        run_id, detector, item_id, position,
        any_value(flagged) filter (scoring = 'spans') as spans,
        any_value(flagged) filter (scoring = 'exact_match') as exact_match
    from stg_ballots
    where scoring <> 'paper'
    group by all
),

-- Under exact match, a member that marks the text rather than correcting it still votes by its spans.
cast_ballots as (
    select
        run_id, vote, rule, quorum, scoring, item_id, position,
        if(scoring = 'exact_match', coalesce(exact_match, spans), spans) as flagged
    from members
    join ballots using (run_id, detector)
    cross join (values ('spans'), ('exact_match')) as scorings (scoring)
    where held_back is not true
    qualify scoring = 'spans' or count(exact_match) over (partition by run_id, vote) > 0
    union all
    select run_id, vote, 'all', 1, scoring, item_id, position, flagged
    from members
    join stg_ballots using (run_id, detector)
    where paper_protocol and scoring = 'paper'
)

select
    run_id, vote as detector, scoring, item_id, position,
    case when count(flagged) >= quorum then
        2 * count(*) filter (flagged) > if(rule = 'all', count(*), count(flagged))
    end as flagged
from cast_ballots
group by run_id, vote, rule, quorum, scoring, item_id, position
