-- One row per run, item, claim that the splitter found, and passage.
select
    run_id, item_id, start as start_offset, "end" as end_offset, query, rank,
    title as page, position as passage_position, text as passage, revision as page_revision, relevance, corpus, snapshot,
    section, chunk
from lake_evidence
order by run_id, item_id, start_offset, rank
