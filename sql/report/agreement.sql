select name_a as detector, name_b as other, agreement, kappa from evaluator_agreement where run_id = $run_id order by all
