import json

import pytest

from whyfeel import WhyfeelError

ZORBS = [f"I am {feeling} about it, the zorbing." for feeling in ("furious", "angry", "so angry", "livid")]
STRAYS = ["I feel so sad.", "I am terrified."]


def clusters(command):
    return json.loads(command("top", "notes", "--clusters", "--format", "json").stdout)


def test_what_is_not_placed_is_counted_clustered_and_can_be_dismissed(editing, command):
    editing.collections.save("notes", [*ZORBS, *STRAYS, "My flight was delayed."])
    assert "6 of 7 negative texts raise no complaint" in command("top", "notes").stdout
    (cluster,) = clusters(command)
    assert sorted(cluster["rows"]) == [1, 2, 3, 4] and "zorbing" in cluster["words"]
    command("collections", "dismiss", "notes", cluster["cluster"])
    assert clusters(command) == []
    command("collections", "dismiss", "notes", cluster["cluster"], "--restore")
    assert clusters(command) == [cluster]
    with pytest.raises(WhyfeelError, match="no cluster 7"):
        command("collections", "dismiss", "notes", 7)


def top(command, *options):
    return {
        each["name"]: each["texts"] for each in json.loads(command("top", "notes", "--format", "json", *options).stdout)
    }


@pytest.mark.parametrize(
    ("name", "issues"),
    [("Zorbing", {"Zorbing": 4, "flight runs late": 1}), ("flight runs late", {"flight runs late": 5})],
)
def test_a_named_cluster_stands_beside_the_situations_or_joins_one(editing, command, name, issues):
    editing.collections.save("notes", [*ZORBS, *STRAYS, "My flight was delayed."])
    command("collections", "name", "notes", clusters(command)[0]["cluster"], name)
    command("collections", "update", "notes")
    assert top(command) == issues and clusters(command) == []
    command("undo")
    command("collections", "update", "notes")
    assert top(command) == {"flight runs late": 1}


def test_with_a_codebook_the_issues_are_its_codes_and_their_parents(editing, command, tmp_path):
    rows = [
        "Bags,They lost my luggage.,Journey",
        "Delays,My flight was delayed.,Journey",
        "Crew,The crew were lovely.,",
    ]
    (book := tmp_path / "codes.csv").write_text("\n".join(["code,example,parent", *rows]))
    editing.import_file(book)
    texts = ["They lost my luggage!", "My flight was delayed again.", "The crew were so lovely.", "The soup was cold."]
    editing.collections.save("notes", texts)
    assert top(command) == {"Journey": 2, "Bags": 1, "Delays": 1, "Crew": 1}
    assert top(command, "--praise") == {"Crew": 1}
    assert "1 of 3 negative texts fit no code" in command("top", "notes").stdout
    assert "Found 2 of 4" in command("find", "notes", "--issue", "journey").stderr
