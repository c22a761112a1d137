"""What this server offers, and whether it is well."""

import asyncio
from functools import cache
from importlib.metadata import version

from fastapi import APIRouter, Request, Response

from ecarte import texts
from ecarte.bots.manners import DEFAULT_LEVEL, levels
from ecarte.core.rules import MAX_TARGET, PRESETS
from ecarte.record.names import MAX_NAME
from ecarte.web import limits
from ecarte.web.errors import Refusal
from ecarte.web.routes.requests import reply, site_of
from ecarte.web.views import Json, rule_fields

router = APIRouter()
_HEALTH_SECONDS = 5


@router.get("/api/info")
async def info() -> Response:
    return reply(_info())


@cache
def _info() -> Json:
    return {
        "release": version("ecarte"),
        "levels": levels(),
        "default_level": DEFAULT_LEVEL,
        "presets": {name: rule_fields(rules) for name, rules in PRESETS.items()},
        "max_target": MAX_TARGET,
        "limits": {"name": MAX_NAME, "upload": limits.UPLOAD, "list": limits.LIST},
    }


@router.api_route("/api/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    site = site_of(request)
    try:
        async with asyncio.timeout(_HEALTH_SECONDS):
            await site.threads.run(site.store.ping)
    except TimeoutError:
        raise Refusal("unavailable") from None
    response = reply({"status": "ok"})
    if site.settings.instance:
        response.headers["Ecarte-Instance"] = site.settings.instance
    return response


async def words(request: Request) -> Response:
    name, known = request.path_params["name"], texts.languages()
    if name == "languages.json":
        return reply({code: texts.catalogue(code)("language-name") for code in known})
    if name not in [f"{code}.ftl" for code in known]:
        raise Refusal("not_found")
    return Response(texts.source(name.removesuffix(".ftl")), media_type="text/plain")
