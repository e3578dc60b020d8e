select generator, detector, trial_count as trials, accuracy from cross_evaluation where run_id = $run_id order by all
