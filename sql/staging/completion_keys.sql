-- One row per completion that a staged verdict was read from.
select completion_key from lake_verdicts where completion_key is not null
union
select unnest(claim_completion_keys) from lake_verdicts
union
select unnest(other_completion_keys) from lake_verdicts
