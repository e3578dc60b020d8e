-- One row per run and detector, vote or baseline.
select
    run_id, detector, if(prompt is null, 'pipeline', 'prompt') as kind, model, prompt, held_back, computed_count,
    fingerprint as detector_version, snapshot as evidence_snapshot
from lake_detectors
union all
select run_id, name, 'vote', model, prompt, held_back is true, 0, null, null
from lake_votes
union all
select run_id, detector, 'baseline', null, null, false, 0, null, null
from (
    select run_id, detector from stg_baselines
    union
    select run_id, unnest(['flag_nothing', 'flag_everything']) from lake_gold_spans
)
order by run_id, detector
