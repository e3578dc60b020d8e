-- One row per run, vote and member.
select run_id, name as vote, rule, quorum, unnest(members) as detector
from lake_votes
order by run_id, vote, detector
