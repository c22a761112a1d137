"""The names, parameters, flags and routes of release 0.1.0 all still hold."""

import json
import sys

import pytest
from websockets.sync.client import connect

from ecarte.cli import main
from tests.release.public import FIXTURES, PATIENCE, ask, serving
from tests.release.surface import flags, names

RELEASE = json.loads((FIXTURES / "surface.json").read_text())
POSITIONAL = "POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD"


def broken_calls(now, then):
    """Why a call that suited the release's parameters might not suit today's."""
    if then is None:
        return
    if now is None:
        yield "cannot be called"
        return
    today = {name: (place, kind, default) for place, (name, kind, default) in enumerate(now)}
    for place, (name, kind, default) in enumerate(then):
        if name not in today:
            yield f"lost {name}"
            continue
        new_place, new_kind, new_default = today.pop(name)
        moved = kind in POSITIONAL and new_place != place
        if moved or new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"takes {name} in another way"
        if default not in (None, new_default):
            yield f"changed the default of {name}"
    for name, (_, kind, default) in today.items():
        if default is None and not kind.startswith("VAR_"):
            yield f"now requires {name}"


def breaks(now, then):
    yield from broken_calls(now.get("parameters"), then.get("parameters"))
    for base in set(then.get("bases", ())) - set(now.get("bases", ())):
        yield f"is no longer a {base}"
    for name, parameters in then.get("members", {}).items():
        if name in now["members"]:
            yield from (f"{name} {why}" for why in broken_calls(now["members"][name], parameters))
        else:
            yield f"lost {name}"


@pytest.mark.parametrize("module", RELEASE["names"])
def test_every_public_name_is_there_and_takes_the_same_calls(module):
    now, then = names(module), RELEASE["names"][module]
    assert set(then) - set(now) == set()
    assert [f"{name}: {why}" for name in then for why in breaks(now[name], then[name])] == []


@pytest.mark.parametrize("name", RELEASE["commands"])
def test_every_command_is_there_with_its_flags(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["ecarte", *name.split(), "--help"])
    with pytest.raises(SystemExit, match=r"^0$"):
        main()
    assert set(RELEASE["commands"][name]) - set(flags(capsys.readouterr().out)) == set()


def test_every_route_is_there(tmp_path):
    with serving(tmp_path, str(tmp_path / "games.db")) as client:
        made = ask(client, "POST", "/api/tables", body={"name": "Ada"})
        for method, route in RELEASE["routes"]:
            path = "/".join(made["table"] if "{" in part else part for part in route.split("/"))
            if method == "SOCKET":
                url = str(client.base_url.copy_with(scheme="ws", path=path))
                with connect(url, proxy=None, open_timeout=PATIENCE) as socket:
                    socket.send(json.dumps({"token": made["token"]}))
                    assert json.loads(socket.recv(PATIENCE))["table"] == made["table"]
            else:
                # With no token and no body, a route that exists refuses for that reason.
                assert client.request(method, path).status_code in (200, 401, 422), (method, route)
