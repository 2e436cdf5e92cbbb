"""The spaCy component "whyfeel", which leaves each document's result in `doc._.whyfeel` as plain data."""

from collections.abc import Iterable, Iterator
from itertools import islice

from spacy.language import Language
from spacy.tokens import Doc


class Component:
    def __init__(self, *, proofs: bool) -> None:
        from whyfeel.engine import Engine

        self.engine, self.proofs = Engine(), proofs

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        stream = iter(docs)
        while batch := list(islice(stream, batch_size)):
            results = self.engine.analyze_many([doc.text for doc in batch], proofs=self.proofs)
            for doc, result in zip(batch, results, strict=True):
                doc._.whyfeel = result.to_dict()
                yield doc


Doc.set_extension("whyfeel", default=None, force=True)


@Language.factory("whyfeel", default_config={"proofs": False})
def make_component(nlp: Language, name: str, proofs: bool) -> Component:
    return Component(proofs=proofs)
