-- An experiment's alarms, the latest first.
select run_date, detector, watches, group_column || ' ' || group_value as texts, baseline, value, trial_count
from alarms
where experiment = $experiment
order by run_date desc, detector, watches, group_column nulls first, group_value
