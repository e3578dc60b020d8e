-- One row per verdict of a run, with its gold and its kinds of error. Of a pair, only the hypothesis that was picked.
with answers as (
    select detector, item_id, status, score, hallucinated, hard_labels, soft_labels, correction
    from verdicts
    where run_id = $run_id
    union all by name
    select * exclude (run_id) from vote_verdicts where run_id = $run_id
),

gold as (
    select item_id, coalesce(list({'start': start_offset, 'end': end_offset}) filter (is_false), []) as gold_spans
    from gold_claims
    where run_id = $run_id
    group by item_id
    union all
    select item_id, hard_labels from gold_spans where run_id = $run_id
),

labels as (
    select item_id, is_hallucinated from gold_labels where run_id = $run_id
    union all by name
    select item_id, is_hallucinated, type, pair_id, slot from hypotheses where run_id = $run_id
),

by_claims as (
    select detector, item_id, bool_or(is_false and not flagged) as misses_claim, bool_or(flagged and not is_false) as flags_claim
    from claim_outcomes
    where run_id = $run_id and scoring = 'spans'
    group by all
),

picks as (
    select detector, trial_id as pair_id, true as is_pair, answer as pick
    from choices
    where run_id = $run_id and setting = 'contrastive'
),

findings as (
    select
        detector, item_id,
        bool_or(verdict = 'contradicted') as has_contradicted, bool_or(verdict = 'not_found') as has_not_found
    from claim_verdicts
    where run_id = $run_id
    group by all
),

judged as (
    select
        *,
        coalesce(is_hallucinated, len(gold_spans) > 0) as gold_label,
        if(is_pair, nullif(pick is not null, false), hallucinated) as is_flagged,
        coalesce(list_sum(flatten([
            [greatest(least(it."end", its."end") - greatest(it.start, its.start), 0) for its in gold_spans] for it in hard_labels
        ])), 0) as shared_length,
        -- Where a score rests on claims, an error here is an error there. Spans err when over half of them does.
        case
            when is_pair then false
            when misses_claim is not null then misses_claim
            when len(gold_spans) > 0 then 2 * shared_length < list_sum([it."end" - it.start for it in gold_spans])
            else gold_label and not is_flagged
        end as is_missed,
        case
            when is_pair then false
            when flags_claim is not null then flags_claim
            when len(gold_spans) > 0 then 2 * shared_length < coalesce(list_sum([it."end" - it.start for it in hard_labels]), 0)
            else is_flagged and not gold_label
        end as is_false_alarm
    from answers
    left join gold using (item_id)
    left join labels using (item_id)
    left join by_claims using (detector, item_id)
    left join picks using (detector, pair_id)
    left join findings using (detector, item_id)
    where is_pair is null or slot = coalesce(pick, 'hyp1')
)

select
    detector, item_id, status, score, correction, hard_labels, soft_labels, gold_spans, gold_label, type, is_pair,
    case
        when is_flagged is null then ['no answer']
        when gold_label is null then [if(is_flagged, 'flagged', 'passed')]
        when is_pair and not gold_label then ['wrong pick']
        when is_missed or is_false_alarm then if(is_missed, ['missed'], []) || if(is_false_alarm, ['false alarm'], [])
        else ['correct']
    end || if(hallucinated and has_contradicted, ['contradicted'], []) || if(has_not_found, ['not found'], []) as kinds
from judged
