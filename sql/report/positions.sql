select detector, first_share, consistent_share from position_bias where run_id = $run_id order by all
