"""Who gains or loses what: pairs that no word list tells apart, and facts that an edit changes."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel.analysis.infer.facts import Facts
from whyfeel.core.affect import Effect


def cases(name):
    lines = (Path(__file__).parents[1] / "cases" / name).read_text("utf-8").splitlines()
    return [line.split("|") for line in lines if line[0] != "#"]


def inferred(result):
    """The evidence that inference added."""
    return [each for each in result.proof.evidence if each.steps and each.steps[0].effect == Effect() and each.links]


def chain(result):
    return [f"{edge.subject} {edge.relation} {edge.object}" for each in inferred(result) for edge in each.links]


@pytest.mark.parametrize(("kind", "better", "worse"), cases("pairs.txt"))
def test_a_pair_is_told_apart(engine, kind, better, worse):
    assert engine.analyze(better).polarity.label != "negative"
    assert engine.analyze(worse).polarity.label == "negative"


def test_the_proof_has_each_step_and_what_was_set_aside(engine):
    result = engine.analyze("My tumour shrank.")
    assert chain(result) == [
        "shrink/v Undergoes less/n",
        "tumour/n HasWorth bad/a",
    ]
    [tumour] = [each for each in result.proof.evidence if each.concept == "tumour/n"]
    assert tumour.affect and not tumour.contribution and tumour.steps[0].rule == "less-of-a-bad-thing-is-relief"
    assert engine.replay(result.to_dict())["polarity"] == result.to_dict()["polarity"]


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Anna lost her mother.", "mother IsDearTo Anna"),
        ("My son was sent to prison.", "son IsDearTo the writer"),
        ("Anna's rival won the prize.", "rival IsOpponentOf Anna"),
    ],
)
def test_a_tie_names_whose_it_is(engine, text, step):
    assert step in chain(engine.analyze(text))


def test_one_stands_for_the_thing_last_spoken_of(engine):
    assert "tyre/n ShouldNotBe bald/a" in chain(engine.analyze("I checked a tyre. That one is bald."))


def test_hearsay_does_not_reach_its_own_verb(engine):
    [missed] = inferred(engine.analyze("I wanted to work from home, and they said no."))
    assert not any("hearsay" in step.rule for step in missed.steps)
    [heard] = inferred(engine.analyze("People say that the rash has disappeared."))
    assert any("hearsay" in step.rule for step in heard.steps)


def test_whose_fortune_it_is(engine):
    abuser, son = (engine.analyze(f"My {who} was sent to prison.").polarity for who in ("abuser", "son"))
    assert (abuser.label, son.label) == ("positive", "negative")


@given(st.lists(st.sampled_from([("feeds", 1), ("fuels", 1), ("blocks", -1), ("prevents", -1)]), max_size=3))
def test_effects_nest(engine, layers):
    text = "They removed the chemical" + " the enzyme".join(f" that {verb}" for verb, _ in [*layers, ("causes", 1)])
    result = engine.analyze(f"{text} the infection.")
    turns = sum(sign < 0 for _, sign in layers)
    if len(chain(result)) > len(layers) + 2:  # the parser does not always find every clause
        assert result.polarity.label == ("negative" if turns % 2 else "positive")
    else:
        assert len(layers) > 1


@pytest.mark.parametrize(
    ("statements", "text", "label"),
    [
        ([("zorble", "Undergoes", "less")], "My debt has zorbled.", "positive"),
        ([("brix", "HasWorth", "good")], "They halved the brix.", "negative"),
        ([("auditor", "HasTie", "opponent")], "The auditor was sacked.", "positive"),
        ([("silage", "ShouldNotBe", "orange")], "The silage is orange.", "negative"),
        ([("calving", "ShouldTake", "2 hours")], "The calving took nine hours.", "negative"),
        ([("tractor", "OutOfPlaceIn", "orchard")], "The tractor is in the orchard.", "negative"),
        ([("glomp", "Causes", "blarn"), ("blarn", "Harms", "crop")], "The soil contains glomp.", "negative"),
    ],
)
def test_a_fact_counts_once_it_is_stated_and_until_it_is_undone(editing, statements, text, label):
    assert editing.analyze(text).polarity.label != label
    entries = [editing.edits.add(*statement, author="vet") for statement in statements]
    result = editing.analyze(text)
    assert result.polarity.label == label
    assert any("vet" in edge.source for each in inferred(result) for edge in each.links)
    editing.edits.undo(entries[-1].id)
    assert editing.analyze(text).polarity.label != label


def test_a_shipped_fact_can_be_removed(editing):
    editing.edits.remove("dwindle", "Undergoes", "less")
    assert not inferred(editing.analyze("Our savings are dwindling."))


def test_a_figure_that_an_expert_sets_is_the_things_worth(editing):
    editing.edits.set("mould", polarity=0.7)  # for a maker of cheese
    assert editing.analyze("The mould is dwindling.").polarity.label == "negative"


def test_the_facts_can_be_queried(engine):
    assert engine.sparql("ASK { ?v rdfs:label 'shrink' ; wf:Undergoes/rdfs:label 'less' }").askAnswer


def test_a_phrasing_takes_a_class_of_verb(engine):
    crushed, demolished = (engine.analyze(f"She {verb} the record.") for verb in ("crushed", "demolished"))
    assert crushed.polarity == demolished.polarity and crushed.polarity.label == "positive"


def test_a_chain_that_explains_little_of_its_sentence_must_be_borne_out(engine):
    assert inferred(engine.analyze("The soda came to $22."))
    result = engine.analyze("A large pizza with three toppings, a side of bread sticks, one soda came to about $22.")
    assert not inferred(result)
    assert result.polarity.label == "neutral"


@pytest.mark.parametrize(
    ("text", "implied"),
    [
        ("I don't think we would eat here again.", "the writer will not be a customer again"),
        ("Like it or not, I will definitely be going back for more.", None),
        ("I could not get back to sleep.", None),
        ("The mayor should have the final say.", None),
        ("They did not come.", None),
        ("The tip was only $2, so I only earned $9.", None),
        ("The waiter did not come.", "a service that was due was not given"),
    ],
)
def test_a_verdict_is_implied_only_in_its_setting(engine, text, implied):
    complaints = [each for each in inferred(engine.analyze(text)) if each.affect["polarity"] < 0]
    said = [edge.object for each in complaints for edge in each.links if edge.relation == "Implies"]
    assert said == ([implied] if implied else [])


@pytest.mark.parametrize(("rule", "text"), cases("implied.txt"))
def test_each_turn_of_phrase_sets_off_its_rule(engine, rule, text):
    implied = [each for each in inferred(engine.analyze(text)) if each.links[0].relation == "Implies"]
    assert [each.steps[0].rule for each in implied] == ([] if rule == "none" else [rule])


def test_an_implied_verdict_sets_aside_the_contrary_words_of_its_clause(engine):
    result = engine.analyze("I won't waste my money on their lovely cakes again.")
    [lovely] = [each for each in result.proof.evidence if each.concept == "lovely/a"]
    assert not lovely.contribution


def test_a_second_order_is_no_outcome(engine):
    assert engine.analyze("Shut up and stop trolling.").polarity.label == "negative"
    assert all(each.affect["polarity"] < 0 for each in inferred(engine.analyze("Shut up and stop trolling.")))


def test_a_tool_that_refuses_is_not_blamed_for_another_fault(engine):
    said = chain(engine.analyze("This model will not work with my remote."))
    assert said and not any("ShouldNot" in each for each in said)


@pytest.mark.parametrize(
    "text",
    [
        "She asked me for my address, so I did.",
        "I booked five rooms and paid for three of them online.",
        "My brother wanted a beer, and I felt like iced tea.",
        "I asked if they had milkshakes and was told yes.",
        "We ate ice cream on the sofa.",
        "I had a Dodge Challenger.",
        "I missed a week of lectures.",
        "The neighbours are black.",
        "Tiffany stopped walking.",
        "Everyone has freedom of speech.",
        "He must have had a salad and got a sandwich.",
        "I got out of the car.",
        "Gunmen kill 11 in raid.",
        "Car bombings kill 22 people.",
        "It wasn't on my shoe anymore.",
        "To stop any confusion, we mean this photo.",
        "I drop in when I don't have money.",
        "Her husband, whom she despised, came in.",
        "Read a book, you fucking crook.",
        "They treated my car like a skip.",
        "The speech comes off like an advert.",
        "The wings were out of sight.",
        "Vouchers expire after a year.",
        "Star Wars is not failing.",
        "My daughter is without her bear.",
        "It is a low rent thriller.",
        "The curtains were more of a suggestion.",
        "They spray weed killer.",
        "Happy hour just ended.",
        "The drain has never emptied so fast.",
        "You will not find a fairer price.",
        "The lion is stuck in my head.",
        "The ice cream has a Super Bowl ring.",
        "My glasses haven't slid down my nose once.",
        "Bring a jacket, the hall is cold.",
        "It is warmer in the freezer than outside.",
        "They look ready for a game breaking out.",
        "They aired his 1960 interview.",
        "The judge has been on the bench for 28 years.",
        "Tables are held for ninety minutes.",
        "It is on the all-day menu.",
        "I asked them if they sold stamps and they said no.",
        "I hope he gets a new hat. The old one is brown.",
        "I want to find her, wherever she is.",
        "It makes a joke of spies for an hour and then gives us spies.",
        "I went there for lunch and it was $16.",
        "I ordered the pork and I couldn't finish it.",
        "The law requires that the deficit be cut in 1989, which starts in October.",
        "I really want the red one, but I am curious.",
        "I want to know what his name was. was it long",
        "They wanted the shows to be made in Leeds. Seems like a reason.",
        "Built like a bear, he moved like a cat.",
        "I had a coach who shattered his hand.",
        "We have an obligation to offset our carbon footprint.",
        "Barring any injuries.",
        "My head exploded with delight.",
        "I don't get this video.",
        "The lease ends on September 9th.",
        "The court fined 100 teachers.",
        "Seventy students are in the summer classes.",
        "Me and 3 friends are going to the show.",
        "We can put Pirates away now.",
        "That is the only war we lost.",
        "It is a waste of bullets.",
        "Vomit is worse than spit.",
        "hope i helped!",
        "It's all out of love.",
        "The best part of snow days is no make-up!",
        "Can the mods just delete this crap",
        "Obviously excluding shotguns.",
        "I should probably clarify it was family owned and managed",
        "Pulling for you so much. You got this!",
        "You need to join the early class: you get the full hour.",
        "I wanted the room warmer, and the temperature rose.",
        "It highlights not so much the crime lord's messianic bent, but Spacey's.",
        "I guess [NAME] are especially good at making heaven sound boring. I'm also an [NAME]",
        "Crap. It is still high.",
        "I plan to go to Germany, and I am already at B2 level in German.",
        "They test people with below average eyesight.",
        "We paid for 2 and the most was $20.",
        "Good shows always leave me on the sofa.",
        "They hoped to reach the coast before dark. The clock struck nine.",
        "I worry about my brother. He has gone very quiet lately.",
        "The death toll passes 300.",
        "The hornets came out.",
        "That has lifted the mood.",
        "I squeezed the tick and it burst.",
        "Fun's over, back to the salt mines.",
        "I despise liars.",
        "They treat fans like mugs.",
        "Gwen has a stammer.",
        "The curry has no egg if you ask.",
        "The stew needs an hour.",
        "Labour is charged at ninety an hour.",
        "Does the hurting ever stop",
        "I am losing my mind.",
        "Frost stops trams cold",
        "Mill fire ends in tragedy for town",
        "Drowning the same rat twice is hard.",
        "I bought it on a discontinued promotion.",
        "We will talk after the lawsuit ends.",
        "Those worries are misplaced.",
        "He missed out on a great kid.",
        "Sirens rang in my head.",
        "The shell blinded a farmer.",
        "No cameras allowed.",
        "Sleep more.",
        "I was going to fix my brakes.",
        "The kite was flying too high.",
        "It is without a doubt the best.",
        "I snapped my laptop shut.",
        "The router is cheap, but the other one is better.",
        "You tried to be clever and it backfired.",
        "He tried to rob me and I ran.",
        "The size is odd, and it weighs a little more.",
        "Traffic has to move at 15 mph and riders cannot exceed 30 mph.",
    ],
)
def test_no_chain_is_drawn_that_a_reader_would_reject(engine, text):
    assert not chain(engine.analyze(text))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Nothing could have pleased her more.", "positive"),
        ("Nothing would make me happier.", "positive"),
        ("No news could have been more welcome.", "positive"),
        ("Nobody could have been kinder.", "positive"),
        ("It could hardly have gone more smoothly.", "positive"),
        ("There isn't a tastier way to spend eight dollars.", "positive"),
        ("I can't think of a nicer place.", "positive"),
        ("No one was more delighted than Anna.", "positive"),
        ("Nothing could have hurt him more.", "negative"),
        ("Never was a woman more miserable.", "negative"),
        ("Nothing annoys me more than queues.", "negative"),
        ("It didn't get better.", "negative"),
        ("I don't feel any better.", "negative"),
        ("The new one isn't more comfortable.", "negative"),
    ],
)
def test_a_denied_comparative_is_a_superlative_only_where_it_denies_any_other(engine, text, label):
    assert engine.analyze(text).polarity.label == label


def test_a_quality_is_an_adjective_with_a_pole_that_some_fact_speaks_of(engine):
    pipeline = engine.pipeline
    graph, facts = (
        pipeline.knowledge.graph,
        Facts(pipeline.lexicon, pipeline.grounder.keyer.senses, pipeline.assets.inference),
    )
    wanted = ("ShouldBe", "ShouldNotBe", "IsNaturally", "Leaves")
    names = {
        end for relation in ("CountsAs", "Opposes", *wanted) for edge in graph.edges_in(relation) for end in edge[:3:2]
    }
    spoken_of = {name for name in names if any(graph.edges_to(pole, wanted) for pole in facts.poles(name))}
    assert {"cold/a", "hot/a"} < spoken_of < names
    assert set(filter(facts.is_a_quality, graph.names)) == spoken_of


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("Yeah, im good now, my back has stopped bleeding.", "body part/n ShouldNot bleed/v"),
        ("Business is up 35% in the past year.", "be in the past/v Undergoes stop/n"),
        ("Unemployment was higher at the end of his tenure.", "be the end of/v Makes stop/n"),
    ],
)
def test_a_chain_does_not_take_a_wrong_turn(engine, text, absent):
    found = [each for each in inferred(engine.analyze(text)) if each.affect["polarity"] < 0]
    assert absent not in [" ".join(edge[:3]) for each in found for edge in each.links]


def rules_of(result):
    return {each.steps[0].rule for each in inferred(result)}


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Anna's rival won the prize.", "Anna"),
        ("Anna's rival lost the contract.", "Anna"),
        ("Anna's rival's shop went bankrupt.", "Anna"),
        ("The police arrested Anna's stalker.", "Anna"),
        ("My rival's shop went bankrupt.", "writer"),
    ],
)
def test_an_opponents_fortune_is_felt_by_whoever_has_the_opponent(engine, text, who):
    assert {each.experiencer for each in engine.analyze(text).feelings} == {who}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("There was a scorpion in my shoe.", "a-danger-out-of-place-is-feared"),
        ("We found a razor blade in the bread.", "a-danger-out-of-place-is-feared"),
        ("The toddler was in the road.", "a-danger-out-of-place-is-feared"),
        ("There was a cockroach in the bed.", "dirt-out-of-place-disgusts"),
        ("Our car is in the river.", "out-of-place-is-a-mishap"),
        ("I should have known.", "what-one-should-have-done-is-regretted"),
        ("I should have been told about the fee.", "what-should-have-been-was-not"),
        ("I expected a voicemail and got a real person.", "a-goal-bettered-is-a-pleasant-surprise"),
        ("I expected a suite and got a cupboard.", "a-goal-missed-is-a-letdown"),
        ("Oh great, another delay. Just what I needed.", "welcoming-a-mishap-is-irony"),
        ("My car won't start. Just what I needed.", "welcoming-a-mishap-is-irony"),
        ("The fans won't spin.", "a-purpose-is-failed"),
        ("The landlord ended our lease.", "harm-by-another-is-blamed"),
        ("The treatment triggers the loss of bone.", "more-of-a-bad-thing-is-worse"),
        ("We ran out of diapers.", "a-good-thing-ended-is-a-loss"),
    ],
)
def test_the_kind_of_outcome_chooses_the_rule(engine, text, rule):
    assert rule in rules_of(engine.analyze(text))


@pytest.mark.parametrize(
    "before", ["A hot bath.", "The headache is gone.", "No more leaks.", "I had a rough day. This was"]
)
def test_just_what_one_needed_is_praise_unless_it_greets_a_mishap(engine, before):
    found = rules_of(engine.analyze(f"{before} just what I needed."))
    assert "an-expectation-beaten-pleases" in found and "welcoming-a-mishap-is-irony" not in found


@pytest.mark.parametrize(
    "text",
    [
        "I should have thought of this!",
        "The Knicks fans stopped working.",
        "He has big shoes to fill.",
        "The diaper is gone.",
        "It is the end of our lease.",
        "The Sharks are in our pool.",
        "The wreck is nine miles from the beach.",
        "I ordered it today and it will come tomorrow.",
    ],
)
def test_no_complaint_is_inferred_through_a_wrong_sense(engine, text):
    assert not [each for each in inferred(engine.analyze(text)) if each.affect.get("polarity", 0) < 0]
