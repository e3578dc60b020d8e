-- One row per run, generator and detector.
select
    run_id, generator, detector, count(*) as trial_count,
    count(*) filter (correct) / trial_count as accuracy,
    as_share(wilson(accuracy, trial_count, -1)) as accuracy_low,
    as_share(wilson(accuracy, trial_count, 1)) as accuracy_high
from choices
where generator is not null and label is not null
group by run_id, generator, detector
order by run_id, generator, detector
