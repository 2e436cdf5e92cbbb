import json
import re
import shlex
import time
from pathlib import Path

import pytest
from services import PASSWORD, TOKEN, Services, serving, skeet, tweet

from whyfeel import WhyfeelError
from whyfeel.files.collect.bluesky import Bluesky
from whyfeel.files.collect.paging import Collector
from whyfeel.files.collect.pseudonyms import Pseudonyms
from whyfeel.files.collect.service import Search, address
from whyfeel.files.collect.x import X


@pytest.fixture(autouse=True)
def services(monkeypatch):
    stand_in = Services()
    with serving(stand_in) as url:
        settings = {"X_API_URL": url, "BLUESKY_URL": url, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        settings |= {"X_BEARER_TOKEN": TOKEN, "BLUESKY_HANDLE": "@me.test", "BLUESKY_APP_PASSWORD": PASSWORD}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        yield stand_in


@pytest.fixture
def file(tmp_path):
    return tmp_path / "posts.jsonl"


def collect(service, file, limit=1000, query="parcel", key=b"key"):
    Collector(service(print), Search(query), key and Pseudonyms(key)).into(file, limit)
    posts = [json.loads(line) for line in file.read_bytes().splitlines()]
    assert len({post["id"] for post in posts}) == len(posts)
    return posts


def fill(services, count):
    services.tweets, services.skeets = list(map(tweet, range(count))), list(map(skeet, range(count)))


both = pytest.mark.parametrize("service", [X, Bluesky])


@both
@pytest.mark.parametrize("count", [0, 1, 100, 250])
def test_every_page_is_read(services, file, service, count):
    fill(services, count)
    assert len(collect(service, file)) == count


@both
def test_a_limit_inside_a_page_loses_nothing(services, file, service):
    fill(services, 130)
    assert [len(collect(service, file, limit)) for limit in (3, 104, 4, 500, 500)] == [3, 107, 111, 130, 130]


@both
@pytest.mark.parametrize("torn", [b"", b'{"id": "abc", "te'])
def test_an_interrupted_run_resumes_to_the_same_limit(services, file, service, torn):
    fill(services, 450)
    services.faults[3] = 403, {"message": "Not now"}
    with pytest.raises(WhyfeelError, match="Not now"):
        collect(service, file, 350)
    file.write_bytes(file.read_bytes() + torn)
    assert len(collect(service, file, 350)) == 350
    first_pages = [a for name, a in services.requests if a and not a.keys() & {"cursor", "next_token"}]
    assert len(first_pages) == 1


def test_a_death_between_posts_and_bookmark_writes_nothing_twice(services, file):
    fill(services, 300)
    collect(X, file, 100)
    bookmark = file.with_name("posts.jsonl.resume")
    stale = bookmark.read_bytes()
    collect(X, file, 100)
    bookmark.write_bytes(stale)
    assert len(collect(X, file)) == 300


def test_a_finished_search_asks_only_for_what_is_new(services, file):
    fill(services, 250)
    collect(X, file)
    fill(services, 255)
    services.requests.clear()
    assert len(collect(X, file)) == 255
    assert len(services.requests) == 1


def test_an_empty_page_with_a_token_is_not_the_end(services, file):
    fill(services, 5)
    services.faults[1] = 200, {"meta": {"result_count": 0, "next_token": "9999"}}
    assert len(collect(X, file)) == 5


def test_long_posts_reposts_entities_and_edits(services, file):
    whole = "word " * 80 + "dreadful"
    services.originals = [tweet(50, "word…", note_tweet={"text": whole})]
    services.tweets = [
        tweet(4, "typo mended", edit_history_tweet_ids=["9000", "9004"]),
        tweet(3, "word…", note_tweet={"text": whole}),
        tweet(2, "RT @a: word…", referenced_tweets=[{"type": "retweeted", "id": "9050"}]),
        tweet(1, "fish &amp; chips &lt;3 &amp;lt;"),
    ]
    posts = collect(X, file, key=None)
    assert [post["text"] for post in posts] == ["typo mended", whole, whole, "fish & chips <3 &lt;"]
    assert [post["is_repost"] for post in posts] == [False, False, True, False]
    assert (posts[0]["id"], posts[0]["author"]) == ("9000", "person1")


@both
def test_a_reply_is_read_under_its_post_and_does_not_give_away_its_author(services, file, service, command):
    question = "Did you enjoy the concert?"
    services.tweets, services.skeets = [tweet(1, question), tweet(2, "Absolutely.")], [skeet(1), skeet(2)]
    services.tweets[1]["referenced_tweets"] = [{"type": "replied_to", "id": services.tweets[0]["id"]}]
    parent = {"uri": services.skeets[0]["uri"]}
    services.skeets[0]["record"]["text"] = question
    services.skeets[1]["record"] |= {"text": "Absolutely.", "reply": {"root": parent, "parent": parent}}
    posts = {post["text"]: post for post in collect(service, file)}
    assert (posts[question]["reply_to"], posts["Absolutely."]["reply_to"]) == (None, posts[question]["id"])
    assert "at://" not in file.read_text()
    rows = map(json.loads, command("analyze", file, "--format", "jsonl").stdout.splitlines())
    assert {row["text"]: row["question"] for row in rows} == {question: None, "Absolutely.": question}


def test_bluesky_goes_on_where_its_cursor_gives_out(services, file):
    fill(services, 450)
    services.deepest_cursor = 200
    assert len(collect(Bluesky, file)) == 450


@both
def test_a_refused_cursor_blocks_nothing(services, file, service):
    fill(services, 250)
    collect(service, file, 100)
    services.requests.clear()
    services.faults[1 + (service is Bluesky)] = 400, {"error": "InvalidRequest", "message": "Bad cursor"}
    assert len(collect(service, file)) == 250
    assert services.requests[1 + (service is Bluesky)][1].keys() & {"until", "end_time"}


def test_x_is_asked_and_read_in_its_new_names_if_it_refuses_the_old(services, file):
    post = tweet(1, "RT @a: word…", referenced_posts=[{"type": "retweeted", "id": "9050"}])
    post |= {"public_metrics": {"repost_count": 7}, "edit_history_post_ids": ["8000", "9001"]}
    services.faults[1] = (
        400,
        {"errors": [{"message": "The query parameter [tweet.fields] is not one of [post.fields]"}]},
    )
    services.faults[2] = 200, {"data": [post], "includes": {"posts": [tweet(50, "word…", note_post={"text": "all"})]}}
    [found] = collect(X, file, key=None)
    assert (found["id"], found["text"], found["reposts"], found["is_repost"]) == ("8000", "all", 7, True)
    assert "note_post" in services.requests[1][1]["post.fields"]


def test_x_is_not_asked_for_authors_that_are_hidden(services, file):
    fill(services, 6)
    assert len({post["author"] for post in collect(X, file)}) == 3
    assert "author_id" not in services.requests[0][1]["expansions"]


def test_bluesky_renews_an_expired_token(services, file):
    fill(services, 150)

    def expire():
        services.access = "access-2"
        return 400, {"error": "ExpiredToken"}

    services.faults[3] = expire
    assert len(collect(Bluesky, file)) == 150
    assert services.requests[3][0] == "com.atproto.server.refreshSession"


@pytest.mark.parametrize(("service", "header"), [(X, "x-rate-limit-reset"), (Bluesky, "RateLimit-Reset")])
def test_a_rate_limit_is_waited_out(services, file, monkeypatch, service, header):
    fill(services, 150)
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    services.faults[2] = 429, {}, {header: int(time.time()) + 600}
    assert len(collect(service, file)) == 150
    assert 590 < waits[0] < 602


def test_a_passing_fault_of_the_server_is_retried(services, file):
    fill(services, 5)
    services.faults[1] = 503, b"busy"
    assert len(collect(X, file)) == 5


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ((429, {"title": "UsageCapExceeded"}), "allowance is spent"),
        ((429, {}, {"Retry-After": 86400}), "24.0 hours"),
        ((400, {"errors": [{"message": "no viable operator"}], "title": "Invalid"}), "no viable operator"),
        ((200, {"errors": [{"detail": "suspended"}]}), "suspended"),
        ((200, b"<html>"), "not X's JSON"),
        ((200, {"data": [{"id": "1"}]}), "documented form"),
        ((302, {}, {"Location": "/elsewhere"}), "HTTP 302"),
    ],
)
def test_a_refusal_is_explained_and_leaves_no_file(services, file, fault, message):
    services.faults[1] = fault
    with pytest.raises(WhyfeelError, match=message):
        collect(X, file)
    assert len(services.requests) == 1
    assert not list(file.parent.iterdir())


@both
def test_nothing_in_the_file_names_an_account(services, file, service):
    text = "@Acme lost it, ask @person2.bsky.social or jo@mail.test https://bsky.app/profile/person1.test/post/3"
    services.tweets, services.skeets = ([make(n, text) for n in range(4)] for make in (tweet, skeet))
    posts = collect(service, file, query="@acme parcel")
    assert not re.search(r'person|did:|"7700|"900|jo@', file.read_text())
    assert posts[0]["text"].startswith("@Acme lost it, ask @user_")
    assert posts[0]["author"] == posts[3]["author"] != posts[1]["author"]
    assert collect(service, file.with_name("other"), key=b"other")[0]["author"] != posts[0]["author"]


def test_another_file_or_search_is_left_alone(services, file):
    fill(services, 2)
    file.write_text("mine")
    with pytest.raises(WhyfeelError, match="cannot be continued"):
        collect(X, file)
    assert file.read_text() == "mine"
    file.unlink()
    collect(X, file)
    for change in ({"query": "other"}, {"key": None}):
        with pytest.raises(WhyfeelError, match="another service, query"):
            collect(X, file, **change)


def test_an_address_must_be_https_or_loopback(monkeypatch):
    monkeypatch.setenv("X_API_URL", "http://service.invalid")
    with pytest.raises(WhyfeelError, match="only over HTTPS"):
        address("X_API_URL", "https://service.invalid")


@pytest.mark.parametrize(
    ("token", "message"), [("", "Set the"), ("wr0ng", "Check X_BEARER"), ("wr0ng\nx", "line break")]
)
def test_a_bad_credential_is_not_shown(run, token, message):
    done = run("collect", "x", "parcel", env={"X_BEARER_TOKEN": token}, check=False)
    assert done.returncode == 1
    assert message in done.stderr
    assert "wr0ng" not in done.stderr


def test_the_manuals_commands(services, run, tmp_path):
    fill(services, 12)
    manual = (Path(__file__).parents[2] / "docs" / "collecting.md").read_text()
    done = [run(*shlex.split(line)[1:]) for line in re.findall(r"^whyfeel .*", manual, re.MULTILINE)]
    results = [json.loads(line) for line in done[-1].stdout.splitlines()]
    assert [result["status"] for result in results] == ["ok"] * 12
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    for secret in (TOKEN, PASSWORD, "access-1"):
        assert secret not in written.decode("latin-1") + "".join(each.stdout + each.stderr for each in done)
