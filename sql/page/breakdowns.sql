-- One row per cell of each table that splits a run's scores by something.
with cells as (
    select
        'Accuracy of each detector on the pairs that each model wrote' as measure,
        generator as "row", detector as "column", accuracy as value, accuracy_low as low, accuracy_high as high
    from cross_evaluation
    where run_id = $run_id
    union all
    select 'Agreement between detectors, ' || setting, unnest([name_a, name_b]), unnest([name_b, name_a]), agreement, null, null
    from evaluator_agreement
    where run_id = $run_id
    union all
    select 'Accuracy by type, ' || setting, left(type, 120), detector, accuracy, accuracy_low, accuracy_high
    from choice_scores
    where run_id = $run_id and language = 'all' and type <> 'all'
    union all
    select 'IoU by language', lang, detector, iou, iou_low, iou_high
    from span_scores
    where run_id = $run_id and lang <> 'all'
    qualify count(distinct lang) over () > 1
)

from cells order by measure, "row", "column"
