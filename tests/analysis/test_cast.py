"""Who is who in a document: names, dialogue and scenes."""

import pytest

from whyfeel.batch.dispatch import Run
from whyfeel.files import open_records
from whyfeel.knowledge.character_words import character_words


@pytest.fixture
def told(editing, tmp_path):
    """Whom each sentence's feelings go to, for a story that is given by its paragraphs."""

    def read(*paragraphs):
        (story := tmp_path / "story.txt").write_text("\n\n".join(paragraphs), encoding="utf-8")
        with open_records(story, split="sentence") as records:
            return [people(result) for _, result in Run(editing.live, records)]

    return read


def people(result):
    return " + ".join(dict.fromkeys(each.character or each.experiencer for each in result.feelings))


@pytest.mark.parametrize(
    ("edits", "names", "characters"),
    [
        ([("Meg", "Margaret")], "Margaret Hale, Margaret, Meg", ["Margaret Hale"] * 3),
        ([("Meg", "Margaret")], "Meg, Margaret Hale, Margaret", ["Margaret"] * 3),
        ([("Meg", "Margaret Hale")], "Margaret, Meg, Margaret Hale", ["Margaret"] * 3),
        ([("Margaret", "Meg")], "Margaret Hale, Margaret, Meg", ["Meg"] * 3),
        ([("Margaret Hale", "Meg")], "Margaret Hale, Margaret, Meg", ["Meg"] * 3),
        ([("Margaret", "Margaret Vane")], "Margaret Hale, Margaret", ["Margaret Hale", "Margaret Vane"]),
        ([("Tobias", "Scrooge")], "Mr. Scrooge, Scrooge, Tobias", ["Mr. Scrooge"] * 3),
        ([("Meg", "Peggy"), ("Peggy", "Margaret")], "Margaret Hale, Meg, Peggy", ["Margaret Hale"] * 3),
    ],
)
def test_an_edit_keeps_the_variants_of_a_name_together(editing, told, edits, names, characters):
    for name, character in edits:
        editing.edits.add(name, "IsCharacter", character)
    assert told(*(f"{name} was furious." for name in names.split(", "))) == characters


def test_a_first_names_edit_leaves_a_stranger_in_a_single_text_alone(editing):
    editing.edits.add("Margaret", "IsCharacter", "Meg")
    assert people(editing.analyze("Margaret Hale was furious.")) == "Margaret Hale"
    assert people(editing.analyze("Margaret Hale was furious. Margaret was terrified.")) == "Meg"


def test_no_word_of_grammar_or_of_a_title_is_learned_as_a_name(told):
    names = {}
    text = "They sang Let It Be and then All You Need Is Love by the Tide, There being time, for Will and Mr. Crake."
    character_words().learn_names(text, names)
    assert names.keys() - {"Mr"} == {"Will", "Crake"}
    assert "It" not in told("They sang Let It Be all night. It was a terrible evening.")


def test_a_place_or_a_time_feels_nothing(engine):
    texts = {
        "Their mother had died at St. Bride's Hospital.": "Their",
        "Her mother had died at Guy's Hospital.": "Her",
        "In June a storm tore the roof off her house.": "her",
        "June was furious.": "June",
        "Capt. Hook was furious.": "Capt. Hook",
    }
    assert dict(zip(texts, map(people, engine.analyze_many(texts)), strict=True)) == texts


def test_a_street_still_ends_its_sentence(engine):
    texts = ["It is on Main St. Great food.", "It is at St. Bride's."]
    assert [len(engine.pipeline.tidier.tidy(text).lines) for text in texts] == [2, 1]


@pytest.mark.parametrize(
    ("question", "who"),
    [
        ("Were the children frightened?", "the children"),
        ("Did the storm frighten Anna?", "Anna"),
        ("Were Anna and Robert frightened?", "Anna + Robert"),
        ("How angry was your father?", "your father"),
        ("Were you frightened?", "writer"),
        ("Did the children frighten you?", "writer"),
        ("Was the waiter rude?", "writer"),
    ],
)
def test_an_answer_tells_of_whoever_was_asked_about(engine, question, who):
    result = engine.analyze("Very.", question=question)
    assert people(result) == who and {each.experiencer_span for each in result.feelings} == {None}


def test_a_pronoun_in_a_question_is_traced_and_a_speaker_may_answer_for_others(told, command, tmp_path):
    assert told("Robert had gone.", '"Was he angry?" asked Anna.', '"Very," said Clara.')[-1] == "Robert"
    (talk := tmp_path / "talk.txt").write_text("Q: Were the children frightened?\nJOY: Very.\nQ: Then?\nJOY: We left.")
    assert "the children: fear" in command("analyze", talk, "--split", "turn", "--format", "csv").stdout


def test_bare_replies_go_to_whoever_was_called(told, engine):
    lines = ["“Were you ever in a flood, Meg?” whispered little Tom.", "“Once.”", "“Were you frightened?”", "“Very.”"]
    assert told("Clara slept.", *lines)[-1] == "Meg"
    assert people(engine.analyze("\n\n".join([lines[0], "“I am furious.”"]))).endswith("Meg")


def test_a_long_exchange_keeps_its_turns(told):
    lines = [f'"I am furious about number {at}."' for at in range(30)]
    assert told("Anna sat down.", '"Tea?" asked Robert.', *lines)[2:] == ["Anna", "Robert"] * 15


def test_a_called_name_brings_in_a_third_and_one_spoken_of_does_not(told):
    opening = '"Tea?" asked Robert.', '"Yes," said Anna.'
    assert told(*opening, '"And you, Clara?"', '"I am furious."')[-1] == "Clara"
    assert told(*opening, '"It is for my sister, Clara."', '"I am furious."')[-1] == "Anna"
    assert told(*opening, '"You are jealous."')[-1] == "Anna"


def test_a_scene_is_met_by_the_person_of_its_paragraph_unless_the_narrator_is_there(told):
    assert told("Anna opened the door. It was ten. The cellar was filthy.")[-1] == "Anna"
    assert told("Anna slept. I opened the door. The cellar was filthy.")[-1] == "writer"


def test_a_speakers_label_is_no_evidence_and_a_verdict_is(engine):
    names = ["Lucky: The room is 4.", "Happy Gilmore: The room is 4.", "HAPPY GILMORE: The room is 4."]
    names += ["Joy Love: The room is 4.", '"Ten," said Lucky. Lucky sat down.', "Warning: the room is 4."]
    assert [(result.text, result.labels) for result in engine.analyze_many(names)] == [(text, ()) for text in names]
    verdicts = {
        "Terrible: The room is 4.": "negative",
        "Lucky: we got room 4.": "positive",
        "Happy Diwali: the room is 4.": "positive",
        "GOOD: the room is 4.": "positive",
    }
    assert {result.text: result.polarity.label for result in engine.analyze_many(verdicts)} == verdicts


def test_asking_whether_something_happened_gives_no_feeling_of_it(engine):
    asked = [
        "Has the flight been cancelled?",
        "Is your father still in hospital?",
        "Have you ever been in a car crash?",
    ]
    assert [set(result.labels) - {"curiosity", "anticipation"} for result in engine.analyze_many(asked)] == [set()] * 3
    assert "sadness" in engine.analyze("Yes.", question="Did your mother die in hospital?").labels


def test_names_that_are_words_and_others_in_a_first_person_text(engine):
    texts = {
        "Drew put down the cup and wept.": "Drew",
        "Drew suddenly burst into tears.": "Drew",
        "I met Captain Ward. Ward's dog died.": "Ward",
        "Ward was filthy.": "writer",
        "I heard that Anna lost her mother.": "Anna",
        "My friend Anna lost her mother.": "Anna",
        "I was at school. Tom was very ill.": "Tom",
        "I waited an hour because Dave lost the booking.": "writer",
        "I complained and Dave hung up.": "writer",
    }
    assert dict(zip(texts, map(people, engine.analyze_many(texts)), strict=True)) == texts
