-- Why each detector's verdicts went wrong in the latest runs, beside how often the gold sentence was in the top 5.
select experiment, detector, cause, count(*) as claim_count, any_value(recall) as recall_at_5
from wrong_verdicts
join runs using (run_id)
left join (select run_id, recall from retrieval_recall where k = 5) using (run_id)
where is_latest and scoring = 'spans'
group by all
order by all
