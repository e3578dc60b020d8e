-- One row per run, detector, way of scoring, combination and metric.
-- Every metric is a share of trials. Trials that share a page or a sentence are not independent, so each belongs to
-- two clusters, and the interval is Wilson's at the sample size that the two-way cluster-robust variance implies.
with claim_trials as (
    select
        run_id, detector, scoring, combination, page as first_cluster, item_id as second_cluster,
        flagged is not null as coverage,
        correct as claim_accuracy,
        flagged = is_false as claim_accuracy_answered,
        case when is_false then correct end as claim_recall,
        case when flagged then correct end as claim_precision
    from claim_outcomes
),

sentence_trials as (
    select
        run_id, detector, scoring, combination,
        arg_min(page, position) as first_cluster, arg_max(page, position) as second_cluster,
        bool_and(correct) as sentence_accuracy,
        case when count(flagged) = count(*) then bool_and(correct) end as sentence_accuracy_answered
    from claim_outcomes
    group by run_id, detector, scoring, combination, item_id
),

trials as (
    select * replace (unnest(if(combination = 'derived', ['derived'], [combination, 'all'])) as combination)
    from (
        from claim_trials
        unpivot (hit for metric in (coverage, claim_accuracy, claim_accuracy_answered, claim_recall, claim_precision))
        union all by name
        from sentence_trials unpivot (hit for metric in (sentence_accuracy, sentence_accuracy_answered))
    )
),

shares as (
    select run_id, detector, scoring, combination, metric, count(*) filter (hit) as hit_count, count(*) as trial_count,
        hit_count / trial_count as value
    from trials
    group by run_id, detector, scoring, combination, metric
),

-- The variance is that by the first cluster, plus that by the second, less that by both, which they count twice.
clusters as (
    select
        run_id, detector, scoring, combination, metric,
        if(grouping(first_cluster, second_cluster) = 0, -1, 1) as sign,
        count(*) filter (hit) as cluster_hits, count(*) as cluster_size
    from trials
    group by run_id, detector, scoring, combination, metric,
        grouping sets ((first_cluster), (second_cluster), (first_cluster, second_cluster))
),

sizes as (
    select
        run_id, detector, scoring, combination, metric, hit_count, trial_count, value,
        sum(sign * (cluster_hits - value * cluster_size) ** 2) / trial_count ** 2 as variance,
        if(variance > 0, least(trial_count, value * (1 - value) / variance), trial_count) as effective_size
    from shares
    join clusters using (run_id, detector, scoring, combination, metric)
    group by run_id, detector, scoring, combination, metric, hit_count, trial_count, value
)

select
    run_id, detector, scoring, combination, metric, hit_count, trial_count, value,
    round(greatest(0, wilson(value, effective_size, -1)), 6) as low,
    round(least(1, wilson(value, effective_size, 1)), 6) as high
from sizes
order by run_id, detector, scoring, combination, metric
