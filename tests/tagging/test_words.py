from itertools import pairwise

import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import HistGradientBoostingRegressor

from factspan.api import Item
from factspan.tasks.tagging.features import word_features
from factspan.tasks.tagging.grounds import Grounds, own_pool
from factspan.tasks.tagging.labels import hard_labels, soft_labels
from factspan.tasks.tagging.training import tree_table
from factspan.tasks.tagging.weights import TREE_DEPTH, boosted
from factspan.tasks.tagging.words import CLAUSE_WORDS, clauses_of, words_of

PIECES = [
    *'ab Z.,!?\n\r\t1９२٣²½。（"\u0301\u200d\u2028\x00\x1c\ufeff',
    "北京",
    "हिन्दी",
    "مُدُن",
    "👩‍🔬",
    "<|im_end|>",
    "1. ",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=120).map("".join) | st.text()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  他生于1880年。", ["他", "生", "于", "1880", "年", "。"]),
        ("वह २००१ में जन्मी।", ["वह", "२००१", "में", "जन्मी", "।"]),
        ("وُلِدَ عام ١٩٦٧؟", ["وُلِدَ", "عام", "١٩٦٧", "؟"]),
        ("Cafe\u0301 👩‍🔬 1,200.5 V12<|im_end|>", ["Cafe\u0301", "👩‍🔬", "1,200.5", "V12", "<|im_end|>"]),
    ],
)
def test_words_in_each_script(text, words):
    assert [text[word.start : word.end] for word in words_of(text)] == words


@given(TEXTS, st.sampled_from(["en", "zh", "de", "xx"]))
def test_clauses_hold_every_word_once_and_no_word_parts_a_grapheme(text, lang):
    clauses, edges = clauses_of(text, lang), {0, *(match.end() for match in regex.finditer(r"\X", text))}
    words = [word for clause in clauses for word in clause]
    assert words == words_of(text)
    assert all(0 < len(clause) <= CLAUSE_WORDS for clause in clauses)
    assert all(word.end in edges and text[word.start : word.end] == word.text for word in words)
    assert sum(map(str.isalnum, text)) == sum(sum(map(str.isalnum, word.text)) for word in words)


@given(TEXTS.filter(words_of), TEXTS, TEXTS)
def test_any_text_and_evidence_give_finite_features(text, question, reference):
    item = Item("1", text, question=question, reference=reference)
    features = word_features(Grounds(item, own_pool(item)))
    assert len(features) == len(words_of(text))
    assert np.isfinite(features).all()


@given(TEXTS.filter(words_of), st.integers(0, 99))
def test_labels_lie_in_order_in_the_text_and_hold_the_likeliest_word(text, seed):
    words = words_of(text)
    probs = np.random.default_rng(seed).random(len(words))
    hard, soft, top = hard_labels(words, probs), soft_labels(words, probs), words[probs.argmax()]
    for spans in (hard, soft):
        assert all(span.lies_in(text) for span in spans)
        assert all(first.end <= second.start for first, second in pairwise(spans))
    assert any(span.start <= top.start and top.end <= span.end for span in hard)


def test_the_saved_trees_predict_as_scikit_learns():
    rows = np.random.default_rng(0).normal(size=(3000, 5)).astype(np.float32)
    model = HistGradientBoostingRegressor(max_iter=20, max_depth=TREE_DEPTH).fit(rows, (rows[:, 0] * rows[:, 1]) > 0.2)
    assert boosted(tree_table(model), rows) == pytest.approx(model.predict(rows).clip(0, 1))
