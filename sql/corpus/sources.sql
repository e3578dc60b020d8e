-- One row per language and file or site that has pages.
select distinct lang, source from pages order by all
