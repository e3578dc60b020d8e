from hypothesis import given
from hypothesis import strategies as st

from factspan.api import SoftSpan, Span
from factspan.tasks.report.shading import SHOWN_CHARACTERS, pieces, window

SPANS = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9), st.sampled_from([0.1, 0.5, 0.9])), max_size=4)


@given(st.text(max_size=30), SPANS, SPANS)
def test_each_character_keeps_its_place_its_mark_and_its_highest_probability(text, hard, soft):
    spans = [Span(start, start + size) for start, size, _ in hard]
    found = pieces(text, window(len(text), spans), spans, [SoftSpan(at, at + size, prob) for at, size, prob in soft])
    expected = []
    for place, character in enumerate(text):
        is_marked = any(start <= place < start + size for start, size, _ in hard)
        probs = [prob for start, size, prob in soft if start <= place < start + size]
        expected.append((character, max(probs, default=float(is_marked)), is_marked))
    assert [(character, it.prob, it.is_marked) for it in found for character in it.text] == expected


@given(st.integers(1, 10_000), st.floats(0, 1, exclude_max=True))
def test_the_window_of_a_long_text_holds_its_first_span(length, share):
    shown = window(length, [Span(start := int(length * share), start + 1)])
    assert 0 <= shown.start <= start < shown.end <= length
    assert shown.end - shown.start == min(length, SHOWN_CHARACTERS)
