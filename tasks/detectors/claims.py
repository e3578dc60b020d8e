"""Splits a text into claims, with their offsets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..english import capitalized
from ..verdicts import ClaimVerdict, Finding, Passage, Probabilities, Span
from .clauses import clauses
from .inner_claims import Part, parts_of
from .markdown import Block, blocks_of
from .pronouns import Referents
from .sentences import end_of, sentences_of, wording
from .small_talk import is_announcement, is_exclamation, is_offer, is_question, is_remark, lead_in_length
from .verbs import main_verb

if TYPE_CHECKING:
    from spacy.tokens import Token

# A line that opens a list and is shorter than this says nothing without its items.
_LEAD_WORDS = 10
_FRAGMENT_WORDS = 8


@dataclass(frozen=True)
class Claim(Span):
    statement: str
    """The claim as a sentence that stands alone."""
    other_readings: tuple[str, ...] = ()
    """Where a pronoun was replaced: with the other name that it may stand for, if any, and last as it was written."""
    is_denied: bool = False
    """The text says that the statement is false, as a bare "No" does."""
    whole: str | None = None
    """The clause that it was split from."""

    def as_said(self, probs: Probabilities) -> Probabilities:
        """From the statement's probabilities to those of what the text says."""
        return Probabilities(probs.contradicted, probs.supported, probs.not_found) if self.is_denied else probs

    def judged(
        self, finding: Finding, probs: Probabilities, evidence: tuple[Passage, ...], read_as: str
    ) -> ClaimVerdict:
        statement = f"Not so: {read_as}" if self.is_denied else read_as
        return ClaimVerdict(self.start, self.end, finding, probs, evidence, statement)


def split_claims(text: str, finely: bool = False) -> list[Claim]:
    """The claims in order. Code, headings, questions, refusals and small talk are none.

    Single words and exclamations count only in a text that has nothing else. `finely` also splits within a clause.
    """
    claims, slight, referents, lead = [], [], Referents(), ""
    for block in blocks_of(text):
        if block.kind == "row":
            claims += _row(block)
        if block.kind in ("row", "code"):
            continue
        sentences = list(sentences_of(block.plain))
        heads_a_list = bool(sentences) and (block.kind == "heading" or sentences[-1][-1].text == ":")
        for sentence in sentences:
            if heads_a_list and sentence is sentences[-1] and not _says_something(block, sentence):
                continue
            for claim in _clauses(block, sentence, referents, lead if block.kind == "item" else "", finely):
                is_slight = " " not in claim.statement or is_exclamation([token.text for token in sentence])
                (slight if is_slight else claims).append(claim)
        if heads_a_list or block.kind != "item":
            opening = wording(block.plain, sentences[-1]).rstrip(" :") if heads_a_list else ""
            lead = "" if is_announcement(opening) else opening[lead_in_length(opening) :]
    return claims or slight


def as_whole(text: str) -> list[Claim]:
    """A text that has no claims as one, if it is a heading or a question that offers no help."""
    kept = [
        (block, sentence)
        for block in blocks_of(text)
        for sentence in sentences_of(block.plain)
        if block.kind != "code" and any(map(str.isalnum, said := wording(block.plain, sentence)))
        if not (is_remark(said[lead_in_length(said) :].rstrip(".")) or is_offer(said) or said.endswith(":"))
    ]
    spans = [block.span_of(sentence[0].idx, end_of(sentence)) for block, sentence in kept]
    statement = " ".join(wording(block.plain, sentence) for block, sentence in kept)
    return [Claim(spans[0].start, spans[-1].end, statement)] if kept else []


def as_sentence(clause: str) -> str:
    return capitalized(clause) + ("" if clause.rstrip('"”').endswith((".", "!", "?")) else ".")


def _clauses(block: Block, sentence: list[Token], referents: Referents, lead: str, finely: bool) -> Iterator[Claim]:
    """An item that is only a fragment is read after its list's `lead`."""
    opening = sentence[0].idx + lead_in_length(block.plain[sentence[0].idx : end_of(sentence)])
    sentence = [token for token in sentence if token.idx >= opening]
    if not sentence or is_question(wording(block.plain, sentence)):
        return
    for first, last in clauses([token.text for token in sentence]):
        clause = _trimmed(sentence[first:last])
        written = wording(block.plain, clause)
        if is_remark(written) or not any(map(str.isalnum, written)):
            continue
        resolved = referents.readings(written, [token.text_with_ws for token in clause], first == 0)
        if finely and (parts := parts_of([token.text for token in clause])):
            yield from (_part(block, clause, part, resolved) for part in parts)
            continue
        statement, *others = map(as_sentence, [*resolved, written])
        span = block.span_of(clause[0].idx, end_of(clause))
        claim = Claim(span.start, span.end, statement, tuple(others))
        if lead and len(written.split()) <= _FRAGMENT_WORDS and not _has_verb(clause):
            claim = replace(claim, statement=as_sentence(f"{lead}: {written}"))
        yield claim


def _part(block: Block, clause: Sequence[Token], part: Part, resolved: Sequence[str]) -> Claim:
    """`resolved` has the whole clause with a name in place of its opening pronoun."""
    subject, predicate, place = (clause[it.start : it.stop] for it in (part.subject, part.predicate, part.place))
    written, said = wording(block.plain, subject), wording(block.plain, predicate)
    rest = wording(block.plain, clause).removeprefix(written)
    subjects = [*(it.removesuffix(rest) for it in resolved if not part.subject.start), written]
    said = said if part.predicate.start else said[0].lower() + said[1:]
    statement, *others = (as_sentence(" ".join(filter(None, (it, part.verb, said)))) for it in subjects)
    span = block.span_of(place[0].idx, end_of(place))
    whole = as_sentence(next(iter(resolved), wording(block.plain, clause)))
    return Claim(span.start, span.end, statement, tuple(others), whole=whole)


def _row(block: Block) -> list[Claim]:
    if not any(map(str.isalnum, block.plain)):
        return []
    span = block.span_of(len(block.plain) - len(block.plain.lstrip("| \t")), len(block.plain.rstrip("| \t\r\n")))
    return [Claim(span.start, span.end, as_sentence(block.row_statement))]


def _says_something(block: Block, lead: Sequence[Token]) -> bool:
    said = wording(block.plain, lead)
    if is_announcement(said) or not _has_verb(lead):
        return False
    return not is_question(f"{said}?") if block.kind == "heading" else len(said.split()) >= _LEAD_WORDS


def _has_verb(tokens: Sequence[Token]) -> bool:
    return main_verb([token.text for token in tokens]) is not None


def _trimmed(clause: Sequence[Token]) -> Sequence[Token]:
    end = len(clause)
    while end and clause[end - 1].text in (".", ",", ";", ":"):
        end -= 1
    return clause[:end]
