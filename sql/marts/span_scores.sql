-- One row per run, detector and language, and one for `all` of them. Items about one page are not independent.
with outcomes as (
    select * replace (unnest([lang, 'all']) as lang) from span_outcomes
),

means as (
    select
        run_id, detector, lang, count(*) as item_count, avg(answered::int) as coverage,
        avg(iou) as mean_iou, avg(spearman) as mean_spearman, avg(iou) filter (answered) as iou_answered
    from outcomes
    group by run_id, detector, lang
),

pages as (
    select run_id, detector, lang, sum(iou - mean_iou) as iou_gap, sum(spearman - mean_spearman) as spearman_gap
    from outcomes
    join means using (run_id, detector, lang)
    group by run_id, detector, lang, page
),

margins as (
    select
        run_id, detector, lang,
        t_quantile(0.975, greatest(count(*) - 1, 1)) * sqrt(count(*) / nullif(count(*) - 1, 0)) as factor,
        factor * sqrt(sum(iou_gap ** 2)) as iou_margin,
        factor * sqrt(sum(spearman_gap ** 2)) as spearman_margin
    from pages
    group by run_id, detector, lang
)

select
    run_id, detector, kind, model, prompt, lang, item_count, coverage,
    round(mean_iou, 9) as iou,
    round(greatest(0, mean_iou - iou_margin / item_count), 6) as iou_low,
    round(least(1, mean_iou + iou_margin / item_count), 6) as iou_high,
    round(iou_answered, 9) as iou_answered,
    round(mean_spearman, 9) as spearman,
    round(greatest(-1, mean_spearman - spearman_margin / item_count), 6) as spearman_low,
    round(least(1, mean_spearman + spearman_margin / item_count), 6) as spearman_high
from means
join margins using (run_id, detector, lang)
join detectors using (run_id, detector)
order by run_id, detector, lang
