-- One row per pool, measure and two names, from the table `pairs`. The pairs of a pool and measure are one family.
with totals as (
    select pool, measure, name_a, name_b, count(*) as pair_count, avg(value_a) as value_a, avg(value_b) as value_b
    from pairs
    group by all
),

clusters as (
    select
        pool, measure, name_a, name_b, grouping(first_cluster, second_cluster) as clustering,
        sum(value_b - value_a)::double as total, count(*) as size
    from pairs
    group by pool, measure, name_a, name_b,
        grouping sets ((first_cluster), (second_cluster), (first_cluster, second_cluster))
),

-- `spread` is the variance of the total when clusters are resampled, and `null_spread` that when their sides are swapped.
clusterings as (
    select
        pool, measure, name_a, name_b, clustering, count(*) as cluster_count,
        list(total) filter (total <> 0) as differences,
        round(sum(total ** 2), 6) as null_spread,
        sum((total - (value_b - value_a) * size) ** 2) as spread
    from clusters
    join totals using (pool, measure, name_a, name_b)
    group by all
),

-- As in `metrics`, the variance is that by the first cluster, plus that by the second, less that by both.
-- Sides are swapped by the clustering that varies more, and the total shrinks for what the other one adds.
tested as (
    select
        pool, measure, name_a, name_b,
        min(cluster_count) as cluster_count,
        greatest(max(spread) filter (clustering > 0), sum(if(clustering = 0, -spread, spread))) as two_way_spread,
        max(null_spread) filter (clustering > 0) as widest,
        coalesce(sign_flip_p(
            arg_max(differences, (null_spread, clustering)) filter (clustering > 0),
            sqrt(widest / greatest(widest, sum(if(clustering = 0, -null_spread, null_spread)), 1e-9))
        ), 1) as p_value
    from clusterings
    group by pool, measure, name_a, name_b
),

-- Adding a disagreement each way, as Bonett and Price do, keeps an interval from vanishing where there are none.
ranked as (
    select
        *,
        value_b - value_a as difference,
        count(*) over (partition by pool, measure) as comparison_count,
        row_number() over (partition by pool, measure order by p_value) as place,
        if(
            cluster_count > 1,
            t_quantile(1 - 0.025 / comparison_count, greatest(cluster_count - 1, 1))
                * sqrt((two_way_spread + 2) * cluster_count / greatest(cluster_count - 1, 1)) / pair_count,
            2
        ) as margin
    from tested
    join totals using (pool, measure, name_a, name_b)
)

select
    pool, measure, name_a, name_b, pair_count, cluster_count,
    round(value_a, 9) as value_a, round(value_b, 9) as value_b, round(difference, 9) as difference,
    round(greatest(-1, difference - margin), 6) as difference_low,
    round(least(1, difference + margin), 6) as difference_high,
    p_value,
    least(1, max((comparison_count - place + 1) * p_value) over (partition by pool, measure order by place)) as holm_p_value,
    comparison_count
from ranked
