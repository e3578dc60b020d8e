-- One row per run, item and gold claim.
select
    run_id, item_id, position,
    start as start_offset, "end" as end_offset, cut(text, start, "end") as claim,
    statement, is_false,
    if(is_derived, 'derived', string_agg(if(is_false, 'F', 'T'), '' order by position) over (partition by run_id, item_id))
        as combination,
    source_id, page, coalesce(evidence, []) as evidence
from lake_gold_claims
join items using (run_id, item_id)
order by run_id, item_id, position
