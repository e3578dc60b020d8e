-- One row per page of a part, in order, with its passages.
with pages as (
    select * from to_index where lang = $lang and part = $part and entry > $indexed
),

texts as (
    select copy, list((position, section, text) order by position) as passages
    from history.passages
    where copy between (select min(copy) from pages) and (select max(copy) from pages) and copy in (select copy from pages)
    group by copy
)

select entry, title, revision, redirect_to, is_numbered, passages from pages left join texts using (copy) order by entry
