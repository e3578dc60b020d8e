-- One row per pool, detector, grouping column, two of its values, and pair key for which both have an answer.
-- It reads `pools`, a table of `run_id` and `pool`. The runs of one pool are tested together.
with texts as (
    select
        pool, run_id, item_id, pair_key, cluster_of(pool, pair_key, source, reference) as cluster,
        unnest(map_keys(groups)) as group_column, unnest(map_values(groups)) as name
    from items
    join pools using (run_id)
    where part = 'log' and pair_key is not null
),

sides as (
    select pool, detector, group_column, name, pair_key, avg(hallucinated::int) as value, min(cluster) as cluster
    from texts
    join verdicts using (run_id, item_id)
    semi join (from detectors where not held_back) using (run_id, detector)
    where hallucinated is not null
    group by all
)

select
    pool, {'detector': detector, 'group_column': group_column} as measure, a.name as name_a, b.name as name_b,
    a.value as value_a, b.value as value_b, a.cluster as first_cluster, b.cluster as second_cluster
from sides as a
join sides as b using (pool, detector, group_column, pair_key)
where a.name < b.name
