-- One row per page of a language and source.
select title from pages where lang = $lang and source = $source order by title
