-- One row per language of a corpus.
select
    lang,
    count(*) filter (redirect_to is null) as page_count,
    sum(passage_count)::bigint as passage_count,
    count(redirect_to) as redirect_count,
    (select arg_max(snapshot, number) from snapshots) as snapshot
from history.current
group by lang
order by lang
