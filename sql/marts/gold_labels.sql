-- One row per run and logged text that came with a label.
select run_id, item_id, is_hallucinated from lake_gold_labels order by run_id, item_id
