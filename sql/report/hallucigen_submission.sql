-- One row per pair of an experiment's latest run, with one detector's or vote's choice.
with pairs as (
    select
        run_id, pair_id as trial_id, any_value(source[1]) as source,
        any_value(text) filter (slot = 'hyp1') as hyp1, any_value(text) filter (slot = 'hyp2') as hyp2
    from hypotheses
    join items using (run_id, item_id)
    semi join (from runs where experiment = $experiment and is_latest) using (run_id)
    group by run_id, pair_id
)

select language, generator, row_id, trial_id, source, hyp1, hyp2, label, answer
from pairs
left join (from choices where detector = $detector and setting = 'contrastive') using (run_id, trial_id)
order by language, length(row_id), row_id, generator
