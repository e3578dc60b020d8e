from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.tasks.text.segments import MAX_SEGMENT_CHARACTERS, split_segments


def list_texts(text, language="en"):
    return [text[segment.start : segment.end] for segment in split_segments(text, language)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Fees\n\n1. It costs $4.50. Dr. Lee pays.\n2. Free", ["Fees", "It costs $4.50.", "Dr. Lee pays.", "Free"]),
        ("| Plan | Fee. Tax |\n|---|---|\n| Basic | $4 |", ["| Plan | Fee. Tax |", "| Basic | $4 |"]),
        ('```json\n{"fee": 4}\n```', ['{"fee": 4}']),
        ("```\nIt is free.\n\nIt opens at nine.", ["It is free.", "It opens at nine."]),
        ("It opens at\nnine.", ["It opens at\nnine."]),
        ("42. ", ["42."]),
        ("> 50 kg is too much\n> He said so", ["> 50 kg is too much", "He said so"]),
        ("🙂\n---\n", []),
    ],
)
def test_segments_are_sentences_rows_and_fenced_lines(text, expected):
    assert list_texts(text) == expected


def test_a_script_without_spaces_is_split_at_its_own_full_stop():
    assert list_texts("馆内有五个展厅。每周一闭馆。", "zh") == ["馆内有五个展厅。", "每周一闭馆。"]


@given(st.lists(st.sampled_from(["Ab", "c", "語", ". ", "。", " ", "\n", "\r\n", "| ", "- ", "!", '"', "x" * 700])))
def test_segments_are_ordered_bounded_and_hold_every_letter(parts):
    text = "".join(parts)
    segments = split_segments(text, "en")
    assert all(first.end <= second.start for first, second in pairwise(segments))
    assert all(0 < segment.end - segment.start <= MAX_SEGMENT_CHARACTERS for segment in segments)
    assert [*filter(str.isalpha, "".join(list_texts(text)))] == [*filter(str.isalpha, text)]
