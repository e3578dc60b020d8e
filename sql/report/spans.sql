-- One row per language and detector of a run, for the terminal. The row for all languages needs several.
select lang, detector, item_count, iou, iou_low, iou_high, spearman, coverage
from span_scores
where run_id = $run_id
qualify lang <> 'all' or count(distinct lang) over () > 2
order by lang = 'all', lang, kind = 'baseline', iou desc, detector
