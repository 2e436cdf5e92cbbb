"""The stages in their order, over one unchanging state of the knowledge."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from whyfeel.analysis.assets import Assets
from whyfeel.analysis.attribution.attributor import Attributor
from whyfeel.analysis.attribution.cast import Cast
from whyfeel.analysis.attribution.characters import Company
from whyfeel.analysis.attribution.stretch import Stretch
from whyfeel.analysis.codes.coder import Coded, Coder
from whyfeel.analysis.codes.matches import Likener
from whyfeel.analysis.compose.interpreter import Interpreter
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.evidence import EvidenceBuilder
from whyfeel.analysis.ground.grounder import Grounded, Grounder
from whyfeel.analysis.infer.reasoner import Reasoner
from whyfeel.analysis.mapping.mapper import Figures
from whyfeel.analysis.parse.parser import analyse, assemble, shown
from whyfeel.analysis.parse.sentence import Sentence
from whyfeel.analysis.recognise.recogniser import Recogniser
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.analysis.tidy.tokens import Tidied
from whyfeel.analysis.vocabulary import nouns, unknown_words
from whyfeel.core.blanks import is_blank
from whyfeel.core.context import Context, context_of
from whyfeel.core.host import no_collection
from whyfeel.core.memo import remembered
from whyfeel.core.proof import Proof, Wording
from whyfeel.core.result import Result, Status
from whyfeel.knowledge.lexicon import Lexicon

LONGEST_TEXT = 1_000_000
BATCH_TEXTS, BATCH_CHARACTERS = 256, 100_000
CONTEXTS = 32
"""How many neighbouring paragraphs and questions stay parsed."""
NO_PROOF = Proof((), 0.0, ())


class Parsed(NamedTuple):
    tidied: Tidied
    sentences: list[Sentence]


class Reading(NamedTuple):
    grounded: Grounded
    pieces: list[Piece]
    emphasis: float


class Pipeline:
    def __init__(self, assets: Assets) -> None:
        self.assets, self.knowledge, self.mapper = assets, assets.knowledge, assets.mapper
        self.lexicon = Lexicon(self.knowledge)
        self.book = assets.book.weighted(self.knowledge.shipped.fitted.rule_weights)
        self.tidier = Tidier(self.lexicon)
        self.analyse: Callable[[Sequence[tuple[str, ...]]], list[list[tuple[str, str, int]]]] = analyse
        self.coder = self._coder() if self.knowledge.overlay.codes else None
        keys = self.book.cues.keys | assets.acts.cues.keys | assets.inference.signs.keys
        keys |= self.coder.likener.phrases.keys if self.coder else set()
        self.grounder = Grounder(self.lexicon, assets.phrases, assets.patterns, keys)
        self.reasoner = Reasoner(self.lexicon, self.grounder.keyer.senses, assets.inference)
        self.recogniser: Recogniser | None = Recogniser(
            self.lexicon, self.tidier, assets.prototypes, assets.recognition
        )
        self.interpreter = Interpreter(self.book, self.lexicon)
        self.builder = EvidenceBuilder(self.knowledge)
        self.attributor = Attributor(assets.routes, self.book, self.lexicon, self.mapper)
        self._stretches, self._questions = remembered(self._stretch, CONTEXTS), remembered(self._question, CONTEXTS)

    def analyze(self, texts: Sequence[str], *, proofs: bool) -> list[Result]:
        with no_collection():  # the parses are let go before the collector can walk them
            return self._analyzed(texts, proofs)

    def _analyzed(self, texts: Sequence[str], proofs: bool) -> list[Result]:
        parsed = self.parse([text if len(text) <= LONGEST_TEXT else "" for text in texts])
        readings = self.read(parsed, contexts=[context_of(text) for text in texts])
        figures, coded = [self._figures(each) for each in readings], self._coded(readings)
        return [self._result(*each, proofs) for each in zip(texts, parsed, readings, figures, coded, strict=True)]

    def parse(self, texts: Sequence[str]) -> list[Parsed]:
        tidied = [self.tidier.tidy(text, context_of(text).people) for text in texts]
        wanted = [each.lines if each.understood else () for each in tidied]
        analyses = iter(self.analyse([shown(line) for lines in wanted for line in lines]))
        return [
            Parsed(each, [assemble(line, next(analyses), self.lexicon) for line in lines])
            for each, lines in zip(tidied, wanted, strict=True)
        ]

    def read(self, texts: Sequence[Parsed], *, every: bool = False, contexts: Sequence[Context] = ()) -> list[Reading]:
        """Each stage takes every text before the next begins, which keeps it in the processor's cache.

        `every` keeps the concepts that have no affect. `contexts` are the texts' own, if they have any.
        """
        found = [self.grounder.ground(each.sentences, every=every) for each in texts]
        found = [self.reasoner.infer(each) for each in found]
        contexts = contexts or [Context()] * len(texts)
        found = [self._answered(each, at.question) for each, at in zip(found, contexts, strict=True)]
        found = self.recogniser.recognise(found) if self.recogniser else found
        asking = self.assets.answers.without_the_asked
        found = [asking(each) if at.speaker else each for each, at in zip(found, contexts, strict=True)]
        return [Reading(each, self.interpreter.compose(each), _emphasis(each.sentences)) for each in found]

    def _coded(self, readings: Sequence[Reading]) -> Iterable[Coded]:
        if not self.coder:
            return [Coded()] * len(readings)
        return self.coder.code([each.grounded for each in readings], [each.pieces for each in readings])

    def _coder(self) -> Coder:
        weighing = frozenset(rule.id for rule in self.book.rules if rule.file in self.assets.routes.weighing)
        return Coder(Likener(self.knowledge, self.tidier), self.mapper, weighing)

    def _answered(self, grounded: Grounded, question: str) -> Grounded:
        meant = question and self.assets.answers.meaning(question)
        return self.assets.answers.take_up(self._questions(meant), grounded) if meant else grounded

    def _question(self, text: str) -> Grounded:
        return self.grounder.ground(self._stretches(text).sentences)

    def _stretch(self, text: str) -> Stretch:
        return Stretch(text, self.parse([text])[0].sentences, self.lexicon)

    def _figures(self, reading: Reading) -> Figures:
        pieces = reading.pieces
        return self.mapper.figures([piece.affect for piece in pieces], reading.emphasis, partial(_wording, pieces))

    def _result(
        self, text: str, parsed: Parsed, reading: Reading, figures: Figures, coded: Coded, proofs: bool
    ) -> Result:
        if len(text) > LONGEST_TEXT:
            error = f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}."
            return self.blank(text, "error", error, proofs=proofs)
        if (empty := is_blank(text)) or not parsed.tidied.understood:
            return self.blank(text, "empty" if empty else "unknown", proofs=proofs)
        grounded, pieces, emphasis = reading
        acts, proof = self.assets.acts.find(grounded), None
        context, text = context_of(text), str(text)
        company = Company(Stretch(text, parsed.sentences, self.lexicon), context, self._stretches)
        attributed = self.attributor.attribute(company, grounded, pieces, figures, proofs=proofs)
        if proofs:
            evidence = (self.builder.evidence(d, parsed.sentences[d.mention.sentence]) for d in pieces)
            working = self.mapper.working([piece.affect for piece in pieces], emphasis, partial(_wording, pieces))
            words = nouns(parsed.sentences, self.lexicon), unknown_words(grounded, self.lexicon)
            proof = Proof(tuple(evidence), emphasis, (), attributed.judgements, attributed.ascriptions, *words)
            proof = replace(proof, acts=acts, codings=coded.codings, **working._asdict())
        result = Result(
            text=text,
            status="ok",
            **figures._asdict(),
            corrections=parsed.tidied.corrections,
            assertions=grounded.assertions,
            events=grounded.events,
            aspects=attributed.aspects,
            feelings=attributed.feelings,
            acts=tuple(act.term for act in acts),
            codes=coded.codes,
            question=context.question or None,
            knowledge=self.assets.digest,
            proof=proof,
        )
        named = any(feeling.character or feeling.toward for feeling in result.feelings)
        return Cast(self.knowledge.graph).settle(result) if named and not context.in_document else result

    def blank(self, text: str, status: Status, error: str | None = None, *, proofs: bool = False) -> Result:
        """The result for a text that could not be analysed."""
        proof = NO_PROOF if proofs else None
        return Result(text=str(text), status=status, error=error, knowledge=self.assets.digest, proof=proof)


def _wording(pieces: Sequence[Piece], at: int) -> Wording:
    mention, rules = pieces[at].mention, [step.rule for step in pieces[at].steps]
    return Wording.of(mention.concept, mention.affect, mention.alternatives, rules)


def _emphasis(sentences: Sequence[Sentence]) -> float:
    """Exclamation marks, capitals and stretching in the sentence that has most of them, squeezed into 0..1."""
    signs = max(map(_signs_of_emphasis, sentences), default=0)
    return round(signs / (signs + 1.5), 4)


def _signs_of_emphasis(sentence: Sentence) -> int:
    loud = sum(not word.marks.isdisjoint(("capitals", "stretched")) for word in sentence.words if word.marks)
    return min(sentence.ending.count("!"), 3) + min(loud, 3)
