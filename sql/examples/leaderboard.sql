-- Each experiment's detectors, best first, and whether each is shown to be worse than the best.
with ranked as (
    select *, first(detector) over (partition by run_id order by claim_accuracy desc, detector) as best
    from leaderboard
    where scoring = 'spans'
)

select
    experiment, detector, claim_accuracy, claim_accuracy_low, claim_accuracy_high, coverage,
    holm_p_value < 0.05 as is_worse_than_best
from ranked
left join detector_comparisons as tests
    on tests.run_id = ranked.run_id and tests.metric = 'claim_accuracy' and tests.scoring = 'spans'
    and name_a = least(detector, best) and name_b = greatest(detector, best)
order by experiment, claim_accuracy desc, detector
