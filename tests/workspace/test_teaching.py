"""Sentences as an expert would say them become wordings and facts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import Lesson, Refused
from whyfeel.explain.tries import try_on
from whyfeel.knowledge.classes import classes_of, members
from whyfeel.workspace import changes as c
from whyfeel.workspace.notation import as_shown, in_notation


@pytest.fixture(scope="module")
def draft(engine):
    return engine.edits.draft()


def taught(engine, text):
    """Whether the text's proof uses a wording of an edit."""
    wordings = {each[:2] for each in engine.pipeline.knowledge.overlay.phrasings}
    pieces = engine.analyze(text).proof.evidence
    return any((each.concept, each.phrasing) in wordings and each.contribution for each in pieces)


@pytest.mark.parametrize(
    ("sentence", "wording"),
    [
        ("any crop fails", "<crop> fail"),
        ("(any crop) fail", "<crop> fail"),
        ("<crop> wilts", "<crop> wilt"),
        ("the locusts ate the barley", "locust eat barley"),
        ("Our barley was eaten by locusts last night.", "locust eat barley"),
        ("biopsy was negative", "biopsy negative"),
        ("The cows didn't calve.", "cow not calve"),
        ("I was fired.", "fire me"),
        ("The ewe lost her lamb on Sunday.", "ewe lose lamb"),
        ("Karen shouted at the vet.", "shout at vet"),
        ("The herd tested positive for TB.", "herd test positive for tb"),
        ("The blorts glorped my barley.", "blort glorp barley"),
        ("When the river rose, the barn flooded.", "barn flood"),
    ],
)
def test_a_sentence_is_read_as_its_telling_words(draft, sentence, wording):
    assert [each.wording for each in draft.sentences.read(sentence)] == [wording]


LESSONS = {
    "the locusts ate the barley": (
        ["Locusts ate our barley.", "The barley was eaten by locusts.", "A locust is eating the spring barley."],
        ["The barley ate the locusts.", "The locusts were eaten by starlings.", "The locusts ate the wheat."],
    ),
    "biopsy was negative": (["The biopsy is negative.", "Her biopsy came back negative."], ["The biopsy is positive."]),
    "any crop fails": (["The cotton failed.", "Our wheat is failing."], ["The brakes failed."]),
    "The dairy cut the milk price.": (["The milk price was cut by the dairy."], ["The dairy cut the cheese."]),
    "The blorts glorped my barley.": (["A blort is glorping the barley."], []),
}


@pytest.mark.parametrize("way", ["lesson", "name", "wording"])
def test_every_way_in_generalises_over_tense_articles_and_voice(editing, way):
    write = {
        "lesson": lambda draft, text: Lesson(text, "fear").changes(draft),
        "name": lambda draft, text: draft.add(text, "Evokes", "fear"),
        "wording": lambda draft, text: draft.add("calamity", "SaidAs", text),
    }[way]
    editing.edits.commit(change for text in LESSONS for change in write(editing.edits.draft(), text))
    for matched, unmatched in LESSONS.values():
        assert [text for text in (*matched, *unmatched) if taught(editing, text)] == matched
    assert "fear" in editing.analyze("Locusts ate our barley.").labels
    assert "fear" not in editing.analyze("Locusts did not eat our barley.").labels


def test_a_word_is_widened_kept_or_left_out(editing):
    sentence = "The locusts ate the barley in the top field."
    editing.edits.teach(Lesson(sentence, kind="loss", widen={"barley": "crop"}, ignore=["field"]))
    assert taught(editing, "Locusts are eating the cotton.") and not taught(editing, "Locusts ate the curtains.")
    assert "sadness" in editing.analyze("Locusts ate our wheat.").labels
    [reading] = Lesson("The ewe lambed on Sunday.", keep=["on", "Sunday"]).readings(editing.edits.draft())
    assert reading.wording == "ewe lamb on sunday"


def test_a_second_lesson_corrects_the_first_and_outranks_inference(editing):
    editing.edits.teach(Lesson("The tumour shrank.", kind="setback"))
    assert editing.analyze("My tumour shrank.").polarity.label == "negative"
    editing.edits.teach(Lesson("A tumour shrinks.", "anger"))
    editing.edits.teach(Lesson("Her tumour shrank.", "trust"))
    assert len(editing.pipeline.knowledge.overlay.situations) == 1
    assert editing.analyze("My tumour shrank.").labels[0] == "trust"


def test_a_lesson_reaches_other_words_only_if_asked(editing):
    other = "The dairy docked our monthly payment."
    for alike in (False, True):
        editing.edits.teach(Lesson("The dairy docked our monthly cheque.", "anger", alike=alike))
        assert ("edit" in str(editing.analyze(other).proof.evidence)) == alike


def test_a_class_matches_each_member_that_it_lists(engine):
    lexicon = engine.pipeline.lexicon
    assert {"cotton", "barley"} <= set(members("crop", lexicon, 100)) and "crop" in classes_of("cotton", lexicon)
    for name in ("crop", "pet", "tool"):
        assert all(name in classes_of(member, lexicon) for member in members(name, lexicon, 50))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<cropp> wilts", "no class called “cropp”.*Did you mean crop"),
        ("(any cropp) wilt", "no class called “cropp”"),
        ("any cropp wilts", "no class called “cropp”"),
        ("<crop wilts", "bracket that is not closed"),
        ("<someone> <something>", "no word of its own"),
        ("@support ignores me", "Handles and links"),
    ],
)
def test_a_wording_that_can_match_nothing_is_refused(draft, text, words):
    ways = (lambda: draft.add("loss", "SaidAs", text), lambda: draft.add(text, "Evokes", "fear"))
    for write in (*ways, lambda: Lesson(text, "fear").changes(draft)):
        with pytest.raises(Refused, match=words):
            write()


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        (Lesson("The barn flooded."), "Say what the sentences mean"),
        (Lesson("?!", "fear"), "no words|could match"),
        (Lesson("the", "fear"), "could match"),
        (Lesson("The barn flooded.", "fear", widen={"barn": "crop"}), "not known as a kind of crop"),
        (Lesson("The barn flooded.", "fear", ignore=["shed"]), "no word “shed”"),
        (Lesson("The barn flooded.", kind="setbak"), "The nearest: setback"),
        (Lesson("The very big dog " * 8, "fear"), "has 32 words"),
        (Lesson("Cows moo.", fact=True), "could not be read as a fact"),
    ],
)
def test_a_lesson_that_cannot_be_learnt_says_why(draft, lesson, words):
    with pytest.raises(Refused, match=words):
        lesson.changes(draft)


def test_set_phrases_stay_phrases(draft):
    for name in ("zorb fever", "running zorbs", "i can't even", "a bit of a zorb"):
        assert not any(isinstance(each, c.SetSituation) for each in draft.add(name, "Evokes", "fear")), name


def test_every_shipped_wording_can_be_typed_back_as_it_is_shown(engine):
    lexicon = engine.pipeline.lexicon
    wordings = [each.text for each in engine.pipeline.knowledge.shipped.phrasings if "<" in each.text][::40]
    assert wordings and [text for text in wordings if in_notation(as_shown(text), lexicon) != text] == []


@pytest.mark.parametrize(
    ("sentence", "facts"),
    [
        ("A dibber is for planting.", ["dibber/n UsedFor plant/v"]),
        ("A drench prevents worms. Ergot causes lameness.", ["drench/n Prevents worm/n", "ergot/n Causes lameness/n"]),
        ("Shearing should take at most two hours.", ["shearing/n ShouldTake 2 hour/n"]),
        ("A bale should cost at most £45.", ["bale/n AtMost £45/n"]),
        ("A fleece should be between 2 and 5 kg.", ["fleece/n AtLeast 2 kg/n", "fleece/n AtMost 5 kg/n"]),
        ("Bailiffs are against us.", ["bailiff/n HasTie opponent/a"]),
        ("Voles are pests.", ["vole/n IsA pest/n"]),
        ("Silage should not be orange.", ["silage/n ShouldNotBe orange/a"]),
    ],
)
def test_a_fact_is_read_from_its_sentence(draft, sentence, facts):
    edges = [each for each in Lesson(sentence, fact=True).changes(draft) if isinstance(each, c.AddEdge)]
    assert [f"{each.subject} {each.relation} {each.object}" for each in edges] == facts


FACTS = {
    "Milking should take at most 2 hours.": ("The milking took five hours.", "negative"),
    "A battery should last 20 minutes.": ("The battery lasted half an hour.", "neutral"),
    "A zorbcoat prevents disease.": ("We ran out of zorbcoat.", "negative"),
    "A dibber is for planting.": ("The dibber does not plant.", "negative"),
    "A surveyor is against us.": ("The surveyor won the prize.", "negative"),
}


def test_inference_uses_the_facts_that_are_taught(editing):
    editing.edits.teach(Lesson(" ".join(FACTS), fact=True))
    for text, polarity in FACTS.values():
        result = editing.analyze(text)
        assert result.polarity.label == polarity, text
        assert polarity == "neutral" or "edit 1" in str(result.proof.evidence), text


@pytest.mark.parametrize(
    ("statement", "words"),
    [(("milking", "ShouldTake", "5 kg"), "a length of time"), (("vet", "HasTie", "pal"), "ally, dear, opponent")],
)
def test_an_object_that_inference_could_not_use_is_refused(draft, statement, words):
    with pytest.raises(Refused, match=words):
        draft.add(*statement)


PIECES = (
    "the",
    "any",
    "dog",
    "<crop>",
    "(any",
    "was",
    "ate",
    "not",
    "by",
    ".",
    ",",
    "me",
    "£2",
    "should be",
    "/",
    "🎉",
)


@given(st.lists(st.sampled_from(PIECES), max_size=6), st.booleans())
def test_any_words_are_learnt_or_refused(draft, words, fact):
    try:
        assert Lesson(" ".join(words), None if fact else "fear", fact=fact).changes(draft)
    except Refused as refusal:
        assert refusal.problems[0].message


def test_the_command_shows_its_reading_and_tries_it(command, editing):
    tries = ("--try", "Locusts ate our wheat.", "--try", "The cat ate our wheat.")
    shown = command(
        "edit", "teach", "The locusts ate the barley.", "--feeling", "fear", "--widen", "barley=crop", *tries
    )
    shown = " ".join(shown.stdout.split())
    assert "Read as: locust eat (any crop)" in shown and '--widen "locust=farm pest": ' in shown
    assert "→ fear" in shown and "Nothing in it fits “locust eat (any crop)”" in shown
    assert "fear" in editing.analyze("Locusts ate our wheat.").labels


@pytest.mark.parametrize(
    ("concept", "text", "words"),
    [
        ("dock/n", "The lorry is docking.", "“docking” is read as the verb “dock” here, not as the noun"),
        ("dog/n", "I ate a hot dog.", "“dog” is part of"),
        ("zorb", "The lift is here.", "Nothing in it is read as “zorb”"),
    ],
)
def test_an_edit_that_changes_nothing_says_why(editing, concept, text, words):
    [tried] = try_on([text], editing.edits.propose(lambda draft: draft.add(concept, "Evokes", "fear")))
    assert tried.note.startswith("This text reads the same") and words in tried.note


def test_a_word_set_to_neutral_stays_in_the_proof(command):
    command("edit", "set", "awful", "--neutral", "--author", "editor", "--reason", "a place name")
    shown = " ".join(command("explain", "The room was awful.").stdout.split())
    assert "no emotion" in shown and "awful has no affect [edit 1 by editor: a place name]" in shown


def test_an_undo_names_the_later_entry_that_keeps_its_value(command, editing):
    for emotions in ({"fear": 0.5}, {"anger": 0.5}, {"fear": 0.7}):
        editing.edits.set("queue/n", emotions=emotions, author="editor")
    assert [[each.id for each in editing.edits.preview_undo(n).held_by] for n in (1, 2, 3)] == [[3], [], []]
    assert "Entry 3 by editor sets the same thing" in command("undo", 1).stdout
