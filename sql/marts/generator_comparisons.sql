-- One row per night, detector, grouping column and two of its values.
with pools as (select distinct run_id, run_id as pool from items),

pairs as materialized (from ({{ comparisons/generator_pairs }}))

select pool as run_id, measure.detector as detector, measure.group_column as group_column, * exclude (pool, measure)
from ({{ comparisons/paired_tests }})
order by run_id, detector, group_column, name_a, name_b
