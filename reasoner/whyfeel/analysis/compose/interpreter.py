"""Runs every rule, in order, over the concepts that a text mentions."""

from collections import defaultdict
from collections.abc import Iterator

from whyfeel.analysis.compose.document import add_text_features, length_features
from whyfeel.analysis.compose.features import (
    OF_ONE_WORD,
    OF_PLACE,
    VIVID,
    affect_features,
    clause_features,
    sentence_features,
    strongest_emotion,
    word_features,
)
from whyfeel.analysis.compose.overruling import OVERRULED, mark_overruled
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.compose.rule import Rule
from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.analysis.compose.speech import introduces_a_speech, is_a_speech_tag
from whyfeel.analysis.compose.utmost import unsurpassed
from whyfeel.analysis.ground.grounder import Grounded, Mention
from whyfeel.analysis.parse.paths import named_paths
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.affect import SET_ASIDE, Affect
from whyfeel.core.proof import Step
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.retired import retired

Cue = tuple[int, ...]

PREVIOUS_SENTENCE = "previous sentence"
READ_BY_THE_ENCODER = ("rules/degree.yaml", "rules/shifters.yaml", "rules/negation.yaml")


class Interpreter:
    def __init__(self, book: RuleBook, lexicon: Lexicon) -> None:
        self.book, self.lexicon = book, lexicon
        asks = (r.id for r in book.rules if not OF_PLACE.keys().isdisjoint(r.target.required | r.target.barred))
        self._first_of_text = next(asks, None)
        read = max((at for at, rule in enumerate(book.rules) if rule.file in READ_BY_THE_ENCODER), default=-1)
        joins = (r.id for at, r in enumerate(book.rules) if at > read or "recognised" in r.target.required)
        self._first_of_recognised = next(joins, None)
        overruling = (rule.id for rule in book.rules if OVERRULED in rule.target.required)
        self._prepared_for = {self._first_of_recognised, self._first_of_text, *overruling}
        self._places = {rule.id: at for at, rule in enumerate(book.rules)}
        self._always = {at for at, rule in enumerate(book.rules) if not rule.cues or rule.id in self._prepared_for}
        """The places of the rules that have a turn even in a text with no cue."""

    def compose(self, grounded: Grounded) -> list[Piece]:
        run = _Run(self, grounded)
        # `check` takes a rule out of the book and leaves its cues in the grounder.
        for at in sorted(self._always.union([self._places[cued] for cued in run.cues if cued in self._places])):
            rule = self.book.rules[at]
            if rule.id in self._prepared_for:
                self._prepare(run, rule)
            if rule.cues:
                for number, cue in run.cues.get(rule.id, ()):
                    run.apply_at(rule, number, cue)
            elif rule.evoke:
                for number, sentence in enumerate(grounded.sentences):
                    if rule.sentence.passes(run.moods[number]):
                        run.apply_at(rule, number, (next((w.i for w in sentence.words if w.tag), 0),))
            elif rule.target.required <= run.seen:
                run.apply_everywhere(rule)
        return [piece for row in run.pieces for piece in row]

    def _prepare(self, run: "_Run", rule: Rule) -> None:
        if rule.id == self._first_of_recognised:
            # The encoder has read the clause's "very" and "not", so the rules for those must not count them again.
            run.add_recognised()
        if OVERRULED in rule.target.required:
            run.mark_overruled()
        if rule.id == self._first_of_text:
            # As late as can be, so that "good" and "not good" are not taken for a repetition.
            add_text_features(run.sentences, run.pieces)
            run.seen.update(*(piece.features for row in run.pieces for piece in row))


class _Run:
    """The rules at work on one text."""

    def __init__(self, interpreter: Interpreter, grounded: Grounded) -> None:
        self.lexicon, self.sentences = interpreter.lexicon, grounded.sentences
        self.moods = [sentence_features(sentence) for sentence in self.sentences]
        self.utmost = [unsurpassed(sentence, self.lexicon) for sentence in self.sentences]
        self.of_text = length_features(self.sentences)
        if all(strongest_emotion(mention.affect) < VIVID for mention in grounded.mentions):
            self.of_text.add("understated")
        self.pieces: list[list[Piece]] = [[] for _ in self.sentences]
        self.seen: set[str] = set()
        """Every feature that some piece has had. Most rules need one that none has."""
        self._recognised = [mention for mention in grounded.mentions if mention.recognition]
        for mention in grounded.mentions:
            if not mention.recognition:
                self._add(mention)
        self.cues: dict[str, list[tuple[int, Cue]]] = defaultdict(list)
        for number, matcher in enumerate(grounded.matchers):
            if not (matches := matcher.find(interpreter.book.cues)):
                continue
            matches.sort(key=lambda m: (m.value[1], -len(m.words)))
            phrases = [set(piece.mention.words) for piece in self.pieces[number] if _is_phrase(piece)]
            taken: dict[str, set[int]] = defaultdict(set)
            for (rule, is_cue), words, _ in matches:
                # The "not" of "can not wait" belongs to that phrase, and is no cue.
                inside = phrases and any(p.issuperset(words) and len(p) > len(words) for p in phrases)
                if is_cue and not inside and taken[rule].isdisjoint(words):
                    self.cues[rule].append((number, words))
                taken[rule].update(words)

    def add_recognised(self) -> None:
        for mention in self._recognised:
            self._add(mention)

    def mark_overruled(self) -> None:
        for number in {mention.sentence for mention in self._recognised}:
            mark_overruled(self.pieces[number], self.sentences[number])
            self.seen.add(OVERRULED)

    def _add(self, mention: Mention) -> Piece:
        features = word_features(mention, self.sentences[mention.sentence], self.lexicon)
        if mention.recognition:
            features -= OF_ONE_WORD
        features.update(self.moods[mention.sentence], self.of_text, affect_features(mention.affect))
        if "question" in features and introduces_a_speech(self.sentences[mention.sentence].words, mention.head):
            features.remove("question")
        if "past" in features and is_a_speech_tag(self.sentences, mention.sentence, mention.head):
            features.add("speech tag")
        if mention.head in self.utmost[mention.sentence]:
            features.add("unsurpassed")
        features |= mention.marks
        piece = Piece(mention, mention.affect, features)
        for step in mention.steps:
            piece.take(step)
        self.pieces[mention.sentence].append(piece)
        self.seen |= piece.features
        return piece

    def apply_everywhere(self, rule: Rule) -> None:
        required, barred = rule.target
        for row in self.pieces:
            for piece in row:
                if not (required <= piece.features and barred.isdisjoint(piece.features)):
                    continue
                if rule.sentence.passes(piece.features) and self._accompanied(rule, piece.mention.sentence, piece):
                    self._change(rule, piece, "")

    def apply_at(self, rule: Rule, number: int, cue: Cue) -> None:
        if not rule.evoke and not self._may_find_a_target(rule, number):
            return
        if not self._cue_holds(rule, number, cue):
            return
        words = self.sentences[number].words
        said, places = " ".join([words[i].plain for i in cue]) if rule.cues else "", set(cue)
        own = [piece for piece in self.pieces[number] if places.issuperset(piece.mention.words)]
        # An inference drawn from the cue's own verb is outside its scope: "they said no" is an event, and no hearsay.
        spared = own + [d for d in self.pieces[number] if d.mention.head in places and "inferred" in d.features]
        spared = [] if rule.cue_is == "target" else spared
        reached = [d for d in self._reached(rule, rule.reach, number, cue) if d not in spared]
        if not (reached or own or rule.evoke):
            return
        if (rule.within or rule.missing) and not self._has_its_company(rule, number, cue, reached):
            return
        if rule.evoke:
            if not self._accompanied(rule, number, None):
                return
            piece = self._add(Mention(rule.evoke, number, cue, cue[0], self._evoked(rule.evoke)))
            piece.features = piece.features - {"situation", "event"} | {"evoked"}
            changed = [self._change(rule, piece, said)]
        else:
            targets = [d for d in reached if rule.target.passes(d.features) and self._accompanied(rule, number, d)]
            changed = [self._change(rule, d, said) for d in (self._first(targets) if rule.first_only else targets)]
        if rule.cue_is == "silent" and (any(changed) or not (rule.target.required or rule.beside)):
            for piece in own:
                piece.take(Step(rule.id, said, SET_ASIDE))

    def _may_find_a_target(self, rule: Rule, number: int) -> bool:
        """A quick test, before any path is followed."""
        return rule.target.required <= self.seen and (bool(self.pieces[number]) or rule.reach == PREVIOUS_SENTENCE)

    def _has_its_company(self, rule: Rule, number: int, cue: Cue, reached: list[Piece]) -> bool:
        """Whether what must be `beside` it is `within` its reach, and what must be `missing` is not."""
        within = self._reached(rule, rule.within, number, cue) if rule.within else reached
        words = [piece for piece in within if not piece.mention.recognition]  # rules ask these questions of words
        if rule.within and rule.beside and not any(rule.beside.passes(piece.features) for piece in words):
            return False
        return not (rule.missing and any(rule.missing.passes(piece.features) for piece in words))

    def _evoked(self, concept: str) -> Affect:
        """A retired situation has the affect that it had, until an edit gives it another."""
        if concept in retired().situations and concept not in self.lexicon.knowledge.user_figures:
            return retired().situations[concept]
        return self.lexicon.affect(concept)

    def _change(self, rule: Rule, piece: Piece, cue: str) -> bool:
        for step in piece.steps:
            if not piece.affect or step.rule == rule.id:
                return False
        piece.take(rule.step(cue, piece.sign))
        piece.features |= rule.mark
        self.seen |= piece.features
        piece.of_sentence |= bool(rule.evoke) and not rule.cues
        return bool(piece.mention.affect)

    def _cue_holds(self, rule: Rule, number: int, cue: Cue) -> bool:
        sentence = self.sentences[number]
        top = sentence.top(cue)
        if rule.role and top.dep not in rule.role:
            return False
        frame = sentence.frame_at[top.i]
        if rule.followed_by and not any(w.i > cue[-1] and w.form in rule.followed_by for w in sentence.clause(frame)):
            return False
        if rule.clause and not rule.clause.passes(clause_features(sentence, frame, self.lexicon)):
            return False
        if rule.position:
            spoken = [w.i for w in sentence.words if (w.kind != "mark" and "aside" not in w.marks) or w.i in cue]
            # A word that was split out of a hashtag is neither first nor last while others of that hashtag remain.
            typed = [w.i for w in sentence.words if w.start == sentence.words[cue[-1]].start and w.kind == "word"]
            whole = "hashtag" not in sentence.words[cue[-1]].marks or set(typed).issubset(cue)
            first, last = whole and cue[0] == spoken[0], whole and cue[-1] == spoken[-1]
            if not {"first": first, "last": last, "alone": first and last, "not first": not first}[rule.position]:
                return False
        return rule.sentence.passes(self.moods[number])

    def _reached(self, rule: Rule, name: str, number: int, cue: Cue) -> Iterator[Piece]:
        if name == PREVIOUS_SENTENCE:
            yield from self.pieces[number - 1] if number else ()
        elif name and self.pieces[number]:
            sentence = self.sentences[number]
            words = named_paths("reaches")[name].path.follow(sentence, sentence.top(cue), cue)
            near = {word.i for word in words if not rule.first_only or _is_central(sentence, word, words[0])}
            yield from (piece for piece in self.pieces[number] if not near.isdisjoint(piece.mention.words))

    def _first(self, targets: list[Piece]) -> Iterator[Piece]:
        """Up to the first clear target, with the noun that it qualifies and what is joined to it."""
        for at, piece in enumerate(targets):
            clear = "clear" in piece.features
            yield piece
            if clear:
                sentence = self.sentences[piece.mention.sentence]
                word = sentence.words[piece.mention.head]
                joined = {other.i for i in piece.mention.words for other in sentence.with_conjuncts(sentence.words[i])}
                joined |= {word.head} if word.dep in ("amod", "advmod", "compound") else set()
                preps = sentence.below(word, ("prep",)) if word.pos == "a" else ()
                joined |= {noun.i for prep in preps for noun in sentence.below(prep, ("pobj",))}
                yield from (other for other in targets[at + 1 :] if other.mention.head in joined)
                return

    def _accompanied(self, rule: Rule, number: int, target: Piece | None) -> bool:
        """Whether other evidence in this sentence or one beside it passes the rule's `beside` test."""
        if rule.beside is None:
            return True
        nearby = (
            piece
            for row in self.pieces[max(0, number - 1) : number + 2]
            for piece in row
            if not piece.mention.recognition
        )
        return any(piece is not target and rule.beside.passes(piece.features) for piece in nearby)


def _is_phrase(piece: Piece) -> bool:
    """The "not" that an inference has allowed for may still deny other words: "not quiet, comfortable or clean"."""
    mention = piece.mention
    return len(mention.words) > 1 and "negated" not in mention.marks and all(s.effect.scale for s in mention.steps)


def _is_central(sentence: Sentence, word: Word, first: Word) -> bool:
    """Whether a word is near the heart of a reach that starts at `first`: inside one phrase or clause of it at most."""
    above = (each for each in (word, *sentence.above(word)) if each.i > first.i)
    return sum(each.dep in ("prep", "relcl", "acl", "advcl", "ccomp") for each in above) < 2
