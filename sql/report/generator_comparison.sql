-- The values of $column compared over all of $runs. With $names, only those, and corrected only for them.
with pools as (select unnest($runs) as run_id, 0 as pool),

pairs as materialized (
    from ({{ comparisons/generator_pairs }})
    where measure.group_column = $column and (len($names::varchar[]) = 0 or list_has_all($names, [name_a, name_b]))
)

select measure.detector as detector, measure.group_column as group_column, * exclude (pool, measure)
from ({{ comparisons/paired_tests }})
order by detector, name_a, name_b
