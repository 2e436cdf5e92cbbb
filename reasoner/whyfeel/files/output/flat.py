"""A result as one row of a table, and the names under which users' own columns go beside it."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from whyfeel.core.emotion_models import emotion_model
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.result import Result
from whyfeel.files import Record, Records

Pairs = Iterable[tuple[Record, Result]]

COLUMNS: dict[str, type] = {
    "status": str,
    "polarity": float,
    "polarity_label": str,
    "labels": str,
    "dominant": str,
    "intensity": str,
    "ambiguous": bool,
    "aspects": str,
    "feelings": str,
    **dict.fromkeys((*EMOTIONS, *DYADS), float),
    "codes": str,
    "error": str,
    "knowledge": str,
    "version": str,
    "acts": str,
}


@dataclass(frozen=True)
class Layout:
    """What a writer must know before the first row."""

    columns: tuple[str, ...] = ("text",)
    """The input's, in their order, with the text's among them."""
    text_column: str = "text"
    ragged: bool = False
    proofs: bool = False
    models: tuple[str, ...] = ()
    """The other emotion models to view each result through."""

    @classmethod
    def of(cls, records: Records, *, proofs: bool = False, models: Iterable[str] = ()) -> "Layout":
        columns = tuple(dict.fromkeys((*records.table.columns, records.text_column)))
        names = tuple(dict.fromkeys(emotion_model(model).name for model in models))
        return cls(columns, records.text_column, records.table.ragged, proofs, names)


def flatten(result: Result) -> dict[str, Any]:
    """The values of `COLUMNS`. A text that was not analysed has no figures, so it cannot pull an average to zero."""
    feelings = (
        f"{f.character or f.experiencer}: {f.emotion}"
        + (f" ({result.text[f.cause.start : f.cause.end]})" if f.cause else "")
        for f in result.feelings
    )
    figures = {
        "polarity": result.polarity.score,
        "polarity_label": result.polarity.label,
        "labels": ", ".join(result.labels),
        "dominant": result.dominant and result.dominant.emotion,
        "intensity": result.dominant and result.dominant.intensity,
        "aspects": ", ".join(f"{aspect.term}: {aspect.polarity.label}" for aspect in result.aspects),
        "feelings": ", ".join(feelings),
        "acts": ", ".join(result.acts),
        "codes": "; ".join(f"{each.code}: {each.polarity.label}" for each in result.codes),
        **result.emotions,
        **result.dyads,
    }
    row = dict.fromkeys(COLUMNS) | (figures if result.status == "ok" else {})
    row |= {"status": result.status, "ambiguous": result.ambiguous, "error": result.error}
    row |= {"knowledge": result.knowledge, "version": result.version}
    return row | {"proof": as_text(result.proof.to_dict())} if result.proof else row


def beside(names: Collection[str], reserved: Collection[str]) -> list[str]:
    """Users' column names, with `input_` before any that a result uses too."""
    renamed: list[str] = []
    for given in names:
        name = given
        while name in reserved or (name != given and (name in names or name in renamed)):
            name = f"input_{name}"
        renamed.append(name)
    return renamed


def as_text(value: Any) -> str:
    """A column's value where only text will do."""
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
