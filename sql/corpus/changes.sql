-- What arrives under a name takes the place of what the corpus holds under it.
-- A wiki's page is named by its title, and its last copy stands. A user's rows may share a name, and all stand.
-- A file is one document in whatever language it is loaded.
create or replace temp macro place(lang, name, title) as
    md5_number(if(name <> title and starts_with(name, '/'), '', lang) || ' ' || name);

create or replace temp table arrived as
with copies as (
    select copy, place(lang, name, title) as place, md5_number(lang || digest) as content, name = title as is_wiki,
        passage_count > 0 or redirect_to is not null as has_text, arrival
    from incoming
    join history.copies using (key)
)

select copy, place, content, is_wiki, has_text
from copies
where arrival in (select max(arrival) from copies group by place, if(is_wiki, 0, content));

create or replace temp table held as
select entry, place(lang, name, title) as place, md5_number(lang || digest) as content, name = title as is_wiki
from history.current
where name in (select name from history.copies semi join arrived using (copy))
    or digest in (select digest from history.copies semi join arrived using (copy));

create or replace temp table leaving as
select entry from held semi join arrived using (place) anti join arrived as same using (place, content);

create or replace temp table joining as
select copy, content, is_wiki from arrived anti join held using (place, content) where has_text;

-- A document that the corpus has under another name has moved, which changes nothing that is searched.
create or replace temp table moving as
with found as (
    select copy, content, row_number() over (partition by content order by copy) as twin
    from (from joining where not is_wiki)
    semi join held using (content)
),

left_behind as (
    select entry, content, row_number() over (partition by content order by entry) as twin
    from held
    anti join arrived using (place)
    semi join found using (content)
    where not is_wiki
)

select entry, copy from found join left_behind using (content, twin);

delete from joining where copy in (select copy from moving);
drop table arrived;
drop table held;
