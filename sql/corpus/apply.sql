-- Entries are numbered in the order of their copies, so that indexing reads the passages in their stored order.
set variable number = (select coalesce(max(number), 0) + 1 from snapshots);

update history.entries set removed_in = getvariable('number') where entry in (select entry from leaving);

insert into history.entries
select (select coalesce(max(entry), 0) from history.entries) + row_number() over (order by copy), copy, getvariable('number'), null
from joining
order by copy;
