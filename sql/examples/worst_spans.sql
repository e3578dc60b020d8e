-- The claims that each latest run is surest are false, with their best evidence.
select
    experiment, run_date, detector, item_id, claim, verdict, round(1 - supported_prob, 4) as doubt,
    evidence[1].title as page, evidence[1].text as passage
from claim_verdicts
join runs using (run_id)
semi join (
    select run_id, detector, item_id from verdicts semi join (from runs where is_latest) using (run_id) where hallucinated
) using (run_id, detector, item_id)
where is_latest and verdict <> 'supported'
qualify row_number() over (partition by experiment order by contradicted_prob desc, doubt desc, item_id, detector) <= 20
order by experiment, contradicted_prob desc, item_id, detector
