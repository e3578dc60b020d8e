-- What an index of one snapshot lacks of another, in parts of about this many passages. Each part has one language.
create or replace temp table to_index as
select
    entry, copy, lang, title, revision, redirect_to, is_numbered,
    sum(passage_count + 1) over (partition by lang order by entry) // $part_size as part
from history.entries
join history.copies using (copy)
where added_in > $base and added_in <= $target and coalesce(removed_in > $target, true)
order by lang, entry
