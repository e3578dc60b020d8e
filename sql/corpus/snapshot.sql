-- Records the current pages as the next snapshot.
insert into snapshots
with held as (
    select
        (select coalesce(max(number), 0) + 1 from snapshots) as number,
        md5(coalesce(bit_xor(md5_number(lang || digest)), 0)::varchar) as hash,
        count(*) filter (redirect_to is null) as page_count,
        coalesce(sum(passage_count), 0) as passage_count
    from history.current
)

select
    number,
    if(hash in (select snapshot from snapshots), hash || '-' || number, hash),
    now(), page_count, passage_count
from held
