-- The Lucifer paper's Table 1c: claim accuracy with a row per prompt and a column per model, votes included.
-- For its Tables 1a, 1b and 2, put claim_recall, claim_precision or sentence_accuracy in its place.
-- It takes the paper's protocol where the run has it, else exact match for corrections, else spans.
pivot (
    select
        experiment, prompt, model,
        arg_min(claim_accuracy, list_position(['paper', 'exact_match', 'spans'], scoring)) as claim_accuracy
    from leaderboard
    where prompt is not null
    group by all
)
on model
using first(claim_accuracy)
order by experiment, prompt
