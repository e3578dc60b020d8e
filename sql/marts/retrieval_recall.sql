-- One row per run and k.
select
    run_id, k,
    count(*) as claim_count,
    count(*) filter (gold_rank <= k) / count(*) as recall,
    count(*) filter (gold_page_rank <= k) / count(*) as page_recall,
    count(*) filter (matched_by = 'page') as matched_by_page_count
from claim_retrieval
cross join (values (1), (2), (3), (5), (10)) as depths (k)
group by run_id, k
order by run_id, k
