-- One row per run, metric, way of scoring and two detectors.
with pools as (select distinct run_id, run_id as pool from items),

pairs as materialized (from ({{ comparisons/detector_pairs }}))

select pool as run_id, measure.metric as metric, measure.scoring as scoring, * exclude (pool, measure)
from ({{ comparisons/paired_tests }})
order by run_id, metric, scoring, name_a, name_b
