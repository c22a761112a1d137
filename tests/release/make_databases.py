"""Wrote the databases of release 0.1.0 and its replies. They are never written again.

It was run by a Python that had the release installed:
`python -m tests.release.make_databases`.
"""

import json
import random
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks._postgres import Cluster, binaries
from tests.release.public import FIXTURES, ask, command, play, serving

LEARNER = "a-learner-of-the-first-release"


def patiently(client, path, token, **request):
    """Ask the coach, who may be warming up or still at work."""
    headers = {"Authorization": f"Bearer {token}"}
    while (reply := client.post(path, headers=headers, **request)).status_code in (202, 503):
        time.sleep(0.5)
    return reply.raise_for_status().json()


def fill(client):
    """Tables of every kind and in every state, by name."""
    rng, tables, post = random.Random(1), {}, partial(ask, client, "POST")

    def table(name, opponent, rules, joined=True, **more):
        body = {"name": "Zoë", "opponent": opponent, "rules": rules, **more}
        made = post("/api/tables", body=body)
        path, tokens = f"/api/tables/{made['table']}", [made["token"]]
        tables[name] = {"table": made["table"], "tokens": tokens, "invite": made["invite"]}
        if made["invite"] and joined:
            guest = {"name": "Bo <b>", "invite": made["invite"], "nonce": "n" * 22}
            tokens.append(post(f"{path}/join", body=guest)["token"])
        return path, tokens, partial(play, client, made["table"], tokens, rng)

    def rematch(name, path, tokens, askers):
        for token in askers:
            made = post(f"{path}/rematch", token)
        tables[name] = {"table": made["table"], "tokens": tokens, "invite": None}

    table("invite", "friend", "house target=3", joined=False)
    table("friend in play", "friend", "classic")[2](lambda view: view["deal"] == 2 and view["lead"])
    table("local in play", "local", "classic", opponent_name="Cy")[2](lambda view: view["lead"])
    table("local finished", "local", "house target=2", opponent_name="Cy")[2]()

    path, tokens, go = table("friend finished", "friend", "classic target=2 must_trump=false")
    go()
    rematch("rematch begun", path, tokens, tokens)
    play(client, tables["rematch begun"]["table"], tokens, rng, lambda view: view["version"] > 0)

    path, tokens, go = table("friend resigned", "friend", "classic")
    go(lambda view: view["version"] >= 3)
    post(f"{path}/resign", tokens[1])
    rematch("rematch waiting", path, tokens, tokens[1:])

    for name, rules in ("computer in play", "classic"), ("computer finished", "classic target=3"):
        path, (token,), go = table(name, "book", rules)
        view = go(lambda view: True)
        patiently(client, f"{path}/hint", token, json={"version": view["version"]})
        if name == "computer finished":
            go()
    text = ask(client, "GET", f"{path}/record", token)
    patiently(client, "/api/reviews?seat=0", LEARNER, content=text)
    position = {"hand": ["KH", "QH", "JH", "KS", "7C"], "turn_up": "7H", "rules": "classic"}
    for moves, action in ([], "stand"), (["stand"], "play 7C"):
        answer = {"position": position | {"moves": moves}, "action": action}
        progress = patiently(client, "/api/drills/answers", LEARNER, json=answer)["progress"]
    assert progress["mistakes"]
    return tables


def questions(tables):
    yield "GET", "/api/drills", LEARNER, None
    yield "POST", "/api/drills", LEARNER, {"kind": "mistakes"}
    invite = tables["invite"]
    yield "POST", f"/api/tables/{invite['table']}/invitation", None, {"invite": invite["invite"]}
    for seat in 0, -1:
        seats = [{"table": t["table"], "token": t["tokens"][seat]} for t in tables.values()]
        yield "POST", "/api/summaries", None, {"tables": seats}
    for name, table in tables.items():
        path, tokens = f"/api/tables/{table['table']}", table["tokens"]
        for token in tokens[1:] if name == "rematch waiting" else tokens:
            yield "GET", path, token, None
        if name not in ("invite", "rematch waiting"):
            yield "GET", f"{path}/record", tokens[0], None
            yield "GET", f"{path}/replay", tokens[0], None


def write(kind, home, database):
    with serving(home, database) as client:
        tables = fill(client)
        replies = [{"ask": each, "reply": ask(client, *each)} for each in questions(tables)]
    (FIXTURES / f"{kind}.tables.json").write_text(json.dumps(tables, indent=1) + "\n")
    lines = (json.dumps(each, separators=(",", ":")) + "\n" for each in replies)
    (FIXTURES / f"{kind}.replies.jsonl").write_text("".join(lines))


def terminal_games(home, *more):
    """One resigned after a deal or two, and one left in play. The seed fixes what is to come."""
    options = "--rules", "classic", "--opponent", "book", "--name", "Ann"
    typed = "".join(f"{n}\n" for n in (2, 1, 3, 4, 5) * 8)
    command(home, "play", "--seed", "9", *options, typed=typed + "resign\ny\n")
    command(home, "play", "--seed", "9", *options, typed="stand\n")


def main():
    FIXTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Cluster(durable=False) as cluster:
        home = Path(folder)
        terminal_games(home)
        write("sqlite", home, str(home / "games.db"))
        with closing(sqlite3.connect(home / "games.db")) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        shutil.copy(home / "games.db", FIXTURES / "sqlite.db")
        said = {"games": command(home, "games", "--json")}
        said["export"] = command(home, "export", "1")
        typed = "".join(f"{n}\n" for n in (2, 1, 3, 4, 5) * 40)
        command(home, "play", "--resume", "2", typed=typed)
        said["resumed"] = command(home, "export", "2")
        (FIXTURES / "sqlite.terminal.json").write_text(json.dumps(said, indent=1) + "\n")

        # The release's terminal had no way to PostgreSQL.
        url = cluster.new_database()
        write("postgresql", home, url)
        options = "--inserts", "--no-owner", "--no-privileges", "--schema", "games0"
        dump = subprocess.check_output([binaries() / "pg_dump", *options, url], text=True)
        # Without its schema's name and its session's settings, it loads wherever it is run.
        apart = "--", "\\", "SET ", "SELECT pg_catalog.set_config", "CREATE SCHEMA"
        lines = [line for line in dump.splitlines(True) if line.strip()]
        sql = "".join(line for line in lines if not line.startswith(apart))
        (FIXTURES / "postgresql.sql").write_text(sql.replace("games0.", ""), encoding="utf-8")


if __name__ == "__main__":
    main()
