-- One row per run and detector. A reply that several of its items read counts once, stored or not.
with counts as (
    select
        run_id, detector, count(*) as item_count, sum(measures['escalated'])::bigint as escalated_count
    from verdicts
    group by all
),

read as (
    select distinct
        run_id, detector, unnest(list_concat([completion_key], claim_completion_keys, other_completion_keys)) as completion_key
    from verdicts
),

calls as (
    select
        run_id, detector, count(*) as call_count,
        sum(prompt_tokens)::bigint as prompt_tokens, sum(completion_tokens)::bigint as completion_tokens
    from read
    join completions using (completion_key)
    group by all
)

select
    run_id, detector, item_count, escalated_count, coalesce(call_count, 0) as call_count,
    if(call_count is null, 0, prompt_tokens) as prompt_tokens,
    if(call_count is null, 0, completion_tokens) as completion_tokens
from counts
left join calls using (run_id, detector)
order by run_id, detector
