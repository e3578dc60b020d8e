-- One row per night, detector, way of scoring, and the anchors or the fresh sample.
select
    run_id, detector, scoring, part,
    count(*) as claim_count,
    count(flagged) / count(*) as coverage,
    count(*) filter (correct) / count(*) as claim_accuracy
from claim_outcomes
join items using (run_id, item_id)
where part is not null
group by all
order by all
