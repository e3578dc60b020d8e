-- One row per run, detector, vote or baseline, and item with gold spans. An item with no answer scores 0.
with gold as (
    select run_id, item_id, lang, page, length(text)::int as size, hard_labels as gold_hard, soft_labels as gold_soft
    from gold_spans
    join items using (run_id, item_id)
),

answers as (
    select run_id, detector, item_id, status, hard_labels, soft_labels
    from verdicts
    semi join (from detectors where not held_back) using (run_id, detector)
    union all
    select run_id, detector, item_id, status, hard_labels, soft_labels from vote_verdicts
    union all
    select run_id, 'flag_nothing', item_id, 'ok', [], [] from gold
    union all
    select run_id, 'flag_everything', item_id, 'ok', [{'start': 0, 'end': size}], [] from gold
),

-- A detector that gives no soft labels is sure of its hard ones.
spans as (
    select
        run_id, detector, item_id, lang, page, size, status = 'ok' as answered,
        list_transform(gold_hard, lambda it: [it.start, it."end"]) as gold_hard,
        list_transform(gold_soft, lambda it: [it.start, it."end", it.prob]) as gold_soft,
        list_transform(hard_labels, lambda it: [it.start, it."end"]) as found_hard,
        if(
            len(soft_labels) > 0,
            list_transform(soft_labels, lambda it: [it.start, it."end", it.prob]),
            list_transform(hard_labels, lambda it: [it.start, it."end", 1::double])
        ) as found_soft
    from answers
    join gold using (run_id, item_id)
)

select
    run_id, detector, item_id, lang, page, answered,
    if(answered, span_iou(gold_hard, found_hard), 0) as iou,
    if(answered, span_spearman(gold_soft, found_soft, size), 0) as spearman
from spans
order by run_id, detector, item_id
