-- A run's scores on hypotheses, by language and by type, for the terminal.
select detector, language, type, trial_count as trials, accuracy, accuracy_low as low, accuracy_high as high, f1, coverage
from choice_scores
where run_id = $run_id and 'all' in (language, type)
qualify language = 'all' or count(distinct language) over () > 2
order by language = 'all', language, type = 'all', type, accuracy desc, detector
