-- One row per run, baseline and gold claim. Baselines are handed each claim's boundaries, which no detector is.
with baselines (detector, pattern) as (
    values
        ('flag_nothing', '[^\s\S]'),
        ('flag_everything', ''),
        ('flag_negation', '(?i)\b(not|no|never|none|nothing|nobody|neither|nor|cannot|only|solely|exclusively|incapable|unable|zero|refused|failed|yet to)\b|n[''’]t\b')
)

select
    gold.run_id, detector, 'spans' as scoring, gold.item_id, gold.position,
    regexp_matches(cut(items.text, gold.start, gold."end"), pattern) as flagged
from lake_gold_claims as gold
join lake_items as items on items.run_id = gold.run_id and items.id = gold.item_id
cross join baselines
