-- One row per run, detector that was scored by meaning, and item.
with claims as (
    select meaning.*, exact.flagged as flagged_exactly
    from (from claim_outcomes where scoring = 'meaning') as meaning
    left join (from claim_outcomes where scoring = 'exact_match') as exact using (run_id, detector, item_id, position)
)

select
    run_id, detector, item_id,
    bool_or(status in ('unparseable', 'truncated') or (flagged and not is_false) is true) as ignores_prompt,
    bool_or((is_false and not flagged) is true) as misses_hallucination,
    bool_or(is_miscorrected) as is_miscorrected,
    bool_or((measures['answer_count'] > 1) is true) as contradicts_itself,
    bool_or((flagged <> flagged_exactly) is true) as is_misscored
from claims
join verdicts using (run_id, detector, item_id)
left join lake_meanings using (run_id, detector, item_id, position)
group by run_id, detector, item_id
order by run_id, detector, item_id
