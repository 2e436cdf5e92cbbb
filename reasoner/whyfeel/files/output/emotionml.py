"""W3C EmotionML 1.0: an <emotion> for each record, with the vocabularies that it uses declared in the same file."""

from collections.abc import Iterable
from typing import IO
from xml.etree.ElementTree import Element, SubElement, tostring

from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.result import Result
from whyfeel.files import Record
from whyfeel.files.output.flat import Layout, Pairs, as_text
from whyfeel.knowledge.iris import WF
from whyfeel.knowledge.ntriples import printable

OPENING = f"""<?xml version="1.0" encoding="UTF-8"?>
<emotionml version="1.0" xmlns="http://www.w3.org/2009/10/emotionml" xmlns:wf="{WF}"
    category-set="#plutchik" dimension-set="#polarity">
"""


def write_emotionml(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    stream.write(OPENING.encode())
    stream.write(_line(_vocabulary("category", "plutchik", (*EMOTIONS, *DYADS))))
    stream.write(_line(_vocabulary("dimension", "polarity", ["valence"])))
    for number, (record, result) in enumerate(pairs, 1):
        stream.write(_line(_emotion(number, record, result)))
    stream.write(b"</emotionml>\n")


def _line(element: Element) -> bytes:
    # XML has no way to hold most control characters, and a parser drops a bare carriage return.
    return printable(tostring(element, encoding="unicode").replace("\r", "&#13;")).encode() + b"\n"


def _vocabulary(kind: str, name: str, items: Iterable[str]) -> Element:
    vocabulary = Element("vocabulary", type=kind, id=name)
    for item in items:
        SubElement(vocabulary, "item", name=item)
    return vocabulary


def _emotion(number: int, record: Record, result: Result) -> Element:
    emotion = Element("emotion", {"id": f"record-{number}", "expressed-through": "text"})
    info = SubElement(emotion, "info")
    about = {"status": result.status, "knowledge": result.knowledge, "version": result.version}
    about |= {"error": result.error} if result.error else {}
    SubElement(info, "wf:text", about).text = result.text
    for name, value in record.columns.items():
        SubElement(info, "wf:column", name=name).text = as_text(value)
    for code in result.codes:
        figures = {"degree": code.degree, "start": code.start, "end": code.end, "polarity": code.polarity.score}
        SubElement(info, "wf:code", {name: str(value) for name, value in figures.items()}).text = code.code
    for act in result.acts:
        SubElement(info, "wf:act").text = act
    if result.proof:
        SubElement(info, "wf:proof").text = as_text(result.proof.to_dict())
    if result.status != "ok":
        # The schema demands a description, and a confidence of 0 is its way to say that nothing is known.
        SubElement(emotion, "dimension", name="valence", value="0.5", confidence="0")
        return emotion
    degrees = result.emotions | result.dyads
    for label in result.labels:
        SubElement(emotion, "category", name=label, value=f"{degrees[label]:g}")
    SubElement(emotion, "dimension", name="valence", value=f"{(result.polarity.score + 1) / 2:g}")
    return emotion
