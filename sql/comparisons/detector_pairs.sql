-- One row per pool, measure, two detectors and trial that both took part in.
-- It reads `pools`, a table of `run_id` and `pool`. The runs of one pool are tested together.
with outcomes as (
    select pool, run_id, detector, scoring, item_id, position, page, correct
    from claim_outcomes
    join pools using (run_id)
    where combination <> 'derived'
),

trials as (
    select pool, run_id, detector, 'claim_accuracy' as metric, scoring, item_id, position,
        page as first_cluster, item_id as second_cluster, correct::double as hit
    from outcomes
    union all
    select pool, run_id, detector, 'sentence_accuracy', scoring, item_id, 0,
        arg_min(page, position), arg_max(page, position), bool_and(correct)
    from outcomes
    group by pool, run_id, detector, scoring, item_id
    union all
    select pool, run_id, detector, metric, 'texts', item_id, 0, cluster, coalesce(pair_key, cluster), hit
    from (
        select
            pool, run_id, detector, item_id, pair_key, cluster_of(run_id, item_id, source, reference) as cluster,
            if(part = 'log', hallucinated, null) as flagged_rate,
            if(is_hallucinated is null, null, hallucinated is not distinct from is_hallucinated) as label_accuracy
        from items
        join pools using (run_id)
        join verdicts using (run_id, item_id)
        semi join (from detectors where not held_back) using (run_id, detector)
        left join gold_labels using (run_id, item_id)
        where part in ('log', 'labelled')
    )
    unpivot (hit for metric in (flagged_rate, label_accuracy))
    union all
    select pool, run_id, detector, metric, 'characters', item_id, 0, page, page, hit
    from (from span_outcomes join pools using (run_id))
    unpivot (hit for metric in (iou, spearman))
    union all
    select pool, run_id, detector, 'choice_accuracy', setting, trial_id, 0, language || row_id, language || row_id, correct
    from choices
    join pools using (run_id)
    where label is not null
)

select
    pool, {'metric': metric, 'scoring': scoring} as measure, a.detector as name_a, b.detector as name_b,
    a.hit as value_a, b.hit as value_b, a.first_cluster, a.second_cluster
from trials as a
join trials as b using (pool, run_id, metric, scoring, item_id, position)
where a.detector < b.detector
