-- A user's rows that share a name replace the earlier ones together, which a part of them must not do.
delete from incoming
where key in (select key from history.copies semi join history.current using (name) where name <> title)
