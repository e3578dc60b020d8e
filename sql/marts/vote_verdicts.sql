-- One row per run, vote and item. Each member's hard labels are its ballot on every character.
with ballots as (
    select run_id, vote, rule, quorum, detector, item_id, status = 'ok' as answered, hard_labels
    from vote_members
    semi join (select run_id, detector as vote from detectors where not held_back) using (run_id, vote)
    semi join (from detectors where not held_back) using (run_id, detector)
    join verdicts using (run_id, detector)
),

turnouts as (
    select
        run_id, vote, item_id,
        count(*) filter (answered) >= quorum as has_quorum,
        if(rule = 'all', count(*), count(*) filter (answered)) as voter_count
    from ballots
    group by run_id, vote, rule, quorum, item_id
),

edges as (
    select run_id, vote, item_id, detector, unnest([span.start, span."end"]) as place, unnest([1, -1]) as step
    from (select *, unnest(hard_labels) as span from ballots where answered)
),

-- A member whose own spans overlap still has one vote.
depths as (
    select
        run_id, vote, item_id, place, sum(step) as change,
        sum(sum(step)) over (partition by run_id, vote, item_id, detector order by place) as depth
    from edges
    group by run_id, vote, item_id, detector, place
),

turns as (
    select run_id, vote, item_id, place, sum((depth > 0)::int - (depth - change > 0)::int) as turn
    from depths
    group by run_id, vote, item_id, place
    having turn <> 0
),

stretches as (
    select
        run_id, vote, item_id, place as start, lead(place) over text as "end",
        sum(turn) over text / voter_count as prob,
        (sum(turn) over text - turn) / voter_count as prob_before
    from turns
    join turnouts using (run_id, vote, item_id)
    where has_quorum
    window text as (partition by run_id, vote, item_id order by place)
),

labels as (
    select
        run_id, vote, item_id, max(prob) as score,
        list({'start': start, 'end': "end", 'prob': prob} order by start) filter (prob > 0) as soft_labels,
        list(start order by start) filter (prob > 0.5 and prob_before <= 0.5) as starts,
        list(start order by start) filter (prob <= 0.5 and prob_before > 0.5) as ends
    from stretches
    group by run_id, vote, item_id
)

select
    run_id, vote as detector, item_id,
    if(has_quorum, 'ok', 'no_quorum') as status,
    if(has_quorum, coalesce(score, 0), null) as score,
    if(has_quorum, starts is not null, null) as hallucinated,
    coalesce(list_transform(starts, lambda start, number: {'start': start, 'end': ends[number]}), []) as hard_labels,
    coalesce(soft_labels, []) as soft_labels
from turnouts
left join labels using (run_id, vote, item_id)
order by run_id, detector, item_id
