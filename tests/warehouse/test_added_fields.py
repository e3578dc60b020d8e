import pyarrow as pa
import pyarrow.parquet as pq
from builders import publish, rows

from factspan import api
from factspan.tasks.items import Item
from factspan.tasks.verdicts import ClaimVerdict, Passage, Probabilities, Verdict


def publish_claim(lake, item_id):
    passage = Passage("", 0, "It is red.", "r1", chunk=2)
    claim = ClaimVerdict(0, 10, "supported", Probabilities(1, 0, 0), (passage,))
    publish(
        lake, [(Item(item_id, "It is red."), [])], {"evidence": [Verdict(item_id, "ok", 0, False, claims=(claim,))]}
    )


def remove_field(kind, name):
    if pa.types.is_struct(kind):
        return pa.struct(field.with_type(remove_field(field.type, name)) for field in kind if field.name != name)
    return pa.list_(remove_field(kind.value_type, name)) if pa.types.is_list(kind) else kind


def test_evidence_that_was_stored_without_a_chunk_is_rebuilt_and_compacted_beside_new_rows(lake):
    publish_claim(lake, "old")
    [part] = lake.parts("verdicts")
    table = pq.read_table(part)
    old_schema = pa.schema(remove_field(pa.struct(table.schema), "chunk"))
    pq.write_table(pa.Table.from_pylist(table.to_pylist(), old_schema), part)
    publish_claim(lake, "new")

    for maintain in (api.rebuild, api.compact, api.rebuild):
        maintain()
        assert rows("select item_id, evidence[1].text, evidence[1].chunk from claim_verdicts order by 1") == [
            ("new", "It is red.", 2),
            ("old", "It is red.", None),
        ]
