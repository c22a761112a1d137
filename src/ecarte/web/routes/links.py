"""Links and QR codes that carry an invite or a seat to another device."""

import asyncio

from fastapi import APIRouter, Request, Response

from ecarte.web import tokens
from ecarte.web.guard import host_name
from ecarte.web.network import Reach, reach
from ecarte.web.routes.requests import bearer, reply, seated, site_of
from ecarte.web.views import Json

router = APIRouter()


@router.get("/api/tables/{table}/links")
async def links(table: str, request: Request) -> Response:
    saved, _ = await seated(request)
    token, host = bearer(request), request.headers["host"]
    invite = tokens.invite_of(token)
    waiting = not saved.version and tokens.matches(invite, saved.invite_hash)

    def build() -> Json:
        way = reach(site_of(request).settings, host_name(host), f"{request.url.scheme}://{host}")
        return {
            "invite": _link(way, f"join/{table}/{invite}") if waiting else None,
            "seat": _link(way, f"seat/{table}/{token}"),
            "reach": way.kind,
            "fix": way.fix,
        }

    return reply(await asyncio.to_thread(build))


def _link(way: Reach, fragment: str) -> Json:
    import segno

    # In the fragment, which a browser never sends: no log and no link preview sees the secret.
    url = f"{way.url}/#/{fragment}"
    if way.kind not in ("public", "network"):
        return {"url": url, "qr": None}
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=6, light="white")}
