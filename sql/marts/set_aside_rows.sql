-- One row per run and log row that could not be read.
select run_id, file, place, cause from lake_set_aside_rows order by run_id, file, length(place), place
