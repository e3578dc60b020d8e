-- One row.
select getvariable('format_version')::integer as format_version, current_timestamp as published_at
