-- One row per model and prompt of a run, votes included, on the first measure that it has.
-- As in the example model_by_prompt, the paper's protocol goes before exact match, and that before spans.
select measure, prompt as "row", model as "column", value, low, high, coverage, way
from ({{ page/board }})
where prompt is not null and model is not null and way <> 'forced_choice'
qualify measure = min(measure) over () and row_number() over (
    partition by measure, model, prompt order by list_position(['paper', 'exact_match', 'spans'], way) nulls last
) = 1
order by kind = 'vote', model, prompt
