-- The Lucifer paper's Table 4: sentence accuracy for each combination of true and false claims.
pivot (
    select experiment, detector, scoring, combination, sentence_accuracy
    from scores_by_combination
    join runs using (run_id)
    where is_latest
)
on combination in ('FF', 'FT', 'TF', 'TT')
using first(sentence_accuracy)
order by all
