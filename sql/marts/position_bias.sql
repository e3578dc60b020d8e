-- One row per run and detector that was shown pairs in both orders. Each item has the order in which it came first.
with pairs as (
    select run_id, detector, sum((measures['first_prob'] > 0.5)::int) as first_count
    from verdicts
    join hypotheses using (run_id, item_id)
    group by run_id, detector, pair_id
    having count(measures['first_prob']) = 2
)

select
    run_id, detector, count(*) as pair_count,
    avg(first_count) / 2 as first_share, avg((first_count = 1)::int) as consistent_share
from pairs
group by run_id, detector
order by run_id, detector
