-- Takes out the completions that only the verdicts of $runs were read from.
delete from marts.main.completions
where completion_key in (
    with read as not materialized (
        select run_id, completion_key from marts.main.verdicts
        union all
        select run_id, unnest(claim_completion_keys) from marts.main.verdicts where len(claim_completion_keys) > 0
        union all
        select run_id, unnest(other_completion_keys) from marts.main.verdicts where len(other_completion_keys) > 0
    ),

    theirs as materialized (
        select distinct completion_key from read where run_id in (select unnest($runs)) and completion_key is not null
    )

    from theirs
    except
    select completion_key from read semi join theirs using (completion_key) where run_id not in (select unnest($runs))
)
