-- One row per run, setting and two detectors, over the trials that both answered. It needs no labels.
with answered as (
    select run_id, setting, trial_id, detector, (answer in ('hyp1', 'hallucinated'))::int as side
    from choices
    where answer is not null
),

shares as (
    select
        run_id, setting, a.detector as name_a, b.detector as name_b, count(*) as trial_count,
        avg((a.side = b.side)::int) as agreement,
        avg(a.side) * avg(b.side) + (1 - avg(a.side)) * (1 - avg(b.side)) as chance
    from answered as a
    join answered as b using (run_id, setting, trial_id)
    where a.detector < b.detector
    group by run_id, setting, a.detector, b.detector
)

select * exclude (chance), round((agreement - chance) / nullif(1 - chance, 0), 9) as kappa
from shares
order by run_id, setting, name_a, name_b
