-- The Lucifer paper's Tables 3 and 4, for a run on interwoven claims.
with accuracies as (
    pivot (select run_id, detector, scoring, combination, sentence_accuracy from scores_by_combination)
    on combination in ('FF', 'FT', 'TF', 'TT', 'derived') using first(sentence_accuracy)
)

select
    * exclude (run_id)
    rename (none_right_count as "0 right", some_right_count as "1 right", all_right_count as "2 right")
from claims_right
join accuracies using (run_id, detector, scoring)
semi join (from detectors where kind <> 'baseline') using (run_id, detector)
semi join (from gold_claims where statement is not null) using (run_id)
where run_id = $run_id
order by detector, scoring
