-- The keys of this batch that no stored copy has.
select key from batch_keys except select key from history.copies semi join batch_keys using (key)
