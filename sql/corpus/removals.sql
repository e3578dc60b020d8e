-- The pages that `wanted` names by title, path or source, and the redirects to them. Returns what names none.
create or replace temp table chosen as
with held as (
    select * from history.current where coalesce(lang = getvariable('lang'), true)
)

select entry, lang, held.title, wanted.title as given from held join wanted on held.title = wanted.title
union
select entry, lang, held.title, wanted.title from held join wanted using (name)
union
select entry, lang, held.title, source from held join wanted using (source);

create or replace temp table joining (copy bigint);
create or replace temp table moving (entry bigint, copy bigint);
create or replace temp table leaving as
select entry from chosen
union
select entry from history.current semi join chosen on current.lang = chosen.lang and current.redirect_to = chosen.title;

select coalesce(title, source) as given from wanted except select given from chosen order by given;
