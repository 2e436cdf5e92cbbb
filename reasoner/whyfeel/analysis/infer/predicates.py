"""Finds a clause's predicate in the graph, with the thing that it acts on: "run out of" and the milk."""

from collections.abc import Iterator

from whyfeel.analysis.infer.facts import ATTITUDE, ON_OBJECT, ON_SUBJECT
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Word
from whyfeel.core.facts import Edge, term

ANY_AMOUNT = "amount"
"""In a predicate's name: "put amount on"."""
LONGEST_SPREAD = 8
"""How many words a predicate may span, as "take ... away" does."""


def of_clause(scene: Scene, frame: Frame, *, attitude: bool = False, measures: bool = False) -> Predication | None:
    """With `measures`, an amount may be what is acted on."""
    key = frame, attitude, measures
    if key not in scene.predications:
        head = frame.head
        read = head.kind == "word" and (frame.subject or frame.patient or head.pos == "v")
        if frame not in scene.readings:
            scene.readings[frame] = list(_readings(scene, frame)) if read else []
        found = None
        for name, words in scene.readings[frame]:
            if found := _of_reading(scene, frame, attitude, measures, name, words):
                break
        scene.predications[key] = found
    return scene.predications[key]


def _of_reading(
    scene: Scene, frame: Frame, attitude: bool, measures: bool, name: str, words: tuple[Word, ...]
) -> Predication | None:
    head, facts, lists = frame.head, scene.facts.own(name), scene.language.clauses
    if not (ATTITUDE in facts if attitude else ON_OBJECT in facts or ON_SUBJECT in facts):
        return None
    ends = scene.below(words[-1], "pobj", "pcomp") if len(words) > 1 else []
    ends = ends or [noun for preposition, noun in frame.places if preposition is words[-1]]
    if ends and words[-1].form == "out" and frame.patient and frame.head.i < frame.patient.i < words[-1].i:
        ends = []  # in "keeps the sea out of the village" it is the sea that is kept out
    theme = ends[0] if ends else _object(scene, frame, words, measures or attitude)
    if attitude and not theme:  # "the builder said March", "she voted against it"
        theme = next((each for each in scene.below(head, "npadvmod", "advmod", "advcl") if each.i > head.i), None)
    if theme and (edges := facts.get(ATTITUDE if attitude else ON_OBJECT)):
        actor = frame.actor if words[0] is head else frame.subject  # "was infested with"
        return Predication(_fitting(scene, edges, theme), head, words, theme, actor, frame.negators)
    leaves = theme and head.lemma in lists.departures and scene.is_writer(scene.sentence(theme).owner(theme) or theme)
    leaves = leaves and not (theme and theme.tag == "PRP" and any(each.form in lists.seats for each, _ in frame.places))
    alone = not theme or frame.passive or leaves or head.lemma in lists.endurances
    edges = facts.get(ON_SUBJECT) if alone and not ends and not attitude else None
    if edges and frame.subject and set(frame.complements) <= set(words):
        negators = [word for word in frame.negators if word not in words]  # "is no more"
        return Predication(_fitting(scene, edges, frame.subject), head, words, frame.subject, None, negators)
    return None


def _object(scene: Scene, frame: Frame, words: tuple[Word, ...], measures: bool) -> Word | None:
    head = frame.head
    for barred in scene.objects(head, scene.language.clauses.hindrances):
        if barred.pos == "v":
            return barred
    if frame.patient and frame.patient not in words and (measures or not _is_measure(scene, frame.patient)):
        return frame.patient
    clause = next((each for each in scene.below(head, "xcomp", "ccomp") if each.i > head.i), None)
    if clause and (clause in words or _is_a_feeling_reached(scene, clause)):  # "let the rain in"
        clause = scene.frame(clause).subject
    return clause if clause and clause.i > head.i else None


def _is_a_feeling_reached(scene: Scene, head: Word) -> bool:
    """The parser takes the end of "stung him to fury" for a clause, though it is he who is stung."""
    marked = head.dep == "ccomp" and any(each.tag == "TO" for each in scene.below(head, "aux"))
    return marked and scene.lexicon.names_a_feeling(f"{head.form}/n")


def of_word(scene: Scene, word: Word) -> Predication | None:
    """An effect that an adjective or a noun names: "prices are high", "fewer delays", "a drop in crime"."""
    if word.kind != "word" or scene.facts.first_words.isdisjoint((word.form, word.lemma)):
        return None
    if word.form in scene.language.clauses.degrees and (found := _of_degree(scene, word)):
        return found
    if word.form in scene.language.clauses.multiples:
        return _of_multiple(scene, word)
    if word.pos == "n":
        return _of_noun(scene, word)
    edges = scene.facts.own(f"{word.form}/a").get(ON_SUBJECT) or scene.facts.own(f"{word.lemma}/a").get(ON_SUBJECT)
    bearer = described(scene, word) if edges else None
    if bearer and (bearer.dep == "compound" or (word.dep != "amod" and _is_no_amount(scene, word))):
        return None  # "a low rent thriller"
    return Predication(edges[0], word, (word,), bearer, None, denying(scene, word)) if edges and bearer else None


def _is_no_amount(scene: Scene, word: Word) -> bool:
    """ "It is more of a suggestion", "it was more in your face", "the plane flew too high"."""
    verb = scene.frame(word).head
    moves = verb.pos == "v" and verb.lemma not in scene.language.clauses.links and not scene.frame(word).patient
    return moves or (word.form == "more" and bool(word.children)) or bool(scene.objects(word, frozenset(["of"])))


def _of_noun(scene: Scene, word: Word) -> Predication | None:
    frame, following = scene.frame(word), scene.sentence(word).words[word.i + 1 : word.i + 2]
    themes, edges = [], None
    for preposition in (each for each in following if each.dep == "prep"):  # "a cap on", whatever it hangs on
        edges = scene.facts.own(f"{word.lemma} {preposition.form}/n").get(ON_OBJECT)
        themes = scene.below(preposition, "pobj", "pcomp")
    if not edges and (edges := scene.facts.own(f"{word.lemma}/n").get(ON_OBJECT)):
        themes = scene.objects(word, scene.language.clauses.themes) + scene.below(word, "compound")[-1:]
    if not edges or not themes or themes[0].lemma == word.lemma:
        return None
    if any(" " in name and themes[0].form in term(name).split() for name in scene.names(word)[:1]) and scene.lean(word):
        return None  # an anxiety attack does no harm to anxiety
    denied = word in (frame.subject, frame.patient, *frame.complements) and frame.head.lemma in ("be", "have")
    negators = frame.negators if denied else [each for each in frame.negators if each.head == word.i]
    return Predication(edges[0], word, (word,), themes[0], None, negators)


def _of_multiple(scene: Scene, word: Word) -> Predication | None:
    """ "Half as many headaches", "twice the rent"."""
    after = scene.sentence(word).words[word.i + 1 : word.i + 5]
    edges = scene.facts.own(f"{word.form}/a").get(ON_SUBJECT)
    compares = after and (after[0].form == "as" or (word.dep == "predet" and word.form != "half"))
    noun = next((each for each in after if each.pos == "n"), None)
    return Predication(edges[0], word, (word,), noun, None, []) if edges and compares and noun else None


def _of_degree(scene: Scene, word: Word) -> Predication | None:
    """ "It crashes less", "the trains run more often", "we see less of them"."""
    frame, above, lists = scene.frame(word), scene.sentence(word).words[word.head], scene.language.clauses
    edges = scene.facts.own(f"{word.form}/a").get(ON_SUBJECT)
    beside = 0 < word.i - frame.head.i <= 2 and (above is frame.head or above.dep == "npadvmod")
    if not edges or not (beside or above.form in lists.frequencies) or frame.negators or frame.head.pos != "v":
        return None
    if not frame.subject:
        return None  # "sleep more" is advice
    if parts := scene.objects(word, frozenset(["of"])):
        had = frame.head.lemma in lists.takings | lists.attainments
        return Predication(edges[0], word, (word,), parts[0], None, []) if had else None
    return Predication(edges[0], word, (word,), frame.head, frame.actor, []) if frame.head.lemma != "be" else None


def described(scene: Scene, word: Word) -> Word | None:
    """The noun that an adjective is said of."""
    sentence, frame = scene.sentence(word), scene.frame(word)
    first = sentence.first_conjunct(word)
    head = sentence.words[first.head]
    if first.dep == "amod":
        return head if head.pos == "n" else None
    if first is frame.head:  # "left me wet", "came back dirty", "is broken"
        return (
            frame.subject
            if word.pos == "a" or (word.dep == "ccomp" and word.pos != "v") or (word.tag == "VBN" and not frame.actor)
            else None
        )
    # The tagger takes a rare adjective for a noun, but "is bendy" has no article.
    if first.dep in ("acomp", "oprd") or (first.dep == "attr" and (word.pos == "a" or not scene.below(word, "det"))):
        return frame.patient or frame.subject
    linked = head is frame.head and head.lemma in scene.language.clauses.links and not frame.patient
    bare = head.lemma == "be" and not frame.complements and not word.children  # "the heating is off"
    states = word.pos == "a" or bare or (head.lemma != "be" and (word.tag == "RBR" or word.form.endswith("er")))
    return frame.subject if linked and states and first.dep in ("advmod", "prt", "prep", "dobj") else None


def denying(scene: Scene, adjective: Word) -> list[Word]:
    """The negators that bear on an adjective. In "did not eat the cold soup" there are none."""
    frame = scene.frame(adjective)
    if scene.sentence(adjective).first_conjunct(adjective).dep == "amod" and frame.head.lemma not in ("be", "have"):
        return [word for word in frame.negators if word.head == adjective.head]
    inherited = frame.parent.negators if frame.parent and frame.head is adjective and frame.completes_parent else []
    return (frame.negators or inherited) + [each for each in scene.below(adjective, "advmod") if each.form == "less"]


def verb_of(scene: Scene, frame: Frame) -> str:
    """The parser may take the verb of a short sentence for a noun."""
    head = scene.meaning(frame.head) or frame.head
    return head.lemma if head.pos == "v" else scene.lexicon.lemma(head.form, "v", True)


def _readings(scene: Scene, frame: Frame) -> Iterator[tuple[str, tuple[Word, ...]]]:
    """The longest first."""
    head, sentence = frame.head, scene.sentence(frame.head)
    helpers = [(each, each.lemma) for each in sentence.below(head, HELPERS) if each.lemma in ("be", "get", "have")]
    verb = verb_of(scene, frame)
    for first, lemma in (*helpers[-1:], (head, verb)):
        if lemma not in scene.facts.predicates:
            continue
        following = sentence.words[first.i + 1 : first.i + LONGEST_SPREAD]
        present = {ANY_AMOUNT, lemma, *[word.form for word in following], *[word.lemma for word in following]}
        for name in scene.facts.predicates_among(lemma, present):
            words = _spelt(scene, name, first, following)
            if words and (first is head or _particles(scene, head) <= set(words)):
                yield f"{' '.join(name)}/v", words  # "has gone up" is not "has gone"
    # An unknown particle changes the sense: to cut in is not to cut.
    if head.pos != "a" and verb in scene.facts.first_words and not scene.below(head, "prt"):
        yield f"{verb}/v", (head,)


def _particles(scene: Scene, verb: Word) -> set[Word]:
    after = scene.below(verb, "prt", "advmod")
    return {word for word in after if word.dep == "prt" or word.form in scene.language.clauses.paths}


def _fitting(scene: Scene, edges: list[Edge], theme: Word) -> Edge:
    """A verb may do one thing to people and another to things: prices fall, and so do tyrants."""
    if len(edges) == 1 or not edges[0].source.startswith("kb/"):
        return edges[0]
    somebody = scene.is_somebody(theme) or bool(scene.about(theme, "HasTie"))
    return next((edge for edge in edges if (term(edge.object) in scene.facts.on_people) == somebody), edges[0])


def _spelt(scene: Scene, name: list[str], first: Word, following: list[Word]) -> tuple[Word, ...]:
    found, rest = [first], iter(following)
    for part in name[1:]:
        word = next((each for each in rest if _spells(scene, part, each)), None)
        if not word:
            return ()
        found.append(word)
    places = {word.i for word in found}
    bound = all(word.head in places or word.i - 1 in places or word.i == first.head for word in found[1:])
    attached = any(word.head == first.i or word.i == first.head or word.i - 1 == first.i for word in found[1:])
    last = found[-1]
    qualifies = last.dep in ("amod", "compound") and last.head > last.i and found[-2].tag == "DT"  # "in the past year"
    hyphened = last.i > first.i + 2 and scene.sentence(last).words[last.i - 1].form == "-"  # "is no make-up"
    return tuple(found) if bound and attached and not (qualifies or hyphened) else ()


def _spells(scene: Scene, part: str, word: Word) -> bool:
    if part == ANY_AMOUNT:
        return word.dep != "nummod" and (_is_measure(scene, word) or word.lemma in scene.language.units.scales)
    return part in (word.form, word.lemma)


def _is_measure(scene: Scene, word: Word | None) -> bool:
    """In "prices rose ten percent" nothing is done to the percent."""
    if word is None or scene.below(word, "poss", "compound") or scene.objects(word, frozenset(["of"])):
        return False
    return word.kind == "number" or word.lemma in scene.language.units.measures
