-- One row per table or view of a database, in the order of creation, with the columns that hold stored values.
with relations as (
    select database_name, schema_name, table_name as name, 'table' as kind, table_oid as oid from duckdb_tables()
    union all
    select database_name, schema_name, view_name, 'view', view_oid from duckdb_views() where not internal
),

stored_columns as (
    select table_schema as schema_name, table_name as name, list(column_name order by ordinal_position) as names
    from information_schema.columns
    where table_catalog = $database and is_generated is distinct from 'ALWAYS'
    group by all
)

select schema_name, name, kind, names
from relations
left join stored_columns using (schema_name, name)
where database_name = $database
order by oid
