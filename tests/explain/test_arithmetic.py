"""From the lines that `explain` prints, a reader with a calculator gets to the figures that it prints."""

import re

import pytest
from calculator import SUM, calculate, checked_sums
from rich.console import Console

from whyfeel.core.facts import plain_name
from whyfeel.explain.render import render_result
from whyfeel.fitting.graded import own_graded

TEXTS = [row.text for row in own_graded()][::160]
LONG = " ".join(TEXTS[::3])
TEXTS += [LONG, "Our old beagle died on Sunday.", "The room was not very clean, but I love it!"]
FIGURE = re.compile(r"([a-z]+) ([+−]?\d+\.\d+)")


def rendered(result, everything=False):
    console = Console(width=10_000, color_system=None)
    with console.capture() as captured:
        console.print(render_result(result, everything=everything))
    return captured.get()


def figures(line):
    return {name: calculate(value) for name, value in FIGURE.findall(re.split('["”]', line.partition("  [")[0])[-1])}


@pytest.fixture(scope="module")
def results(engine):
    return [result for result in engine.analyze_many(TEXTS, proofs=True) if result.status == "ok"]


@pytest.mark.parametrize("everything", [False, True])
def test_every_figure_of_the_headline_has_a_sum_that_gives_it(results, everything):
    assert sum(bool(result.labels) for result in results) > 50
    for result in results:
        shown = rendered(result, everything)
        headline = {name: value for name, value in figures(shown.splitlines()[1]).items() if value}
        assert headline.items() <= checked_sums(shown).items(), shown


def test_the_terms_of_a_sum_are_the_figures_of_the_evidence_above_it(results):
    for result in results:
        lines = rendered(result, everything=True).splitlines()
        pieces = [figures(line) for line in lines if line[4:5] in ('"', "“") and " → " in line]
        for name, _, formula in (found for line in lines if line[1] == "─" for found in SUM.findall(line)):
            amounts = [piece[name] for piece in pieces if name in piece]
            if name == "polarity":
                assert calculate(formula.partition(" ÷")[0]) == pytest.approx(sum(amounts)), result.text
            elif amounts:
                evidence = re.search(r"([\d.]+) ÷", formula)[1]
                assert float(evidence) == pytest.approx(sum(a * a for a in amounts) ** 0.5, abs=6e-4), result.text


def followed(lines):
    """The affect at which the lines under one piece of evidence arrive."""
    affect, chances = None, []
    for line in lines:
        if chance := re.match(r"a chance of (\S+) for", line):
            chances.append((float(chance[1]), figures(line)))
        elif line.startswith("their mean"):
            affect, total = figures(line), sum(chance for chance, _ in chances)
            for c in {*affect, *(name for _, each in chances for name in each)}:
                mean = sum(chance * each.get(c, 0) for chance, each in chances) / total
                assert affect.get(c, 0) == pytest.approx(mean, abs=0.001), line
        elif line.startswith(("the sum of those chances", "the chance of that reading")):
            assert not chances or float(line.partition("×")[2]) == pytest.approx(total)
            affect = stepped(affect or {}, [line.partition(": ")[2]])
        elif line.startswith(("inherited", "the weighted mean", "of which it keeps")) or (
            affect is None and re.search(r" (evokes|has) ([a-z]+ [+−]?\d|no affect)", line)
        ):
            affect = figures(line)
        elif line.startswith("adjusted by fitting"):
            affect = {c: (affect or {}).get(c, 0) + figures(line).get(c, 0) for c in {*(affect or ()), *figures(line)}}
        elif line.startswith("rule ") and ("×" in line or line.endswith("set aside")) and affect is not None:
            affect = stepped(affect, line.rpartition(": ")[2].split(", "))
    return affect


def stepped(affect, changes):
    named = {change.split()[0] for change in changes if re.fullmatch(r"[a-z]+ ×\S+", change)}
    for change in changes:
        if turn := re.fullmatch(r"(\w+) \+(.+) from \w+", change):
            affect[turn[1]] = affect.get(turn[1], 0) + calculate(turn[2])
        else:
            what, _, factor = change.replace("set aside", "×0").partition("×")
            others = affect.keys() - named - {"polarity"}
            for channel in others if "emotions" in what else affect if what in ("", "then all ") else [what.strip()]:
                affect[channel] = affect.get(channel, 0) * calculate(factor)
    return affect


def test_the_lines_under_a_piece_of_evidence_lead_to_its_figures(results):
    checked = torn = 0
    for result in results:
        for branch in re.split(r"\n[├└]── ", rendered(result, everything=True))[1:]:
            head, *lines = (line.lstrip("│├└─ ") for line in branch.splitlines())
            if head.startswith(('"', "“")) and (affect := followed(lines)) is not None:
                checked, torn = checked + 1, torn + ("their mean" in branch)
                for channel in {*affect, *figures(head)}:
                    assert affect.get(channel, 0) == pytest.approx(figures(head).get(channel, 0), abs=0.008), branch
    assert checked > 100 and torn > 20


def test_an_aspects_verdict_follows_from_the_words_that_judge_it(results):
    branches = [b for result in results for b in re.split(r"\n[├└]── ", rendered(result)) if b.startswith("aspect: ")]
    assert len(branches) > 10
    for branch in branches:
        amounts = map(calculate, re.findall(r'judged by .*["”] \(([+−][\d.]+)', branch))
        [formula] = [formula for name, _, formula in SUM.findall(branch) if name == "verdict"]
        assert calculate(formula.partition(" ÷")[0]) == pytest.approx(sum(amounts)), branch
        assert checked_sums(branch)["verdict"] == calculate(re.search(r"tive ([+−][\d.]+)", branch)[1])


def test_a_codes_degree_and_verdict_have_their_sums(editing, tmp_path):
    examples = ["The parcel came a week late.", "Delivery took far too long.", "My order was badly delayed."]
    (tmp_path / "codes.csv").write_text("code,example\n" + "".join(f"Late,{each}\n" for each in examples))
    editing.import_file(tmp_path / "codes.csv")
    result = editing.analyze("The staff were lovely, but the parcel came a week late.")
    [code], sums = result.codes, checked_sums(rendered(result).partition("code: ")[2].partition("aspect: ")[0])
    assert (sums["degree"], sums["verdict"]) == (round(code.degree, 2), round(code.polarity.score, 2))


def test_every_number_in_a_sum_that_is_no_constant_is_accounted_for(engine):
    result = engine.analyze("I am ecstatic and so proud!")
    [blend] = [each for each in result.proof.blends if each.dyad == "pride"]
    assert blend.reserve > 1 and f"{blend.reserve:g} is the evidence for joy" in rendered(result)
    long = engine.analyze(LONG)
    assert f"{long.proof.mappings[0].reserve:g} is the mean evidence of the eight" in rendered(long, everything=True)


def test_a_situations_name_is_never_the_complement_of_a_verb(results):
    torn = [(result, each) for result in results for piece in result.proof.evidence for each in piece.alternatives]
    assert torn
    for result, each in torn[:40]:
        assert f'{each.chance:.2f} for "{plain_name(each.concept)}": ' in rendered(result, everything=True)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("The battery lasts two hours.", "hours is less than 5 hours"),
        ("The battery is not good.", "denies: battery is good"),
        ("Anna sat down. She was furious.", 'felt by Anna ("she" refers to Anna): anger'),
        ('"Get out of my house!" roared the colonel.', 'request: "Get out of my house!"\n'),
    ],
)
def test_a_line_reads_as_english(engine, text, line):
    assert line in rendered(engine.analyze(text))


def test_no_line_calls_a_polar_text_neutral(results):
    polar = [rendered(result, everything=True) for result in results if result.polarity.label != "neutral"]
    assert polar and not any("polarity is neutral" in shown for shown in polar)


def test_a_rule_is_said_to_turn_only_what_was_there(engine):
    shown = rendered(engine.analyze("I am not afraid."), everything=True)
    assert 'at "not"' in shown and "from joy" not in shown
    assert "from joy" in rendered(engine.analyze("I am not happy."))


@pytest.mark.parametrize("oath", ["omg", "Oh my word,"])
def test_the_my_of_an_oath_is_not_the_writers(engine, oath):
    assert "what-touches-oneself" not in rendered(engine.analyze(f"{oath} the noise is dreadful"), everything=True)
    assert "what-touches-oneself" in rendered(engine.analyze(f"{oath} my room is dreadful"), everything=True)


@pytest.mark.parametrize("lead", ["I fear that", "I'm scared that", "I am afraid", "My fear is that", "I hope"])
def test_what_is_feared_or_hoped_is_not_asserted(engine, lead):
    assert engine.analyze("I know that the lump is a tumour.").assertions
    assert "lump" not in [each.subject for each in engine.analyze(f"{lead} the lump is a tumour.").assertions]


@pytest.mark.parametrize(
    "text", ["I wouldn't say the pasta was bad.", "I don't think the pasta is bad.", "The pasta has never been so bad."]
)
def test_what_is_disowned_or_unsurpassed_is_neither_asserted_nor_denied(engine, text):
    assert engine.analyze("I must say the pasta was bad.").assertions
    assert not engine.analyze(text).assertions
