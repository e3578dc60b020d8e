"""Loads FEVER's claims (Thorne et al. 2018)."""

import glob
import hashlib
import re
import tempfile
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, StringConstraints, ValidationError, ValidationInfo

from ...warehouse.errors import InputError
from ..items import GoldEvidence
from ..retrieval.readers.fever_dump import page_title
from ..validation import beside_experiment, describe, reading

PUBLISHED = {
    name: f"https://fever.ai/download/fever/{name}.jsonl"
    for name in ("train", "shared_task_dev", "paper_dev", "paper_test")
}

Label = Literal["SUPPORTS", "REFUTES", "NOT ENOUGH INFO"]
Pages = Literal["all", "fit", "held_out"]


@dataclass(frozen=True)
class FeverClaim:
    id: str
    text: str
    label: Label
    page: str | None
    evidence: tuple[GoldEvidence, ...] = ()


class _Row(BaseModel):
    id: int | str
    claim: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"[^\W_]")]
    label: Annotated[Label, BeforeValidator(lambda label: str(label).strip().upper().replace("_", " "))]
    evidence: list[list[tuple[object, object, str | None, object]]] | None = None


def is_address(source: str) -> bool:
    return source in PUBLISHED or source.startswith(("https://", "http://"))


def _located(source: str, info: ValidationInfo) -> str:
    return source if is_address(source) else str(beside_experiment(source, info))


FeverPath = Annotated[str, AfterValidator(_located)]


def read_claims(source: str) -> list[FeverClaim]:
    """Every row of a local file, an address, or a published split given by its name."""
    claims, texts = [], {}
    for number, line in enumerate(_lines(source), 1):
        if not line.strip():
            continue
        try:
            row = _Row.model_validate_json(line)
        except ValidationError as error:
            raise InputError(f"{source}, line {number}: {describe(error)}") from error
        if texts.setdefault(str(row.id), row.claim) != row.claim:
            raise InputError(f"{source}, line {number}: the id {row.id} is already used for another claim")
        pages = Counter(group[0][2] for group in row.evidence or [] if group and group[0][2])
        page = page_title(pages.most_common(1)[0][0] or "") if pages else None
        evidence = dict.fromkeys(
            GoldEvidence(page_title(title), position if isinstance(position, int) else None)
            for group in row.evidence or []
            for _, _, title, position in group
            if title
        )
        claims.append(FeverClaim(str(row.id), row.claim, row.label, page, tuple(evidence)))
    if not claims:
        raise InputError(f"{source}: the file holds no claims")
    return claims


def claim_key(text: str) -> str:
    """Claims that differ only in case, spacing or their final stop are the same claim."""
    return re.sub(r"\s+", " ", unicodedata.normalize("NFC", text)).casefold().rstrip(" .")


def distinct(claims: Iterable[FeverClaim]) -> list[FeverClaim]:
    """One copy of each claim whose copies all have one label, whatever the order of the rows."""
    copies = defaultdict(list)
    for claim in claims:
        copies[claim_key(claim.text)].append(claim)
    return [
        min(group, key=lambda claim: (len(claim.id), claim.id))
        for group in copies.values()
        if len({claim.label for claim in group}) == 1
    ]


def decidable(claims: Iterable[FeverClaim]) -> list[FeverClaim]:
    return [claim for claim in distinct(claims) if claim.label != "NOT ENOUGH INFO"]


def is_fit_page(title: str) -> bool:
    """Two pages in five were set aside to fit the defaults on. Figures are reported on the rest."""
    return hashlib.sha256(title.encode()).digest()[0] % 5 < 2


def on_pages(claims: Sequence[FeverClaim], pages: Pages) -> list[FeverClaim]:
    return [claim for claim in claims if pages == "all" or is_fit_page(claim.page or "") == (pages == "fit")]


def _lines(source: str) -> list[str]:
    # The text loader, unlike the JSON one, lets an error name its line.
    from datasets import load_dataset
    from datasets.exceptions import DatasetGenerationError

    remote = is_address(source)
    with reading(source), tempfile.TemporaryDirectory() as scratch:
        if not remote:
            with Path(source).open("rb") as file:
                if not file.read(3).removeprefix(b"\xef\xbb\xbf") + file.read(1):
                    return []
        try:
            rows = load_dataset(
                "text",
                data_files=PUBLISHED.get(source, source) if remote else glob.escape(str(Path(source).absolute())),
                split="train",
                encoding="utf-8-sig",
                # A download is kept. A local file is read afresh, since it may have changed.
                cache_dir=None if remote else scratch,
                keep_in_memory=True,
            )
        except DatasetGenerationError as error:
            raise error.__cause__ or error from None
        return rows.data["text"].to_pylist()
