-- One row per run, detector, item and claim that the detector judged.
with judged as (
    select run_id, detector, item_id, unnest(claims) as found, unnest(claim_completion_keys) as completion_key
    from lake_verdicts
    where len(claims) > 0
)

select
    run_id, detector, item_id,
    found.start as start_offset, found."end" as end_offset, cut(text, found.start, found."end") as claim,
    found.statement,
    found.verdict,
    found.probs.supported as supported_prob,
    found.probs.contradicted as contradicted_prob,
    found.probs.not_found as not_found_prob,
    found.evidence,
    completion_key
from judged
join items using (run_id, item_id)
order by run_id, detector, item_id, start_offset
