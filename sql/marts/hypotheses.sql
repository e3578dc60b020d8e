-- One row per run and item that is a paraphrase or a translation.
select run_id, item_id, pair_id, slot, language, row_id, is_hallucinated, type, generator
from lake_gold_hypotheses
order by run_id, item_id
