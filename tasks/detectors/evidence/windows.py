"""Cuts an answer into windows, and gives each the passages of the source and question that fit beside it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, zip_longest

from ...inference.encoders.span_inputs import Window
from ...items import Item
from ...retrieval.index import Index
from ...retrieval.languages import ENGLISH
from ...retrieval.source_passages import split_source
from ...tagging.words import Word, words_of
from ...text.language import identify_source_language, resolve_language
from ...text.segments import split_segments
from ...text.thinking import mask_thinking
from ...verdicts import Passage, Span

MAX_SOURCE_TOKENS, MAX_QUESTION_TOKENS, MAX_ANSWER_TOKENS = 1536, 256, 448
# A longer source is searched by meaning too, for shorter windows, so that each sentence gets several passages.
LONG_SOURCE_TOKENS = 2 * MAX_SOURCE_TOKENS
LONG_SOURCE_WINDOW_TOKENS, LONG_SOURCE_ANSWER_TOKENS = 768, 128
CANDIDATE_COUNT = 20
MAX_CONTEXT_CHARACTERS = 200
MAX_PAIR_WORDS = 36

TokenCounter = Callable[[Sequence[str]], list[int]]
MeaningSearch = Callable[[Sequence[str], Sequence[str]], Sequence[Sequence[int]]]
"""From queries and passages to the indexes of each query's nearest passages."""


@dataclass(frozen=True)
class AnswerWindow:
    window: Window
    passages: tuple[Passage, ...]
    """The passages of `window.blocks`, in order."""
    segments: tuple[Span, ...]
    """The segments of the whole text that this window scores."""
    shift: int
    """Add it to an offset in `window.answer` to get the offset in the whole text."""

    @cached_property
    def words(self) -> list[list[Word]]:
        """The words of each segment, with offsets in the whole text."""
        return [
            [
                Word(segment.start + word.start, segment.start + word.end, word.text, word.kind)
                for word in words_of(self.window.answer[segment.start - self.shift : segment.end - self.shift])
            ]
            for segment in self.segments
        ]


@dataclass(frozen=True)
class WindowedItem:
    item: Item
    text: str
    """The item's text, with spaces in place of its thinking."""
    passages: Sequence[Passage]
    windows: list[AnswerWindow]
    language: str
    source_language: str

    @cached_property
    def segments(self) -> list[Span]:
        return [segment for window in self.windows for segment in window.segments]

    @cached_property
    def segment_questions(self) -> list[str]:
        """For each segment, the part of the question that its window holds."""
        return [window.window.question for window in self.windows for _ in window.segments]

    @property
    def is_english(self) -> bool:
        return self.language == self.source_language == ENGLISH

    @cached_property
    def is_sentence_pair(self) -> bool:
        """Whether the text and its source are each about one sentence, so that they may share no word."""
        sides = ([self.text], [passage.text for passage in self.passages[: MAX_PAIR_WORDS + 1]])
        return all(0 < sum(len(words_of(text[:1000])) for text in side) <= MAX_PAIR_WORDS for side in sides)

    @property
    def is_single_statement(self) -> bool:
        """Whether the text is one sentence that answers no question, as the NLI models' hypotheses are."""
        return len(self.segments) == 1 and not self.item.question


@dataclass(frozen=True)
class WindowBuilder:
    count_tokens: TokenCounter
    search_by_meaning: MeaningSearch

    def window_item(self, item: Item) -> WindowedItem:
        """Return the windows that check the text of `item` against its source or reference."""
        chunks, language = item.own_passages or (), resolve_language(item)
        source_language = identify_source_language(chunks, language)
        return self.window_passages(item, split_source(chunks, source_language), language, source_language)

    def window_passages(
        self, item: Item, passages: Sequence[Passage], language: str, source_language: str
    ) -> WindowedItem:
        text, languages = mask_thinking(item.text), (language, source_language)
        windows = self.build_windows(text, split_segments(text, language), passages, item.question or "", languages)
        return WindowedItem(item, text, passages, windows, *languages)

    def build_windows(
        self,
        text: str,
        segments: Sequence[Span],
        passages: Sequence[Passage],
        question: str,
        languages: tuple[str, str],
    ) -> list[AnswerWindow]:
        """Return windows that cover all `segments` of `text`. `languages` are those of the text and the passages."""
        queries = [text[segment.start : segment.end] for segment in segments]
        source = _PassageSelector(passages, self.count_tokens, languages[1])
        is_long = source.token_count > LONG_SOURCE_TOKENS
        nearest: Sequence[Sequence[int]] = [()] * len(queries)
        if is_long or (source.token_count > MAX_SOURCE_TOKENS and languages[0] != languages[1]):
            nearest = self.search_by_meaning(queries, [passage.text for passage in passages])
        prompt = _PassageSelector(split_source([question], languages[0]), self.count_tokens, languages[0])
        answer_budget = LONG_SOURCE_ANSWER_TOKENS if is_long else MAX_ANSWER_TOKENS
        windows = []
        for indexes in _group_segments(self.count_tokens(queries), answer_budget):
            window_queries = [queries[index] for index in indexes]
            # A prompt usually ends with what it asks.
            question_passages = prompt.select(window_queries, [[len(prompt.passages) - 1]], MAX_QUESTION_TOKENS)
            question_text = " ".join(passage.text for passage in question_passages)
            selected = source.select(
                [*window_queries, question_text, " ".join(window_queries)],
                [nearest[index] for index in indexes],
                LONG_SOURCE_WINDOW_TOKENS if is_long else MAX_SOURCE_TOKENS,
            )
            context = _extract_context(text, segments, indexes[0])
            start, end = segments[indexes[0]].start, segments[indexes[-1]].end
            window = Window(_render_blocks(selected), question_text, context + text[start:end])
            windows.append(AnswerWindow(window, selected, tuple(segments[i] for i in indexes), start - len(context)))
        return windows


class _PassageSelector:
    def __init__(self, passages: Sequence[Passage], count_tokens: TokenCounter, language: str) -> None:
        self.passages, self._language = passages, language
        self._sizes = count_tokens([passage.text for passage in passages])
        self.token_count = sum(self._sizes)
        self._index: Index | None = None
        self._headings = {
            (passage.chunk, passage.section): index
            for index, passage in enumerate(passages)
            if passage.text == passage.section
        }

    def select(self, queries: Sequence[str], rankings: Sequence[Sequence[int]], budget: int) -> tuple[Passage, ...]:
        """Return all passages if they fit in `budget` tokens, and else the best for each query, in source order.

        `rankings` are the results of other searches, as indexes of passages.
        """
        if self.token_count <= budget:
            return tuple(self.passages)
        if self._index is None:
            texts = [f"{passage.section} {passage.text}" for passage in self.passages]
            self._index = Index.of_source(texts, "", self._language)
        by_words = [[match.passage.position for match in self._index.search(q, CANDIDATE_COUNT)] for q in queries]
        ranks = [[index for index in rank if index is not None] for rank in zip_longest(*by_words, *rankings)]
        # The first passage says what the source is about, and neighbours say who "he" is.
        candidates = chain(
            *ranks[:2],
            [0],
            *map(self._list_context, chain(*ranks[:1])),
            *ranks[2:5],
            *map(self._list_context, chain(*ranks[1:3])),
            *ranks[5:],
            range(min(len(self.passages), budget)),
        )
        selected = set[int]()
        for index in candidates:
            if index not in selected and (self._sizes[index] <= budget or not selected):
                selected.add(index)
                budget -= max(self._sizes[index], 1)
        return tuple(self.passages[index] for index in sorted(selected))

    def _list_context(self, index: int) -> list[int]:
        passage = self.passages[index]
        heading = self._headings.get((passage.chunk, passage.section), index)
        return [heading, max(index - 1, 0), min(index + 1, len(self.passages) - 1)]


def _group_segments(token_counts: Sequence[int], budget: int) -> Iterator[range]:
    start, total = 0, 0
    for index, token_count in enumerate(token_counts):
        if index > start and total + token_count > budget:
            yield range(start, index)
            start, total = index, 0
        total += token_count
    if token_counts:
        yield range(start, len(token_counts))


def _extract_context(text: str, segments: Sequence[Span], index: int) -> str:
    """Return what precedes `segments[index]`: a table's header or a list's lead-in, and the previous segment."""
    if index == 0:
        return ""
    first = index - 1
    while first > max(index - 1000, 0) and "\n\n" not in text[segments[first - 1].end : segments[first].start]:
        first -= 1
    context = (segments[position] for position in dict.fromkeys([first, index - 1]))
    return "".join(text[segment.start : segment.end][:MAX_CONTEXT_CHARACTERS] + "\n" for segment in context)


def _render_blocks(passages: Sequence[Passage]) -> tuple[tuple[str, ...], ...]:
    """Group adjacent passages of one chunk. A full stop keeps a record or heading apart from the next passage."""
    runs = groupby(enumerate(passages), lambda entry: (entry[1].chunk, entry[1].title, entry[1].position - entry[0]))
    return tuple(
        tuple(
            (passage.titled() if index == 0 else passage.text) + "." * passage.text[-1].isalnum()
            for index, (_, passage) in enumerate(run)
        )
        for _, run in runs
    )
