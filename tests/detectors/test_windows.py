from hypothesis import given
from hypothesis import strategies as st

from factspan.tasks.detectors.evidence import windows
from factspan.tasks.detectors.evidence.windows import WindowBuilder
from factspan.tasks.items import Item

BUILDER = WindowBuilder(lambda texts: [len(text.split()) for text in texts], lambda queries, _: [()] * len(queries))


def test_a_short_source_is_read_whole_with_its_chunks_apart():
    item = Item("1", "It is red.", question="What colour is it?", source=("It is red. It is big.", '{"fee": 4}'))
    [window] = BUILDER.window_item(item).windows
    assert window.window.blocks == (("It is red.", "It is big."), ("fee: 4.",))
    assert (window.window.question, window.window.answer) == ("What colour is it?", "It is red.")


def test_each_window_of_a_long_answer_gets_its_own_passages_of_a_long_source():
    source = " ".join(f"Shelf {number} holds atlases." for number in range(2000))
    numbers = range(1999, 1000, -10)
    text = " ".join(f"There are atlases on shelf {number}." for number in numbers)
    windowed = BUILDER.window_item(Item("1", text, source=(source,)))
    positions = [{passage.position for passage in w.passages} for w in windowed.windows for _ in w.segments]
    assert len(windowed.windows) > 1
    assert all(number in selected for number, selected in zip(numbers, positions, strict=True))
    assert max(map(len, positions)) == windows.LONG_SOURCE_WINDOW_TOKENS // 4


def test_a_fact_at_the_start_of_a_long_question_is_kept():
    question = "My tandem is a Raleigh. " + "The weather was fine that day. " * 100 + "What does it cost?"
    [window] = BUILDER.window_item(Item("1", "Your Raleigh costs $45.", question=question, source=())).windows
    assert window.window.question.startswith("My tandem is a Raleigh.")
    assert window.window.question.endswith("What does it cost?")


def test_a_later_window_of_a_table_repeats_its_header():
    text = "Fees:\n\n| Plan | Fee |\n|---|---|\n" + "".join(f"| Plan {number} | {number} |\n" for number in range(200))
    later_windows = BUILDER.window_item(Item("1", text, source=())).windows[1:]
    assert {window.window.answer.splitlines()[0] for window in later_windows} == {"| Plan | Fee |"}


@given(st.lists(st.sampled_from(["It is red. ", "😀", "\n\n", "- Yes\n", "<think>a</think>", "b " * 300]), max_size=12))
def test_words_have_their_offsets_in_the_whole_text(parts):
    item = Item("1", "".join(parts), source=("It is red.",))
    words = [word for window in BUILDER.window_item(item).windows for segment in window.words for word in segment]
    assert [item.text[word.start : word.end] for word in words] == [word.text for word in words]
    assert sum(word.text == "red" for word in words) == item.text.count("red")
