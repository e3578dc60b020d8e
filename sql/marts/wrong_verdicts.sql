-- One row per run, detector that read evidence, way of scoring, and gold claim that it got wrong.
with readers as (
    select distinct run_id, detector from claim_verdicts where len(evidence) > 0
    union
    select run_id, subject from lake_gate_results where stage = 'evidence'
),

-- A prompt that corrects a whole text judges no claims of its own. It was shown the hits of all the text's claims.
read as (
    select run_id, detector, item_id, start_offset as start, end_offset as "end", passage.title, passage.position
    from claim_verdicts, unnest(evidence) as passages (passage)
    union all
    select run_id, detector, item_id, 0, length(text), page, passage_position
    from evidence
    join items using (run_id, item_id)
    join (from readers anti join claim_verdicts using (run_id, detector)) using (run_id)
    where relevance is not null
),

unnumbered as (
    select distinct run_id, title from lake_rankings where not is_numbered
),

saw_gold as (
    select distinct read.run_id, detector, read.item_id, gold.position
    from read
    join lake_gold_claims as gold
        on gold.run_id = read.run_id and gold.item_id = read.item_id and overlaps_claim(read, gold.start, gold."end")
    left join unnumbered on unnumbered.run_id = read.run_id and unnumbered.title = read.title
    where is_gold(gold.evidence, read.title, read.position, unnumbered.title is null)
)

select
    run_id, detector, scoring, item_id, position, claim, claim_outcomes.is_false, flagged,
    case
        when status not in ('ok', 'no_evidence') then 'failed'
        when len(gold_claims.evidence) = 0 then 'unknown'
        when saw_gold.position is null then 'missed'
        else 'misjudged'
    end as cause,
    gold_rank
from claim_outcomes
semi join readers using (run_id, detector)
join gold_claims using (run_id, item_id, position)
join (select run_id, detector, item_id, status from verdicts) using (run_id, detector, item_id)
left join claim_retrieval using (run_id, item_id, position)
left join saw_gold using (run_id, detector, item_id, position)
where not correct
order by run_id, detector, scoring, item_id, position
