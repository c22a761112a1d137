"""Links and QR codes that carry an invite or a seat to another device."""

import asyncio

from fastapi import Request

from ecarte.table import Status
from ecarte.web import tokens
from ecarte.web.guard import host_name
from ecarte.web.network import Reach, reach
from ecarte.web.routes.callers import Seated
from ecarte.web.routes.router import api
from ecarte.wire import messages


@api.get("/tables/{table}/links")
async def links(request: Request, player: Seated) -> messages.Links:
    (table, _), host = await player.sit(), request.headers["host"]
    invite = tokens.invite_of(player.token)
    waiting = table.status is Status.WAITING and table.invite == tokens.hashed(invite)

    def build() -> messages.Links:
        way = reach(player.site.settings, host_name(host), f"{request.url.scheme}://{host}")
        return {
            "invite": _link(way, f"join/{table.id}/{invite}") if waiting else None,
            "seat": _link(way, f"seat/{table.id}/{player.token}"),
            "reach": way.kind,
            "fix": way.fix,
        }

    return await asyncio.to_thread(build)


def _link(way: Reach, fragment: str) -> messages.Link:
    import segno

    # In the fragment, which a browser never sends: no log and no link preview sees the secret.
    url = f"{way.url}/#/{fragment}"
    if way.kind not in ("public", "network"):
        return {"url": url, "qr": None}
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=6, light="white")}
