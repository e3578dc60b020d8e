-- One row per column of $tables.
select
    table_name, tables.comment, column_name,
    lower(replace(regexp_replace(data_type, '\(.*\)', ''), 'TIMESTAMP WITH TIME ZONE', 'timestamptz')), columns.comment
from duckdb_tables() as tables
join duckdb_columns() as columns using (database_name, schema_name, table_name)
where schema_name = 'main' and list_contains($tables, table_name)
order by table_name, column_index
