-- One row: what a run held.
select
    (select count(*) from items where run_id = $run_id),
    any_value(log_row_count), any_value(set_aside_count), any_value(recurring_claim_share)
from nights
where run_id = $run_id
