import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import QUIET, find_chromium
from tests.browser.visitors import Visitor
from tests.web.clients import Client
from tests.web.servers import Server

# A name for loopback that the browser does not trust, as it would not a home network's address.
PLAIN_HOST = "table.test"


# Playwright keeps an event loop running in this thread, so it must stop before other tests run.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if not path:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("No Chromium was found: install one, or set ECARTE_CHROMIUM to its path")
        flags = [*QUIET, f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
        with playwright.chromium.launch(executable_path=path, args=flags) as launched:
            yield launched


@pytest.fixture(scope="session")
def _site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def site(_site):
    """The server, with no packs rigged."""
    _site.rig()
    return _site


@pytest.fixture
def api(site):
    with Client(site) as client:
        yield client


@pytest.fixture
def visit(browser, site):
    """Call it for a `Visitor` in a fresh browser context. His page must raise no error."""
    visitors = []

    def arrive(url=site.url, **options):
        visitors.append(Visitor.arrive(browser, url, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
