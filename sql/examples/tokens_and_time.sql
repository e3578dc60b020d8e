-- What each model cost, by month in UTC. A reply that several runs read counts once.
select
    model_id,
    date_trunc('month', make_timestamp(epoch_us(created_at)))::date as month,
    count(*) as reply_count,
    sum(prompt_tokens) as prompt_tokens,
    sum(completion_tokens) as completion_tokens,
    sum(duration_seconds) as duration_seconds
from completions
group by all
order by all
