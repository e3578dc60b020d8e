"""What factspan knows about English words, from spaCy's tokenizer and lookup tables. No trained pipeline is needed."""

import gzip
import json
import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


ARTICLES = words("a an the")
DETERMINERS = ARTICLES | words(
    "this that these those his her its their my our your some any no every each all both most many much several few "
    "another other either neither such"
)
PRONOUNS = words("i you he she it we they there someone something somebody nobody nothing none everyone everything")
PREPOSITIONS = words(
    "about above according across after against along amid among around as at before behind below beside besides "
    "between beyond by despite during except for from in inside into like near of off on onto outside over per prior "
    "since through throughout to toward towards under unlike until upon via with within without"
)
BE = words("am is are was were be been being")
HAVE = words("has have had having")
AUXILIARIES = words("am is are was were has have had do does did will would can could may might must shall should")
NEGATIONS = words("not no never none nothing nobody neither nor cannot without")
CALENDAR = words(
    "january february march april may june july august september october november december "
    "monday tuesday wednesday thursday friday saturday sunday"
)
FINAL_ABBREVIATION = re.compile(r"(?:\b[A-Za-z]\.[A-Za-z]|\b(?:Jr|Sr|Inc|Ltd|Co|Corp|Bros|etc))\.$")


def capitalized(clause: str) -> str:
    """The clause as it would open a sentence. A name such as "iPhone" stays as it is."""
    return clause[0].upper() + clause[1:] if clause.partition(" ")[0].islower() else clause


@cache
def pipeline() -> Language:
    import spacy

    nlp = spacy.blank("en")
    for abbreviation in words("No. Vol. vol. Sr. Lt. Col. Capt. Sgt. Rev. Ft. Pt. approx. ca. est. etc. feat. Op."):
        nlp.tokenizer.add_special_case(abbreviation, [{"ORTH": abbreviation}])  # pyright: ignore
    nlp.add_pipe("sentencizer")
    return nlp


@cache
def table(name: str) -> dict[str, Any]:
    """One of spaCy's lookup tables for English."""
    return json.loads(gzip.decompress((files("spacy_lookups_data") / "data" / f"en_{name}.json.gz").read_bytes()))


@cache
def lemmas(part_of_speech: str) -> frozenset[str]:
    return frozenset(table("lemma_index")[part_of_speech])


def is_form_of(part_of_speech: str, word: str) -> bool:
    """Whether a lower-case word can be an inflected noun, verb or adjective."""
    return word in table("lemma_exc")[part_of_speech] or any(
        old != new and word.endswith(old) and word.removesuffix(old) + new in lemmas(part_of_speech)
        for old, new in table("lemma_rules")[part_of_speech]
    )
