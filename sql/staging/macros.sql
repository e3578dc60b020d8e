-- Offsets count code points from 0 and exclude the end, where DuckDB's slices count from 1 and include it.
create temp macro cut(text, start_offset, end_offset) as substring(text, start_offset + 1, end_offset - start_offset);

create temp macro overlaps_claim(span, start_offset, end_offset) as span.start < end_offset and start_offset < span."end";

-- One bound of Wilson's 95% interval: side is -1 or 1.
create temp macro wilson(share, size, side) as
    (share + 1.959964 ** 2 / (2 * size) + side * 1.959964 * sqrt(share * (1 - share) / size + 1.959964 ** 2 / (4 * size ** 2)))
    / (1 + 1.959964 ** 2 / size);

-- A position means the same to the gold and the corpus only where the page's source numbered its sentences.
create temp macro is_gold(evidence, page, place, is_numbered) as
    len(list_filter(evidence, lambda it: it.title = page and (not is_numbered or coalesce(it.position = place, true)))) > 0;

-- `least` and `greatest` skip a null, and an unknown share must stay unknown.
create temp macro as_share(value) as case when value < 0 then 0 when value > 1 then 1 else round(value, 6) end;

-- Texts that were checked against one source or reference are not independent. Any other stands alone.
create temp macro cluster_of(scope, name, source, reference) as
    md5(coalesce(if(len(source) > 0, source::varchar, null), reference, concat(scope, ' ', name)));
