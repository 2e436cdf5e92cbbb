"""What a text does, apart from what it feels."""

import pytest

ACTS = {
    "question": ["What time does it open?", "is it open today", "Did you get my letter?"],
    "request": [
        "Give me the salt.",
        "Please send a new one.",
        "Please don't call after six.",
        "Do not touch the wire.",
        "I would like a refund.",
        "You need to fix this.",
    ],
    "question, request": ["Could you send me the invoice?", "Can I have the bill, please?"],
    "thanks": [
        "Thank you!",
        "Thanks for the map.",
        "Many thanks to the night staff.",
        "I really appreciate your help.",
    ],
    "apology": ["I'm sorry I was late.", "We apologise for the delay.", "Sorry, my mistake."],
    "threat to leave": [
        "I will cancel my subscription.",
        "I'm taking my business elsewhere.",
        "We won't be coming back.",
        "I am switching to another provider.",
        "You have lost a customer.",
    ],
    "request, threat to leave": ["Fix it today or I will cancel."],
    "": [
        "The parcel should arrive on Monday.",
        "Thanks to the rain, the match was off.",
        "I feel sorry for him.",
        "I'm sorry to hear that.",
        "I will not cancel my subscription.",
        "She is taking her business elsewhere.",
        "I will switch off the lights.",
        "He is hard to please.",
        "I was pleased with it.",
        "Love this phone.",
        "They never said thank you.",
        "I know where it is.",
    ],
}


@pytest.mark.parametrize(("text", "acts"), [(text, acts) for acts, texts in ACTS.items() for text in texts])
def test_a_text_has_the_acts_that_it_does(engine, text, acts):
    assert ", ".join(engine.analyze(text).acts) == acts


@pytest.mark.parametrize("text", ["Give me the salt.", "Where did you put the ladder?", "My hand touched the table."])
def test_the_form_of_a_sentence_is_no_feeling(engine, text):
    result = engine.analyze(text)
    assert result.labels == () and result.polarity.label == "neutral"


@pytest.mark.parametrize("format", ["csv", "jsonl", "json", "turtle", "ntriples", "emotionml"])
def test_every_format_carries_the_acts(command, tmp_path, format):
    (tmp_path / "in.txt").write_text("I will cancel my subscription.\n")
    command("analyze", tmp_path / "in.txt", "--format", format, "--output", tmp_path / "out")
    assert "threat to leave" in (tmp_path / "out").read_text("utf-8")


def test_the_proof_quotes_the_sentence_that_does_it(command):
    assert 'request: "Send another' in command("explain", "It came on Monday. Send another.").stdout
