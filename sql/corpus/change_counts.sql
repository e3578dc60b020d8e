-- The pages that joined and that left after a snapshot.
select count(*) filter (added_in > $since), count(*) filter (removed_in > $since)
from history.entries
join history.copies using (copy)
where redirect_to is null and (added_in > $since or removed_in > $since)
