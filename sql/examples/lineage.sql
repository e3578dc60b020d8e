-- Where one number comes from: here the best claim accuracy of the last run. It is the mean of `correct` in these rows,
-- and each has its claim, the model's raw reply or the evidence, and the versions that made it.
with number as (
    select run_id, detector, scoring, claim_accuracy, run_date, factspan_version, snapshot
    from scores
    join runs using (run_id)
    where is_latest and scoring = 'spans' and kind in ('prompt', 'pipeline')
    order by started_at desc, claim_accuracy desc, detector
    limit 1
),

outcomes as materialized (
    select number.*, item_id, position, claim, gold_claims.is_false, flagged, correct, status, completion_key
    from number
    join claim_outcomes using (run_id, detector, scoring)
    join gold_claims using (run_id, item_id, position)
    join verdicts using (run_id, detector, item_id)
),

passages as (
    select item_id, list(evidence[1].text order by start_offset) as best_passages
    from claim_verdicts
    semi join number using (run_id, detector)
    group by all
),

-- Finding the rows first spares reading every reply's text.
replies as materialized (
    from completions where rowid in (select rowid from completions semi join outcomes using (completion_key))
)

select outcomes.*, model_id, model_revision, completion, best_passages
from outcomes
left join replies using (completion_key)
left join passages using (item_id)
order by item_id, position
