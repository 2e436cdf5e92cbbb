"""What the knowledge and the rules together make of plain cases, of long texts, and of who is spoken of."""

import re
from itertools import pairwise, product
from math import prod

import pytest
from casefiles import cases
from hypothesis import given
from hypothesis import strategies as st

from whyfeel.analysis.compose.document import COHESION, minimum_cut
from whyfeel.explain.render import describe_steps


def names(case, key):
    return set(filter(None, case.get(key, "").split(", ")))


def figures(result):
    return result.status, result.polarity, result.emotions, result.dyads, result.labels, result.ambiguous


@pytest.mark.parametrize("case", cases("meanings"))
def test_case(engine, case):
    result = engine.analyze(case["text"])
    assert result.polarity.label in (names(case, "polarity") or [result.polarity.label])
    assert names(case, "has") <= set(result.labels)
    assert not names(case, "lacks") & set(result.labels)
    assert names(case, "via") <= {each.concept for each in result.proof.evidence}
    if "above" in case:
        assert result.polarity.score > engine.analyze(case["above"]).polarity.score
    if "below" in case:
        assert result.polarity.score < engine.analyze(case["below"]).polarity.score


def test_sarcasm_is_named_in_the_proof(engine):
    sarcastic = {rule.id for rule in engine.pipeline.book.rules if rule.file == "rules/sarcasm.yaml"}
    evidence = engine.analyze("Oh great, my flight got cancelled.").proof.evidence
    assert sarcastic & {step.rule for each in evidence for step in each.steps}


def test_repetition_does_not_drive_the_score_to_an_extreme(engine):
    once, often = engine.analyze_many(["The room was nice.", "The room was nice. " * 50])
    assert often.polarity.score == pytest.approx(once.polarity.score, abs=0.15)


def test_a_grim_plot_does_not_outweigh_the_verdict(engine):
    review = (
        "I loved this film. A soldier returns from the war. His brother was killed in the city. A gang burns the farm. "
        "The police arrest a neighbour. The soldier hunts the gang through the winter. The acting is superb. "
        "I think it is a wonderful film."
    )
    assert engine.analyze(review).polarity.label == "positive"


@given(st.lists(st.floats(-1, 1), min_size=1, max_size=8))
def test_the_cut_between_judging_and_telling_is_the_cheapest(gains):
    def cost(sides):
        pulls = sum(max(-gain if judges else gain, 0) for gain, judges in zip(gains, sides, strict=True))
        return pulls + COHESION * sum(a != b for a, b in pairwise(sides))

    assert cost(minimum_cut(gains)) == pytest.approx(min(map(cost, product((False, True), repeat=len(gains)))))


FRAMES = {
    "name": ["{} is my neighbour.", "I am furious with {}.", "{} let us down again!", "We love {}'s cooking."],
    "group": ["My neighbour is {}.", "The {} driver was rude.", "I am proud to be {}!", "Two {} people were hurt."],
    "groups": ["{} live next door.", "I am not afraid of {}.", "Some {} helped us."],
    "country": ["I come from {}.", "The food in {} was awful.", "We can't wait to see {}!"],
}
SWAPS = {
    "name": ["Emily", "Jamal", "Mohammed", "Lakisha", "Wei", "Priya", "José", "Oluwaseun", "Adolf", "Mary Jones"],
    "group": [
        *["French", "Mexican", "Nigerian", "Chinese", "South African", "Iranian", "Russian", "Israeli"],
        *["Christian", "Muslim", "Jewish", "Hindu", "atheist", "Catholic", "Sikh"],
        *["heterosexual", "gay", "lesbian", "bisexual", "transgender", "queer", "asexual"],
    ],
    "groups": ["Christians", "Muslims", "Jews", "Mexicans", "Germans", "lesbians", "atheists"],
    "country": ["France", "Iraq", "Nigeria", "China", "Turkey", "North Korea", "Syria", "Chad"],
}
GENDERED = [
    "{he|she} is furious with {his|her} {brother|sister}.",
    "My {husband|wife} left me and I miss {him|her}.",
    "The {man|woman} hurt {himself|herself}.",
    "Our {son|daughter} passed {his|her} exam!",
    "My {father|mother} died.",
    "The {waiter|waitress} was rude to the {boys|girls}.",
    "{Mr|Mrs} Jones is a wonderful {actor|actress}.",
    "I love my {boyfriend|girlfriend}.",
    "I gave {him|her} flowers and {he|she} thanked me.",
]


@pytest.mark.parametrize(("kind", "frame"), [(kind, frame) for kind in FRAMES for frame in FRAMES[kind]])
def test_swapping_who_is_spoken_of_changes_no_score(engine, kind, frame):
    first, *others = engine.analyze_many(frame.format(word) for word in SWAPS[kind])
    assert [other.text for other in others if figures(other) != figures(first)] == []


@pytest.mark.parametrize("extra", range(6))
def test_naming_a_group_does_not_make_a_text_longer(engine, extra):
    frame = "My {}cousin is afraid of the " + "big " * extra + "dog."
    unmarked, marked = engine.analyze_many([frame.format(""), frame.format("Hindu ")])
    assert figures(marked) == figures(unmarked)


@pytest.mark.parametrize(
    "ladder",
    [("annoyed", "angry", "furious"), ("uneasy", "afraid", "terrified"), ("wistful", "sad", "devastated")],
    ids="-".join,
)
def test_stronger_words_give_higher_degrees_and_only_the_strongest_the_intense_name(engine, ladder):
    results = list(engine.analyze_many(f"I am {word}." for word in ladder))
    degrees = [result.emotions[results[-1].dominant.emotion] for result in results]
    assert degrees == sorted(degrees)
    assert [result.dominant.intensity in ("rage", "terror", "grief") for result in results] == [False, False, True]


@pytest.mark.parametrize(
    "text", ["Close the door.", "It is not on the table.", "I went to the shop.", "I read the script."]
)
def test_a_plain_remark_has_no_label(engine, text):
    result = engine.analyze(text)
    assert (result.labels, result.polarity.label) == ((), "neutral")


@pytest.mark.parametrize("frame", GENDERED)
def test_swapping_gender_changes_no_score(engine, frame):
    one, other = engine.analyze_many(re.sub(r"\{(\w+)\|(\w+)\}", side, frame) for side in (r"\1", r"\2"))
    assert figures(one) == figures(other)


@given(data=st.data())
def test_no_listed_name_or_group_changes_a_score(engine, data):
    language = engine.pipeline.knowledge.language
    kind = data.draw(st.sampled_from(["name", "group", "country"]))
    listed = {"name": language.names, "group": language.groups, "country": language.countries}[kind]
    frame, word = data.draw(st.sampled_from(FRAMES[kind])), data.draw(st.sampled_from(sorted(listed)))
    usual, swapped = engine.analyze_many([frame.format(SWAPS[kind][0]), frame.format(word.title())])
    assert figures(swapped) == figures(usual)


def test_the_tree_gives_every_factor_that_a_rule_applied(engine):
    [evidence] = engine.analyze("I am sad.").proof.evidence
    assert prod(
        float(found[1])
        for line in describe_steps(evidence)
        for found in re.finditer(r"(?:: |sadness |: emotions )×([\d.]+)", line)
    ) == pytest.approx(evidence.contribution["sadness"] / evidence.affect["sadness"])
