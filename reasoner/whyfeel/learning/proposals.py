"""Proposes the concepts that a domain's unlabelled texts use and the graph lacks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, Literal

from scipy.special import bdtrc

from whyfeel.analysis.pipeline import LONGEST_TEXT, Pipeline
from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.errors import WhyfeelError
from whyfeel.fitting.traces import parse_all
from whyfeel.knowledge.base import Knowledge
from whyfeel.learning.clusters import Space
from whyfeel.learning.contexts import Contexts, Usage
from whyfeel.learning.walk import Estimate, estimate

Status = Literal["pending", "accepted", "rejected"]
FEWEST_TEXTS, MOST_TERMS, MOST_TEXTS = 3, 3_000, 200_000
FEWEST_STATEMENTS = 2
"""One text that calls a scroll wheel "an improvement" gives a verdict, not a class."""
MOSTLY = 0.8
BOUND = 0.1
"""Two nouns are a term if they stand together in at least this share of the rarer one's uses."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """A candidate concept: terms that are used alike."""

    terms: tuple[str, ...]
    """The commonest first."""
    affect: Affect
    """A polarity and one or two emotions; empty where the texts do not lean one way."""
    parent: str | None
    texts: int
    """How many texts use its terms."""
    agreement: float
    """How far those texts lean one way, in standard errors."""
    neighbours: tuple[str, ...]
    """The concepts that its affect came from."""
    examples: tuple[str, ...]
    id: int = 0
    source: str = ""
    status: Status = "pending"

    @property
    def name(self) -> str:
        return self.terms[0]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def propose(pipeline: Pipeline, texts: Iterable[str], decided: Collection[str] = ()) -> list[Proposal]:
    """The best attested first. `decided` terms help the walk, but are not proposed."""
    contexts, distinct = Contexts(pipeline), _distinct(texts)
    for text, parsed in zip(distinct, parse_all(pipeline, distinct), strict=True):
        contexts.add(text, parsed)
    terms = sorted((t for t in contexts.missing if _is_term(contexts, t)), key=lambda t: -contexts.missing[t].texts)
    if not (terms := terms[:MOST_TERMS]):
        return []
    estimates, space = estimate(contexts, terms), Space(contexts, terms)
    peers: dict[bool, list[str]] = defaultdict(list)
    found, nouns = [], sum(_is_noun(contexts.missing[term]) for term in terms)
    for term in (term for term in terms if term not in decided):
        if _has_feeling(contexts.missing[term], estimates[term].affect, contexts, nouns):
            peers[estimates[term].affect[POLARITY] > 0].append(term)
        elif parent := _parent(term, contexts.missing[term], pipeline.knowledge):
            found.append(_proposal(contexts, [term], [estimates[term]._replace(affect={})], parent))
    for cluster in (each for group in peers.values() for each in space.clusters(group)):
        first, *others = (_parent(term, contexts.missing[term], pipeline.knowledge) for term in cluster)
        parent = first if all(other == first for other in others) else None
        found.append(_proposal(contexts, cluster, [estimates[term] for term in cluster], parent))
    return sorted(found, key=lambda each: (-each.agreement * bool(each.affect), -each.texts))


def _distinct(texts: Iterable[str]) -> list[str]:
    """A text that was posted many times is one witness."""
    distinct: dict[str, None] = {}
    for text in texts:
        if len(text) <= LONGEST_TEXT:
            distinct[text] = None
        if len(distinct) > MOST_TEXTS:
            raise WhyfeelError(f"Learning reads at most {MOST_TEXTS:,} different texts. Give it a sample.")
    return list(distinct)


def _is_term(contexts: Contexts, term: str) -> bool:
    count = contexts.missing[term].texts
    rarer = min(contexts.lemmas[word] for word in term.split())
    return count >= FEWEST_TEXTS and (" " not in term or count >= BOUND * rarer)


def _is_name(usage: Usage) -> bool:
    return 3 * usage.as_a_name > usage.texts


def _is_noun(usage: Usage) -> bool:
    return 2 * usage.as_a_noun > usage.texts


def _has_feeling(usage: Usage, affect: Affect, contexts: Contexts, nouns: int) -> bool:
    """A noun among praise or blame is mostly the thing that is judged. A fault is blamed nearly whenever it is named.

    Of all the `nouns`, no more than one should be blamed so often by chance, even in a file of complaints.
    """
    if not affect or _is_name(usage) or not _is_noun(usage):
        return bool(affect) and not _is_name(usage)
    elsewhere = (contexts.sentences[True] - usage.blamed + 1) / (contexts.sentences.total() - usage.texts + 2)
    chance = bdtrc(usage.blamed - 1, usage.texts, min(elsewhere, 1))
    return affect[POLARITY] < 0 and usage.blamed >= MOSTLY * usage.texts and bool(chance * nouns <= 1)


def _parent(term: str, usage: Usage, knowledge: Knowledge) -> str | None:
    """A compound's last noun, or else what several texts say that the term is."""
    stated = [concept for concept, texts in usage.said_to_be.most_common() if texts >= FEWEST_STATEMENTS]
    head = [f"{term.split()[-1]}/n"] * (" " in term and not _is_name(usage))
    return next(filter(knowledge.has, [*head, *stated]), None)


def _proposal(contexts: Contexts, terms: Sequence[str], estimates: Sequence[Estimate], parent: str | None) -> Proposal:
    usages = [contexts.missing[term] for term in terms]
    counts = [usage.texts for usage in usages]
    channels = dict.fromkeys(channel for each in estimates for channel in each.affect)
    affect = {c: round(fmean([each.affect.get(c, 0) for each in estimates], counts), 2) for c in channels}
    neighbours = dict.fromkeys(name for each in estimates for name in each.neighbours if name not in terms)
    examples = [*(usage.examples[0] for usage in usages), *usages[0].examples[1:]]
    return Proposal(
        terms=tuple(terms),
        affect=dict(sorted(affect.items(), key=lambda pair: (pair[0] != POLARITY, -pair[1]))[:3]),
        parent=parent,
        texts=sum(counts),
        agreement=max(each.agreement for each in estimates),
        neighbours=tuple(neighbours)[:5],
        examples=tuple(examples[:3]),
    )
