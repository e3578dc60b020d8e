-- Detectors compared over all of $runs. With $names, only those, and corrected only for them.
with pools as (select unnest($runs) as run_id, 0 as pool),

pairs as materialized (
    from ({{ comparisons/detector_pairs }}) where len($names::varchar[]) = 0 or list_has_all($names, [name_a, name_b])
)

select measure.metric as metric, measure.scoring as scoring, * exclude (pool, measure)
from ({{ comparisons/paired_tests }})
order by metric, scoring, name_a, name_b
