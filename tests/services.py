"""Loopback stand-ins for X and Bluesky, written from their documentation."""

import json
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN, PASSWORD = "AAAAsecret%2Btoken", "abcd-efgh-ijkl-mnop"
START = datetime.now(UTC).replace(microsecond=0) - timedelta(days=1)


def when(number):
    return (START + timedelta(seconds=number)).strftime("%Y-%m-%dT%H:%M:%S.000Z")


def tweet(number, text="The parcel was late again", **more):
    return {"id": str(9000 + number), "text": text, "author_id": f"7700{number % 3}", "created_at": when(number)} | more


def skeet(number, text="The parcel was late again"):
    did = f"did:plc:person{number % 3}"
    return {
        "uri": f"at://{did}/app.bsky.feed.post/{number}",
        "author": {"did": did, "handle": f"person{number % 3}.bsky.social"},
        "record": {"text": text, "createdAt": when(number), "langs": ["en"]},
        "indexedAt": when(number + 1),
    }


class Services:
    def __init__(self):
        self.tweets, self.originals, self.skeets, self.requests = [], [], [], []
        self.faults = {}
        """Number of a request → the status, body and headers to send in place of its answer."""
        self.access, self.deepest_cursor = "access-1", 10_000

    def answer(self, path, asked, token, body):
        self.requests.append((path.rpartition("/")[2], asked))
        if fault := self.faults.get(len(self.requests)):
            return fault() if callable(fault) else fault
        if path == "/2/tweets/search/recent":
            return self.recent(asked) if token == TOKEN else (401, {"title": "Unauthorized", "detail": f"Bad {token}"})
        if path == "/xrpc/app.bsky.feed.searchPosts":
            return self.search(asked) if token == self.access else (400, {"error": "ExpiredToken"})
        signs_in = path.endswith("server.createSession") and body == {"identifier": "me.test", "password": PASSWORD}
        if signs_in or (path.endswith("server.refreshSession") and token == "refresh"):
            return 200, {"accessJwt": self.access, "refreshJwt": "refresh"}
        return 401, {"error": "AuthenticationRequired", "message": "Invalid identifier or password"}

    def recent(self, asked):
        size = int(asked["max_results"])
        if not 10 <= size <= 100:
            return 400, {"errors": [{"message": "max_results is not between 10 and 100"}]}
        found = [
            post
            for post in sorted(self.tweets, key=lambda post: post["id"], reverse=True)
            if post["id"] <= asked.get("next_token", "~")
            and post["created_at"][:19] < asked.get("end_time", "~")[:19]
            and post["created_at"][:19] >= asked.get("start_time", "")[:19]
        ]
        fields = {"id", "text", "edit_history_tweet_ids", *asked["tweet.fields"].split(",")}
        page = [{key: post[key] for key in post.keys() & fields} for post in found[:size]]
        meta = {"result_count": len(page)} | ({"next_token": found[size]["id"]} if found[size:] else {})
        users = [{"id": f"7700{n}", "username": f"person{n}"} for n in range(3) if "author_id" in asked["expansions"]]
        originals = self.originals if "referenced_tweets.id" in asked["expansions"] else []
        return 200, {"meta": meta} | ({"data": page, "includes": {"users": users, "tweets": originals}} if page else {})

    def search(self, asked):
        found = [post for post in self.skeets[::-1] if post["record"]["createdAt"] < asked.get("until", "~")]
        start = int(asked.get("cursor", 0))
        end = start + int(asked["limit"])
        more = end < min(len(found), self.deepest_cursor)
        return 200, {"posts": found[start:end]} | ({"cursor": str(end)} if more else {})


@contextmanager
def serving(services):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url, sent = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            status, body, *headers = services.answer(
                url.path, dict(parse_qsl(url.query)), token, json.loads(sent or "0")
            )
            self.send_response(status)
            for name, value in dict(*headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

        def do_POST(self):
            self.do_GET()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
