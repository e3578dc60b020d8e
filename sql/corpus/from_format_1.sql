-- Format 1 held only the current pages, all from FEVER's format. They become the first snapshot's.
insert into history.copies
select
    row_number() over (order by lang, title), null, revision, lang, title, title, revision, source, null, true, passage_count
from format_1_pages
join (select title, lang, count(*) as passage_count from format_1_passages group by all) using (title, lang);

insert into history.passages
select copy, position, '', text from format_1_passages join history.copies using (title, lang) order by copy, position;

insert into history.entries select copy, copy, 1, null from history.copies order by copy;
drop table format_1_pages;
drop table format_1_passages;
