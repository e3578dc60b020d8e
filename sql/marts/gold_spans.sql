-- One row per run and item whose wrong characters are labelled.
select run_id, item_id, hard_labels, soft_labels, page from lake_gold_spans order by run_id, item_id
