import pytest

from ecarte.store import Store
from tests.store.databases import KINDS, cluster, new_database  # noqa: F401


@pytest.fixture(params=KINDS)
def address(request, tmp_path):
    """An empty database of each kind."""
    return new_database(request.param, request, tmp_path)


@pytest.fixture
def store(address):
    with Store(address) as opened:
        yield opened
