import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.tasks.text.thinking import THINKING_TAGS, mask_thinking


@pytest.mark.parametrize(("opening", "closing"), THINKING_TAGS.items())
def test_each_thinking_format_is_masked_and_offsets_stay(opening, closing):
    text = f"{opening}Maybe $60.\n{closing}It costs $45."
    assert mask_thinking(text) == "It costs $45.".rjust(len(text))


@pytest.mark.parametrize(
    ("text", "expected_words"),
    [
        ("<think>The warranty might be", ""),
        ("The template opened it.\n</think>\nIt is red.", "It is red."),
        ("It is red.\n<think>Or blue?</think>\nIt is big.", "It is red. It is big."),
        ("<think>Use `x`</think>`limit` is 9.", "`limit` is 9."),
        ("The template opened it.</think>It is red.", "It is red."),
        ("<|start|>assistant<|channel|>analysis Hm.<|channel|>final<|message|>It is red.", "It is red."),
        ("<think>a</think><think>b</think>It is red.", "It is red."),
    ],
)
def test_only_the_answer_is_left(text, expected_words):
    assert mask_thinking(text).split() == expected_words.split()


@pytest.mark.parametrize(
    "text",
    [
        "The <think> tag costs $9, and </think> is free.",
        "`<think>` opens it and `</think>`\ncloses it.",
        "It costs $9, says the </think> tag.",
        "It costs $9.\nThe block ends with </think>\nMore.",
        "It is red.\n<think> It costs $9.",
    ],
)
def test_a_mentioned_or_stray_tag_hides_nothing(text):
    assert mask_thinking(text) == text


@given(st.lists(st.sampled_from([*THINKING_TAGS, *THINKING_TAGS.values(), "a", " ", "\n", "`"])).map("".join))
def test_masking_only_replaces_characters_with_spaces(text):
    assert all(masked in (original, " ") for masked, original in zip(mask_thinking(text), text, strict=True))
