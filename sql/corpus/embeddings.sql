-- One row per current passage that a search has needed the vector of.
create temp view embeddings as
select distinct on (title, lang, position, revision, model) title, lang, position, revision, source, model, model_revision, vector
from passages
join stored_vectors on stored_vectors.key = md5(title || ': ' || text)
