-- One row per run and item.
select run_id, id as item_id, text, lang, question, source, reference, rival, part, groups, pair_key
from lake_items
order by run_id, item_id
