-- The entries that one snapshot holds and a later one does not, by language.
select lang, list(entry)
from history.entries
join history.copies using (copy)
where added_in <= $base and removed_in > $base and removed_in <= $target
group by lang
