-- One row per run, detector, setting, language and type, and one for `all` of each. `factspan score` runs this too.
with trials as (
    select * replace (unnest(list_distinct([type, 'all'])) as type)
    from (select * replace (unnest([language, 'all']) as language) from choices where label is not null)
),

classes as (
    select
        run_id, detector, setting, language, type, class,
        count(*) filter (label = class) as labelled_count,
        count(*) filter (answer = class) as picked_count,
        count(*) filter (answer = class and label = class) as hit_count
    from (select *, unnest(list_distinct([label, answer])) as class from trials)
    group by run_id, detector, setting, language, type, class
)

select
    run_id, detector, setting, language, type,
    sum(labelled_count)::bigint as trial_count,
    sum(picked_count) / trial_count as coverage,
    sum(hit_count) / trial_count as accuracy,
    as_share(wilson(accuracy, trial_count, -1)) as accuracy_low,
    as_share(wilson(accuracy, trial_count, 1)) as accuracy_high,
    round(avg(2 * hit_count / (labelled_count + picked_count)), 9) as f1,
    round(avg(hit_count / nullif(labelled_count, 0)), 9) as balanced_accuracy
from classes
group by run_id, detector, setting, language, type
order by run_id, detector, setting, language, type
