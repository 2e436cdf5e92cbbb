"""Reads "A drench prevents worms." as a statement, and keeps the objects of facts to what inference can use."""

from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.analysis.infer.quantities import Quantity, norm, quantities
from whyfeel.core.facts import Edge, marked, split_name, term
from whyfeel.core.ontology import RELATIONS
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.teaching_words import teaching_words
from whyfeel.workspace.naming import plain
from whyfeel.workspace.sentences import SentenceReader
from whyfeel.workspace.validate import refusal

LONGEST_END = 4
"""In words."""
FORMS = (
    "“A dibber is for planting”, “A drench prevents worms”, “Ergot causes lameness”, “Silage should be sweet”, "
    "“Milking should take at most 2 hours”, “A bailiff is against us” or “Teff is a kind of crop”"
)


class Statement(NamedTuple):
    subject: str
    relation: str
    object: str


class FactReader:
    def __init__(self, knowledge: Knowledge, sentences: SentenceReader) -> None:
        self._knowledge, self._lexicon, self._sentences = knowledge, Lexicon(knowledge), sentences
        self._lists, self._units = teaching_words(), knowledge.language.units

    def read(self, text: str) -> list[Statement]:
        found: list[Statement] = []
        for sentence in self._sentences.parse(text):
            words = [word.plain for word in sentence.words if word.kind != "mark" or word.plain in self._units.scales]
            statements = next(self._readings(words), None)
            if not statements:
                raise refusal(f"“{' '.join(words):.200}” could not be read as a fact. Say it in the way of {FORMS}.")
            found += map(self._marked, statements)
        if not found:
            raise refusal("There are no words here to learn from.")
        return found

    def fixed_object(self, relation: str, typed: str) -> str | None:
        """The concept, where a relation takes only an amount or one of a few words."""
        if relation in self._lists.amounts:
            if not (amount := self._amount(relation, typed)):
                wanted = (
                    "a length of time, such as “2 hours”"
                    if self._lists.amounts[relation]
                    else "an amount, such as “5 kg”"
                )
                raise refusal(f"After “{RELATIONS[relation].reads}” comes {wanted}, not “{typed:.100}”.")
            return f"{amount}/n"
        if relation not in self._lists.closed:
            return None
        values = {term(edge.object) for edge in self._knowledge.shipped.graph.edges_in(relation)}
        if (word := term(plain(typed))) not in values:
            choices = ", ".join(sorted(values))
            raise refusal(f"After “{RELATIONS[relation].reads}” comes one of {choices}; not “{typed:.100}”.")
        return marked(word, RELATIONS[relation].object_kind)

    def replaced(self, subject: str, relation: str, target: str) -> list[Edge]:
        """A thing has one limit of each sort."""
        new = norm(term(target), self._units) if relation in self._lists.amounts else None
        held = (e for e in self._knowledge.graph.edges_from(subject) if e.relation == relation and e.object != target)
        return [edge for edge in held if new and (old := norm(term(edge.object), self._units)) and old[1] == new[1]]

    def _marked(self, said: Statement) -> Statement:
        """In "a drench prevents worms" both are nouns, though the graph may know one only as a verb."""
        relation = RELATIONS[said.relation]
        if relation.symmetric or said.subject in self._knowledge.situations:
            return said
        return Statement(marked(said.subject, "n"), said.relation, marked(said.object, relation.object_kind))

    def _readings(self, typed: list[str]) -> Iterator[list[Statement]]:
        """Each way to part the words, the one with the longest link first."""
        words = [each for each in typed if each in ("a", "an", "the", "our", "my") or each not in self._lists.fillers]
        bases = [self._lexicon.lemma(word, "v", True) for word in words]
        links = [(link.split(), name) for name, listed in self._lists.facts.items() for link in listed]
        links += [(link.split(), "") for link in self._lists.ranges]
        if words and self._singular(words[-1]) != words[-1]:
            links.append((["be"], "IsA"))  # "Locusts are pests"
        for link, name in sorted(links, key=lambda each: -len(each[0]) - (" " in each[1])):
            for at in range(1, len(words) - len(link) + 1):
                forms = ((words[i], bases[i], self._singular(words[i])) for i in range(at, at + len(link)))
                if all(part in each for part, each in zip(link, forms, strict=True)):
                    subject = self._end(words[:at], "n")
                    if subject and (said := self._statements(subject, name, words[at + len(link) :])):
                        yield said

    def _statements(self, subject: str, name: str, rest: list[str]) -> list[Statement]:
        relation, _, fixed = name.partition(" ")
        if fixed:
            return [] if rest else [Statement(subject, relation, fixed)]
        if not relation:
            low, _, high = " ".join(rest).partition(" and ")
            unit = high.partition(" ")[2] if low.replace(".", "").isdigit() else ""
            limits = {"AtLeast": self._amount("AtLeast", f"{low} {unit}"), "AtMost": self._amount("AtMost", high)}
            return [Statement(subject, *each) for each in limits.items()] if all(limits.values()) else []
        if relation in self._lists.amounts:
            target = self._amount(relation, " ".join(rest))
        else:
            target = self._end(rest, RELATIONS[relation].object_kind)
        return [Statement(subject, relation, target)] if target else []

    def _end(self, typed: list[str], kind: str) -> str:
        """One end's name; empty if the words cannot be one. Inference knows a purpose by its verb alone."""
        words, closed = (
            [each for each in typed if each not in self._lists.fillers],
            self._lexicon.language.function_words,
        )
        if kind == "v":
            words = [self._lexicon.lemma(word, "v", True) for word in words[:1]]
        elif kind == "n" and words:
            words[-1] = self._singular(words[-1])
        if not 0 < len(words) <= LONGEST_END or not closed.isdisjoint(set(words) - {"of"}) or words[0][0].isdigit():
            return ""
        name = " ".join(words)
        kinds = {split_name(sense)[1] for sense in self._knowledge.senses(name)}
        return name if kind == "n" or not kinds or kinds & {kind, ""} or name.endswith("ed") else ""

    def _singular(self, word: str) -> str:
        return word if word.endswith(("us", "is")) else self._lexicon.lemma(word, "n", word.endswith("s"))

    def _amount(self, relation: str, typed: str) -> str:
        """`two hours` → `2 hour`. Empty unless the words are just one amount of the right sort."""
        sentences = self._sentences.parse(term(typed))
        found = [each for sentence in sentences for each in quantities(sentence, self._units)]
        if len(found) != 1 or self._lists.amounts[relation] not in ("", found[0].dimension):
            return ""
        rest = [word for word in sentences[0].words if word not in found[0].words and word.kind == "word"]
        return "" if rest else self._named(found[0])

    def _named(self, amount: Quantity) -> str:
        sizes = {name: size for name, (dimension, size) in self._units.scales.items() if dimension == amount.dimension}
        said = (form for word in amount.words for form in (word.lemma, word.form, word.form.strip("0123456789.,")))
        said = (each for each in said if each not in self._units.degrees)
        unit = next((each for each in said if each in sizes), next(each for each in sizes if sizes[each] == 1))
        number = f"{amount.value / sizes[unit]:.3f}".rstrip("0").rstrip(".")
        return f"{unit}{number}" if unit in ("$", "£", "€") else f"{number} {unit}".strip()
