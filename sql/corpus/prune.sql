-- Deletes all but the current snapshot and its pages.
delete from history.entries where removed_in is not null;
delete from history.copies where copy not in (select copy from history.entries);
delete from history.passages where copy not in (select copy from history.entries);
delete from snapshots where number < (select max(number) from snapshots);
