-- One row per detector of the staged night, with how its anchors' outcomes differ from their means over its baseline.
with anchors as (
    select md5(string_agg((item_id, text, claim, is_false, source, reference)::varchar, ' ' order by item_id, position)) as digest
    from gold_claims
    join items using (run_id, item_id)
    where part = 'anchor'
),

tonight as (
    select detector, md5(concat(detector_version, evidence_snapshot, digest)) as setup, item_id, position, page, correct
    from claim_outcomes
    join detectors using (run_id, detector)
    cross join anchors
    where scoring = 'spans' and starts_with(item_id, 'anchor:') and kind in ('prompt', 'pipeline')
),

earlier as (
    select detector, item_id, position, avg(correct::int) as usual, count(*) as night_count
    from marts.main.claim_outcomes
    semi join (
        from earlier_monitors semi join tonight using (detector, setup) where watches = 'anchor_accuracy' and not fired
    ) using (run_id, detector)
    where scoring = 'spans' and starts_with(item_id, 'anchor:')
    group by all
),

changes as (
    select *, correct::int - usual as change from tonight left join earlier using (detector, item_id, position)
),

-- Claims share pages and sentences, so the variance is that by both, as in `metrics`.
spreads as (
    select detector, clustering, sum(total ** 2) as spread
    from (
        select detector, grouping(page, item_id) as clustering, sum(change) as total
        from changes
        group by detector, grouping sets ((page), (item_id), (page, item_id))
    )
    group by all
),

variances as (
    select detector, greatest(max(spread) filter (clustering > 0), sum(if(clustering = 0, -spread, spread))) as spread
    from spreads
    group by all
)

select
    detector, 'anchor_accuracy', null, null, setup, count(*) filter (correct), count(*), coalesce(max(night_count), 0),
    round(avg(usual), 9), round(sum(change), 9), round(any_value(spread), 9)
from changes
join variances using (detector)
group by detector, setup
order by detector
