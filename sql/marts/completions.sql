-- One row per completion that a published verdict was read from.
select
    key as completion_key, model as model_id, revision as model_revision, text as completion, reasoning, choice_probs,
    finish, prompt_tokens, completion_tokens, seconds as duration_seconds, created_at
from lake_completions
qualify row_number() over (partition by key order by created_at) = 1
