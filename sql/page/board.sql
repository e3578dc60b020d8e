-- One row per headline measure and detector of a run, whatever kind of data it had.
with headlines as (
    select
        'Claim accuracy' as measure, 'claim_accuracy' as metric, scoring as way, detector, item_count, coverage,
        claim_accuracy as value, claim_accuracy_low as low, claim_accuracy_high as high,
        'Sentence accuracy' as other_measure, sentence_accuracy as other_value
    from scores
    where run_id = $run_id
    union all
    select 'Accuracy', 'choice_accuracy', setting, detector, trial_count, coverage, accuracy, accuracy_low, accuracy_high, 'F1', f1
    from choice_scores
    where run_id = $run_id and language = 'all' and type = 'all'
    union all
    select 'IoU', 'iou', 'characters', detector, item_count, coverage, iou, iou_low, iou_high, 'Spearman', spearman
    from span_scores
    where run_id = $run_id and lang = 'all'
),

ranked as (
    select
        headlines.*, kind, model, prompt,
        first(detector) over (partition by measure, way order by kind = 'baseline', value desc, detector) as best
    from headlines
    join (from detectors where run_id = $run_id) using (detector)
),

tests as (
    select metric, scoring as way, unnest([name_a, name_b]) as detector, unnest([name_b, name_a]) as best, holm_p_value
    from detector_comparisons
    where run_id = $run_id
)

from ranked
left join tests using (metric, way, detector, best)
order by measure, way <> 'spans', way, kind = 'baseline', value desc, detector
