-- One row per run and log file that had rows of its date.
select run_id, file, row_count, set_aside_count, digest from lake_log_files order by run_id, file
