-- One row per run, detector that passed its gates, and group of logged texts. A null `group_column` is all of them.
with logged as (
    select run_id, item_id, part, groups, source is null and reference is null as needs_corpus, is_hallucinated
    from items
    left join gold_labels using (run_id, item_id)
    where part in ('log', 'labelled')
),

memberships as (
    select * exclude (groups), null::varchar as group_column, null::varchar as group_value from logged
    union all
    select * exclude (groups), unnest(map_keys(groups)), unnest(map_values(groups)) from logged
),

claims as (
    select run_id, detector, item_id, count(*) as claim_count, count(*) filter (verdict = 'not_found') as not_found_count
    from claim_verdicts
    group by all
)

select
    run_id, detector, group_column, group_value,
    -- The snapshot matters only to a detector that reads evidence, and only for texts that bring none.
    md5(concat(detector_version, if(bool_or(needs_corpus), evidence_snapshot, null))) as setup,
    count(*) filter (part = 'log') as text_count,
    count(hallucinated) filter (part = 'log') as answered_count,
    count(*) filter (part = 'log' and hallucinated) as flagged_count,
    coalesce(sum(claim_count) filter (part = 'log'), 0)::bigint as claim_count,
    coalesce(sum(not_found_count) filter (part = 'log'), 0)::bigint as not_found_count,
    count(*) filter (is_hallucinated and hallucinated) as true_positive_count,
    count(*) filter (is_hallucinated and not hallucinated) as false_negative_count,
    count(*) filter (not is_hallucinated and hallucinated) as false_positive_count,
    count(*) filter (not is_hallucinated and not hallucinated) as true_negative_count
from memberships
join verdicts using (run_id, item_id)
join detectors using (run_id, detector)
left join claims using (run_id, detector, item_id)
where not held_back
group by run_id, detector, group_column, group_value, detector_version, evidence_snapshot
order by run_id, detector, group_column nulls first, group_value
