-- Runs share completions, so the draft may have some of the staged ones.
delete from temp.main.completions
where completion_key in (
    select completion_key from marts.main.completions semi join temp.main.completions using (completion_key)
)
