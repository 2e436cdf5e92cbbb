"""A goal's figure, day or grade against the outcome's."""

from itertools import product

from whyfeel.analysis.infer.goal_pairs import Pair, Verdict
from whyfeel.analysis.infer.quantities import Quantity
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import Word
from whyfeel.core.facts import term

USUAL_SPREAD = 1.25
"""What is usual is not missed by less than this factor."""
OLDEST = 100
EARLIEST, NOON = 7, 12
"""A smaller hour, set against one late in the morning, is in the afternoon."""
EXCESS = 3
"""So many times the number of things asked for may be a windfall or a mistake. Its cube is a mistake."""


def by_order(pair: Pair) -> Verdict | None:
    """A better grade will do, and so will an earlier day where the day was promised rather than chosen."""
    scene, units = pair.scene, pair.scene.language.units
    for name, order in units.orders.items() if not pair.denied and pair.goal.kind != "custom" else ():
        asked, came = ([w for w in side.words if _is_in(scene, w, order)] for side in (pair.goal, pair.outcome))
        if not asked or not came or not (pair.bears_on_it and pair.outcome.adjacent):
            continue
        needed = pair.goal.kind == "promise" or pair.goal.frame.head.lemma in scene.language.clauses.needs
        if name == "soonness" and not (needed and any(w.form in ("it", "them") for w in pair.outcome.words)):
            continue  # in "I ordered it today", today dates the order
        ahead = order.index(asked[0].form) - order.index(came[0].form)
        if name not in units.cycles:
            return (1 if ahead >= 0 else -1), asked[0], came[0]
        early = ahead % len(order) <= len(order) // 3
        chosen = pair.goal.kind == "goal" and _before(scene, asked[0]) not in units.at_most
        chosen &= pair.goal.frame.head.lemma not in scene.language.clauses.forecasts
        return (1 if not ahead or (early and not chosen) else -1), asked[0], came[0]
    return None


def _is_in(scene: Scene, word: Word, order: list[str]) -> bool:
    """A letter is a grade only after its article. "May" as a helper is no month, and "at first" no rank."""
    named = word.form in order and word.tag != "MD" and _before(scene, word) != "at"
    return named and (len(word.form) > 1 or _before(scene, word) == "a")


def _before(scene: Scene, word: Word) -> str:
    return scene.sentence(word).words[word.i - 1].form if word.i else ""


def by_amount(valuer: Valuing, pair: Pair) -> Verdict | None:
    scene, units = valuer.scene, valuer.scene.language.units
    if free := [word for word in pair.goal.words if word.form in scene.language.clauses.gratuities]:
        sums = [each for each in _amounts(scene, pair.outcome.words) if each.dimension == "money" and each.value]
        if sums and pair.outcome.adjacent and (pair.bears_on_it or pair.verb in units.paying) and not pair.denied:
            return -1, free[0], sums[0].words[0]
    for asked, came in product(*(_amounts(scene, side.words) for side in (pair.goal, pair.outcome))):
        stands_in = (
            came.said == "one" and _before(scene, asked.words[0]) in units.labels
        )  # "a size 12, and they had one"
        if stands_in or not _are_comparable(pair, asked, came):
            continue
        unit = units.convert(1, asked.words[-1].lemma) if not came.dimension else None  # "three days, and took ten"
        value = came.value * (unit[0] if unit else 1)
        if _is_a_time(scene, came) and value < EARLIEST and EARLIEST + 2 < asked.value <= NOON:
            value += NOON
        way = _more_is_better(valuer, pair, asked, timed=_is_a_time(scene, came))
        if pair.goal.kind == "custom" and (not way or 1 / USUAL_SPREAD < value / (asked.value or 1) < USUAL_SPREAD):
            return None
        if asked.counted and value > EXCESS * asked.value:
            return (-1, asked.words[0], came.words[0]) if value > EXCESS**3 * asked.value else None
        more = (value > asked.value) - (value < asked.value)
        return (more * way or -1) if more else 1, asked.words[0], came.words[0]
    return None


def _amounts(scene: Scene, words: list[Word]) -> list[Quantity]:
    """Without the "one" of "the blue one"."""
    found = (each for each in scene.quantities(scene.sentence(words[0])) if each.words[0] in words) if words else ()
    found = (each for each in found if each.words[0].form != "a" or each.words[-1].dep != "compound")
    return [each for each in found if each.said != "one" or not scene.below(each.words[0], "det", "amod", "prep")]


def _is_a_time(scene: Scene, amount: Quantity) -> bool:
    """On the clock, or as an age: "by nine", "at sixty"."""
    bare, first = not (amount.dimension or amount.counted) and amount.value < OLDEST, amount.words[0]
    before = _before(scene, first)
    is_a_sum = before == "for" and amount.value > NOON
    return bare and not is_a_sum and (":" in first.form or before in scene.language.units.clock)


def _are_comparable(pair: Pair, asked: Quantity, came: Quantity) -> bool:
    scene, units, kind = pair.scene, pair.scene.language.units, pair.goal.kind
    if came.dimension not in (asked.dimension, "") and (asked.dimension or came.dimension != "money"):
        return False
    timed = [_is_a_time(scene, each) for each in (asked, came)]
    if kind == "deadline" or timed[1]:
        if all(timed) and asked.value == came.value and kind != "deadline":
            return True
        arrives = pair.verb in scene.language.clauses.arrivals | units.finishing
        arrives |= kind != "deadline" and pair.outcome.adjacent and pair.outcome.frame.time == "past"
        return all(timed) and (arrives or (pair.repeats and kind == "goal" and not pair.refused))
    again = kind == "goal" and pair.verb == pair.goal.frame.head.lemma != "be"  # "he chose 4, she chose 3"
    verbs = {pair.verb, *(word.lemma for word in pair.outcome.words if word.pos == "v")}
    buying = verbs & scene.language.clauses.purchases
    if buying - {"pay"} or (buying and (asked.counted or not came.dimension)) or again:
        return False
    if came.dimension == "money" and pair.goal.edge.subject == "pay for/v":
        return False  # what is paid for is a thing, and no price
    if asked.counted and came.counted and pair.key(asked.counted) != pair.key(came.counted):
        return False
    elliptical = not came.dimension and not came.counted and pair.outcome.adjacent
    if kind in ("claim", "custom", "standard"):
        ours = pair.outcome.frame.subject and scene.is_writer(pair.outcome.frame.subject)
        return bool(elliptical or pair.repeats or pair.same_subject or pair.shared or (ours and pair.outcome.adjacent))
    return pair.bears_on_it or elliptical or (bool(came.dimension) and pair.outcome.adjacent)


def _more_is_better(valuer: Valuing, pair: Pair, asked: Quantity, *, timed: bool) -> int:
    """0 where only the amount asked for will do."""
    scene, units, goal, frame = valuer.scene, valuer.scene.language.units, pair.goal, pair.outcome.frame
    words, before = goal.words + pair.outcome.words, _before(scene, asked.words[0])
    lemmas = {term(goal.edge.subject), pair.verb, *(word.lemma for word in words)}
    after = scene.sentence(asked.words[-1]).words[asked.words[-1].i + 1 :][:1]
    named = before in units.labels or any(word.form in units.labels for word in after)  # "gate 9", "a 12 gauge"
    if before in units.at_least:
        return 1
    if goal.kind in ("ceiling", "deadline") or before in units.at_most or timed:
        return 0 if named else -1
    if lemmas & (units.lasting | units.earning):
        return 1
    nouns = [*words, *filter(None, [goal.frame.subject])]
    worths = (valuer.worth(word) for word in nouns if word.pos == "n" and word not in asked.words)
    if sign := next((worth.sign for worth in worths if worth and worth.kind in ("good", "bad", "costly")), 0):
        return sign
    if asked.dimension in ("duration", "money") or (lemmas & units.paying and not asked.counted):
        paid = pair.verb == "pay" and (frame.passive or bool(frame.actor and not scene.is_writer(frame.actor)))
        return 1 if (pair.received and pair.verb not in units.paying) or paid else -1
    exact = named or goal.kind == "custom" or (asked.dimension == "length" and not lemmas & units.covering)
    return 0 if exact or (lemmas & units.labels and before != "for") else 1
