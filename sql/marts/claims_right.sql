-- One row per run, detector and way of scoring. Derived falsehoods are left out, as from every headline.
with sentences as (
    select run_id, detector, scoring, bool_or(correct) as has_right, bool_and(correct) as is_right
    from claim_outcomes
    where combination <> 'derived'
    group by run_id, detector, scoring, item_id
)

select
    run_id, detector, scoring,
    count(*) filter (not has_right) as none_right_count,
    count(*) filter (has_right and not is_right) as some_right_count,
    count(*) filter (is_right) as all_right_count
from sentences
group by all
order by all
