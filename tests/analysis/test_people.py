"""Whose feeling it is, and answers under their questions."""

import json
import re
from pathlib import Path

import pytest

from whyfeel.batch.dispatch import Run
from whyfeel.files import open_records
from whyfeel.workspace.checks.examples import Ablation, check_answers

STORY = """Ebenezer Scrooge shut the ledger. The clerk had gone home.

Mr. Scrooge climbed the stairs. The house was still. He was terrified.

"Who is there? I am so angry!" cried Scrooge.

"I am very sad," said Belle.

"I am furious."

Belle sat down. She was miserable.
"""


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def felt(row, emotion):
    return next((each["experiencer"], each["character"]) for each in row["feelings"] if each["emotion"] == emotion)


@pytest.mark.parametrize(
    ("text", "emotion", "experiencer", "character"),
    [
        ("Anna lost her mother.", "sadness", "Anna", "Anna"),
        ("Anna's mother died.", "sadness", "Anna", "Anna"),
        ("My mother died.", "sadness", "writer", None),
        ("Anna was rude to me.", "anger", "writer", None),
        ("'I am terrified,' said Scrooge.", "fear", "I", "Scrooge"),
        ('"I am terrified," said Captain Strake.', "fear", "I", "Strake"),
        ("Scrooge whispered, “How frightening!”", "fear", "Scrooge", "Scrooge"),
        ('"I am terrified," I said.', "fear", "writer", None),
        ('The film "Terrified" made me furious.', "anger", "writer", None),
        ("Anna met Robert. He was furious.", "anger", "He", "Robert"),
        ("Robert met Anna. He was furious.", "anger", "He", "Robert"),
        ("Anna paid the waiter. The man counted it. He was furious.", "anger", "He", None),
        ("Robert came in. He sat down. She was furious.", "anger", "She", None),
        ("Anna ran. Zador sat there. He laughed. She was furious.", "anger", "She", "Anna"),
        ("Zador sat there. She brought the tea. He was furious.", "anger", "He", "Zador"),
        ("Anna came in. She opened her mother's chest. She was furious.", "anger", "She", "Anna"),
        ("Robert slept. A letter came from Captain Strake. He was furious.", "anger", "He", "Strake"),
        ("Anna came in. To her astonishment, Tobias was there.", "surprise", "her", "Anna"),
        ("Robert slept. The doctor came at dawn. He was furious.", "anger", "He", None),
        ("It was the road to Stannow. He was furious.", "anger", "He", None),
        ("Robert heard a knock. It was Tobias. He was furious.", "anger", "He", "Tobias"),
        ("Robert saw his daughter Clara. She was furious.", "anger", "She", "Clara"),
        ("Anna told Robert that he was late. He was furious.", "anger", "He", "Robert"),
        ('"I am amazed," was Anna\'s only remark.', "surprise", "I", "Anna"),
        ('Anna rose. Robert came in.\n\n"I am furious!" She ran upstairs.', "anger", "I", "Anna"),
        ("My son has quit college.", "sadness", "writer", None),
        ("Daniel Reeve was furious.", "anger", "Daniel Reeve", "Daniel Reeve"),
        ("Daniel was the happiest man in the county.", "joy", "Daniel", "Daniel"),
        ("Anna died.", "sadness", "writer", None),
        ("Robert read it, and his heart sank.", "sadness", "Robert", "Robert"),
        ("JOY: I am furious.", "anger", "writer", "JOY"),
    ],
)
def test_a_feeling_goes_to_whoever_has_it(engine, text, emotion, experiencer, character):
    assert felt(engine.analyze(text).to_dict(), emotion) == (experiencer, character)


def test_nouns_manners_and_gestures_go_to_whoever_has_the_feeling(engine):
    lines = (Path(__file__).parents[1] / "cases" / "experiencers.txt").read_text().splitlines()
    cases = [line.split(" | ") for line in lines if not line.startswith("#")]
    results = engine.analyze_many(text for *_, text in cases)
    found = [
        [emotion, next((each.experiencer for each in result.feelings if each.emotion == emotion), None), text]
        for (emotion, _, text), result in zip(cases, results, strict=True)
    ]
    assert found == cases


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Anna and Robert were furious.", ["Anna", "Robert"]),
        ("Anna was furious and Robert left.", ["Anna"]),
        (
            "On the very next day of that week Anna and Robert were utterly furious. Anna resented it.",
            ["Anna", "Robert"],
        ),
    ],
)
def test_each_of_joined_subjects_has_the_feeling(engine, text, people):
    assert [each.character for each in engine.analyze(text).feelings if each.emotion == "anger"] == people


def test_a_recognised_clause_takes_its_person_and_cause_from_its_word_of_feeling(editing):
    text = "The clerk noticed Anna's dismay at the verdict."
    editing.edits.add("bereavement", "Example", text)
    result = editing.analyze(text)
    assert any(each.recognition for each in result.proof.evidence)
    causes = {(each.experiencer, text[each.cause.start : each.cause.end]) for each in result.feelings}
    assert causes == {("Anna", "at the verdict")}


@pytest.mark.parametrize("text", ['"I am terrified," said Anna.', "Anna was badly frightened.", "I am so very angry."])
def test_a_clause_that_only_states_a_feeling_is_not_its_cause(engine, text):
    assert {each.cause for each in engine.analyze(text).feelings} == {None}


def test_one_quotation_straight_after_another_is_somebody_elses(engine):
    result = engine.analyze('"Sit down," said Hugh. "The bus is at ten." "I am furious."')
    assert felt(result.to_dict(), "anger")[1] is None


def test_a_tie_is_to_somebody_who_may_feel_nothing_and_never_to_a_namesake(command, tmp_path):
    lines = ["Nell Garrow was glad.", "Captain Strake came.", "Nell was furious with Strake.", "Nell was happy."]
    (story := tmp_path / "story.txt").write_text("\n\n".join([*lines, "Mr. Garrow lost his job."]))
    command("arc", story, "--output", page := tmp_path / "arc.html")
    assert re.findall(r"([\w. ]+)</bdi> → <bdi>([\w. ]+)", page.read_text()) == [("Nell Garrow", "Strake")]


def test_a_feeling_is_toward_the_character_behind_a_pronoun_under_the_users_name_for_them(command, editing, tmp_path):
    (story := tmp_path / "story.txt").write_text("Robert came in.\n\nClara despised him.\n\nShe hated her own hands.")
    editing.edits.add("Robert", "IsCharacter", "Robert Vane")
    found = rows(command("analyze", story, "--split", "sentence", "--format", "jsonl"))
    assert [{each["toward"] for each in row["feelings"]} for row in found[1:]] == [{"Robert Vane"}, {None}]
    command("arc", story, "--output", page := tmp_path / "arc.html")
    assert re.findall(r"([\w. ]+)</bdi> → <bdi>([\w. ]+)", page.read_text()) == [("Clara", "Robert Vane")]


def test_a_name_that_the_user_gave_is_no_variant_of_a_relatives(command, editing, tmp_path):
    (story := tmp_path / "story.txt").write_text("Mr. Thorne was glad.\n\nTobias was furious with him.")
    editing.edits.add("Tobias", "IsCharacter", "Tobias Thorne")
    [feeling, *_] = rows(command("analyze", story, "--split", "sentence", "--format", "jsonl"))[1]["feelings"]
    assert (feeling["character"], feeling["toward"]) == ("Tobias Thorne", "Mr. Thorne")


@pytest.mark.parametrize(
    "text", ["My son has quit college.", '"What did he say?" asked Kitty. Her sister took off her gloves.']
)
def test_giving_up_ones_own_and_asking_a_question_wrong_nobody(engine, text):
    assert "anger" not in engine.analyze(text).labels


def test_a_speakers_name_is_no_evidence(engine):
    result = engine.analyze("JOY: The meeting is at ten.")
    assert (result.labels, result.polarity.label) == ((), "neutral")
    assert "joy/n" not in [each.concept for each in result.proof.evidence]
    assert "awful/a" in [each.concept for each in engine.analyze("AWFUL: the meeting is at ten.").proof.evidence]


def test_a_story_is_read_in_its_context_and_its_characters_can_be_renamed(command, editing, tmp_path):
    (story := tmp_path / "story.txt").write_text(STORY)
    options = "analyze", story, "--split", "sentence", "--format", "jsonl", "--proofs"
    found = {row["text"]: row for row in rows(command(*options, "--save", "story"))}

    def character(words, emotion):
        return felt(next(row for text, row in found.items() if words in text), emotion)[1]

    assert character("terrified", "fear") == character("so angry", "anger") == character("furious", "anger")
    assert "Scrooge" in character("terrified", "fear")
    assert character("very sad", "sadness") == character("miserable", "sadness") == "Belle"
    [ascription, *_] = found["She was miserable."]["proof"]["ascriptions"]
    assert [(link["subject"], link["relation"], link["object"]) for link in ascription["links"]] == [
        ("she", "RefersTo", "Belle")
    ]
    editing.edits.add("Belle", "IsCharacter", "Belle Fezziwig")
    editing.collections.update("story")
    results = [item.result for item in editing.collections.get("story").items() if "miserable" in item.result.text]
    assert results[0].feelings[0].character == "Belle Fezziwig"
    editing.edits.remove("Belle", "IsCharacter", "Belle Fezziwig")
    assert editing.analyze("Belle was miserable.").feelings[0].character == "Belle"


def test_a_document_shows_which_words_are_names_and_whose_pronoun_they_take(command, tmp_path):
    lines = ["Robert and Clara waited for Mr. Crake.", "Crake came in. He was furious.", "Clara looked at the clock."]
    (story := tmp_path / "story.txt").write_text("\n\n".join([*lines, '"Well?" asked Crake.', "She was terrified."]))
    found = {row["text"]: row for row in rows(command("analyze", story, "--split", "sentence", "--format", "jsonl"))}
    assert felt(found["He was furious."], "anger") == ("He", "Crake")
    assert felt(found["She was terrified."], "fear") == ("She", "Clara")


@pytest.mark.parametrize(("label", "speaker"), [("Focus Group 3", ""), ("Speaker 3", "Speaker 3")])
def test_a_numbered_title_is_no_speaker(tmp_path, label, speaker):
    (talk := tmp_path / "talk.txt").write_text(f"{label}: housing\n\n" + "Speaker 1: Yes.\n\nSpeaker 2: No.\n\n" * 3)
    with open_records(talk, split="turn") as records:
        speakers = {record.columns["speaker"] for record in records}
    assert speakers - {""} == {"Speaker 1", "Speaker 2", speaker} - {""}


def test_each_rule_for_answers_meets_its_examples_and_one_fails_without_it(engine):
    assert list(map(str, check_answers(Ablation(engine.pipeline)))) == []


def test_a_turn_takes_up_the_question_before_it(command, tmp_path):
    turns = ["Were you frightened?", "Very.", "Were you angry?", "No, not at all."]
    (talk := tmp_path / "talk.txt").write_text("".join(f"{'QA'[at % 2]}: {text}\n" for at, text in enumerate(turns)))
    found = rows(command("analyze", talk, "--split", "turn", "--format", "jsonl"))
    assert [[label for label in row["labels"] if label in ("fear", "anger")] for row in found] == [[], ["fear"], [], []]
    assert felt(found[1], "fear") == ("writer", "A") and found[1]["question"] == "Were you frightened?"


FRIGHTENED, DISLIKE = "Were you frightened?", "What did you dislike?"
ANSWERS = {
    "negative": [
        *((FRIGHTENED, each) for each in ("Of course I was!", "Oh God, yes.", "Only a little.", "Mm-hmm.", "👍")),
        *((FRIGHTENED, each) for each in ("Hmm. Yes.", "(pause) Very.", "Yes I was because we had no phone.")),
        ("Was he angry?", "He was."),
        ("How likely are you to recommend us?", "Not at all likely"),
        (DISLIKE, "Nothing, apart from the parking"),
        ("What could we improve?", "The parking"),
        ("Was there anything you disliked?", "The parking"),
    ],
    "neutral": [
        *((FRIGHTENED, each) for each in ("Of course I wasn't.", "No no no.", "Not a lot.")),
        *((DISLIKE, each) for each in ("See above", "5")),
        ("Were you happy?", "Not sure."),
        ("Were you scared at the wedding?", "No."),
        ("Were you happy or sad?", "Yes."),
        ("Are you OK?", "Yes."),
        ("What are you afraid of?", "Nothing."),
        ("What would you like to drink?", "Nothing."),
    ],
    "positive": [
        ("Are you proud of her?", "I certainly am."),
        ("What could we improve?", "Nothing"),
        ("What did you like least?", "Nothing in particular"),
        ("Q3. What did you dislike? Please be specific.", "nothing"),
        ("Did you have any problems?", "None"),
    ],
}


@pytest.mark.parametrize(("side", "question", "text"), [(side, *each) for side in ANSWERS for each in ANSWERS[side]])
def test_short_answers(engine, side, question, text):
    result = engine.analyze(text, question=question)
    assert result.polarity.label == side and not (side == "neutral" and result.labels)


def test_faint_praise_names_no_fault(engine):
    assert engine.analyze("It was fine", question="How could we improve?").polarity.score >= 0


CONVERSATIONS = {
    "story.md": "# One\n\n“Were you frightened?” asked Tom.\n\n“Very,” said Meg.\n",
    "film.srt": "1\n00:00:01,000 --> 00:00:02,000\n- Were you frightened?\n- Very.\n",
    "aside.txt": "A: Hello.\nB: Hello.\nA: Were you frightened of Mr. Vane? Many were.\nB: Very.\n",
    "chat.txt": "1/2/25, 09:00 - A: Were you frightened?\n1/2/25, 09:00 - A: be honest\n1/2/25, 09:01 - B: very\n",
    "turns.csv": "Speaker,Text\nA,Were you frightened?\nB,Very.\n",
    "long.csv": "id,question,text\n1,Were you frightened?,Very.\n",
    "posts.csv": "Post ID,Parent ID,Text\n1,,Were you frightened? #storm https://t.co/x?s=1\n2,1.0,@a Very\n",
    "reddit.csv": "id,parent_id,title,text\na,,Were you frightened?,We had no power.\nb,t3_a,,Very.\n",
}


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_an_answer_finds_its_question(engine, tmp_path, name):
    (file := tmp_path / name).write_text(CONVERSATIONS[name], encoding="utf-8")
    with open_records(file) as records:
        *_, (_, result) = Run(engine.live, records)
    assert "fear" in result.labels and result.question.startswith("Were you frightened")


def test_what_a_speaker_asks_about_is_not_their_feeling_but_a_reproach_is(command, tmp_path):
    asked = ["What did you lose?", "And when did your father die?", "Tell me about the worst day.", "How did he die?"]
    meant = ["Why did you lie to me?", "Who stole my bike?", "Why is the food so awful?", "It was awful. Were you ill?"]
    turns = [turn for question in asked + meant for turn in (f"ANN: {question}", "BOB: It was on a Monday.")]
    (talk := tmp_path / "talk.txt").write_text("\n".join(turns))
    found = rows(command("analyze", talk, "--split", "turn", "--format", "jsonl"))[::2]
    assert [row["polarity"]["label"] for row in found] == ["neutral"] * 4 + ["negative"] * 4
    assert all({"sadness", "fear", "anger"}.isdisjoint(row["labels"]) for row in found[:4])


def test_a_surveys_answers_are_read_under_their_question_when_saved_too(command, editing, tmp_path):
    answers = ["nothing", "None", "The parking.", "The staff were lovely to us."]
    lines = ["id,What did you dislike?", *(f"{at},{text}" for at, text in enumerate(answers))]
    (survey := tmp_path / "survey.csv").write_text("\n".join(lines))
    found = rows(command("analyze", survey, "--column", lines[0][3:], "--format", "jsonl", "--save", "survey"))
    assert [row["polarity"]["label"] for row in found] == ["positive", "positive", "negative", "positive"]
    editing.edits.add("zorblet", "Evokes", "joy")
    assert editing.collections.update("survey").changed == []


@pytest.mark.parametrize("newest_first", [False, True])
def test_a_reply_is_read_under_its_post(command, tmp_path, newest_first):
    posts = [
        {"id": "1", "text": "Did you enjoy the concert?"},
        {"id": "2", "text": "Absolutely.", "referenced_posts": [{"type": "replied_to", "id": "1"}]},
        {"id": "3", "text": "Not at all.", "referenced_posts": [{"type": "replied_to", "id": "9"}]},
    ]
    (file := tmp_path / "posts.jsonl").write_text("\n".join(map(json.dumps, posts[:: -1 if newest_first else 1])))
    found = {row["text"]: row for row in rows(command("analyze", file, "--format", "jsonl"))}
    assert found["Absolutely."]["polarity"]["label"] == "positive" and found["Absolutely."]["question"]
    assert found["Not at all."]["question"] is None
