-- One row per detector of a run that should have scores, and way of scoring, with what must hold for it.
with expected as (
    select
        (select count(distinct item_id) from lake_gold_claims where run_id = $run_id) as item_count,
        (select count(*) from lake_items where run_id = $run_id and part = 'log') as log_count,
        (select count(*) from lake_gold_spans where run_id = $run_id) as labelled_count,
        (select count(*) from lake_gold_claims where run_id = $run_id) as claim_count,
        (select count(distinct item_id) from lake_gold_claims where run_id = $run_id and is_derived) as derived_count,
        (select count(distinct if(rival is null, item_id, pair_id)) from hypotheses join items using (run_id, item_id)
            where run_id = $run_id) as trial_count
),

outcomes as (
    select detector, scoring, count(*) as outcome_count, count(distinct (item_id, position)) as key_count,
        avg(correct::int) filter (combination <> 'derived') as correct_share
    from claim_outcomes
    where run_id = $run_id
    group by all
),

combinations as (
    select detector, scoring, sum(item_count) as item_count
    from scores_by_combination
    where run_id = $run_id
    group by all
),

intervals as (
    select detector, scoring, bool_and(value between low - 1e-6 and high + 1e-6 and low >= 0 and high <= 1) as sound
    from metrics
    where run_id = $run_id
    group by all
),

scored as (
    select detector from detectors where run_id = $run_id and not held_back
    union
    select detector from outcomes
)

select
    concat_ws(' by ', detector, scoring) as row,
    claim_count = 0 or outcome_count = claim_count and key_count = claim_count as one_outcome_per_claim,
    claim_count = 0 or coalesce(scores.item_count, 0) + derived_count = expected.item_count
        and combinations.item_count = expected.item_count
        as item_counts_reconcile,
    correct_share is null or abs(claim_accuracy - correct_share) < 1e-9 as accuracy_reconciles,
    claim_count = 0 or sound as intervals_hold_their_value,
    detector not in (select detector from lake_detectors where not held_back) or coalesce(text_count, 0) = log_count
        as logged_texts_reconcile,
    labelled_count = 0 or spanned.item_count = labelled_count and iou between iou_low - 1e-6 and iou_high + 1e-6
        as span_scores_reconcile,
    detector not in (select detector from lake_detectors where not held_back) or coalesce(choice_count, 0) = trial_count
        as one_choice_per_trial
from scored
left join (from scores where run_id = $run_id) as scores using (detector)
left join outcomes using (detector, scoring)
left join combinations using (detector, scoring)
left join intervals using (detector, scoring)
left join (select detector, text_count from flag_counts where group_column is null) using (detector)
left join (select detector, item_count, iou, iou_low, iou_high from span_scores where lang = 'all') as spanned using (detector)
left join (select detector, count(*) as choice_count from choices group by all) using (detector)
cross join expected
