-- A document that has moved keeps its entry, and so its place in the indexes.
update history.entries set copy = moving.copy from moving where entries.entry = moving.entry
