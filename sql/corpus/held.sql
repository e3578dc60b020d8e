-- Of these titles, those that lead to a Wikipedia page that the corpus has, with that page's title and revision.
with asked as (
    select title, coalesce(redirect_to, title) as target
    from history.current
    where lang = $lang and name = title and title in (select unnest($titles::varchar[]))
)

select asked.title, target, revision from asked join pages on pages.name = target and pages.title = target and pages.lang = $lang
