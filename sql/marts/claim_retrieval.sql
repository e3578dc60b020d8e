-- One row per run that retrieved evidence, item, and gold claim that names its evidence.
with ranked as (
    select gold.run_id, gold.item_id, gold.position, found.rank,
        len(list_filter(gold.evidence, lambda it: it.title = found.title)) > 0 as on_gold_page,
        is_gold(gold.evidence, found.title, found.position, found.is_numbered) as is_gold,
        found.is_numbered and list_bool_and(list_transform(gold.evidence, lambda it: it.position is not null)) as is_exact
    from lake_gold_claims as gold
    semi join (select distinct run_id from evidence) using (run_id)
    left join lake_rankings as found
        on found.run_id = gold.run_id and found.item_id = gold.item_id and overlaps_claim(found, gold.start, gold."end")
    where len(gold.evidence) > 0
)

select
    run_id, item_id, position,
    min(rank) filter (is_gold) as gold_rank,
    min(rank) filter (on_gold_page) as gold_page_rank,
    if(bool_and(is_exact) filter (on_gold_page) is false, 'page', 'sentence') as matched_by
from ranked
group by run_id, item_id, position
order by run_id, item_id, position
