"""The coach's queues, with threads for helpers and stand-ins for the search."""

import asyncio
import pickle
import sys
import threading
from types import SimpleNamespace

import pytest

from ecarte import record
from ecarte.store import Coaching, NoSuchGameError, Store
from ecarte.table import Refusal
from ecarte.texts import NamedError
from ecarte.web import coach, coach_jobs, limits
from ecarte.web.work import Background, Pool
from tests.web.coaching import THROWN_AWAY
from tests.web.servers import PATIENCE, in_loop

RECORD = record.loads(THROWN_AWAY)


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def queues(store, monkeypatch):
    monkeypatch.setattr(coach_jobs.coach, "is_ready", lambda: True)
    monkeypatch.setattr(Pool, "of_processes", lambda size, queue, **_: Pool.of_threads(size, queue))
    made = coach.Coach(store, None, Pool.of_threads(1, limits.ANALYSES), Background())
    yield made
    made.close()
    made.questions.close()


async def code_of(call):
    with pytest.raises(NamedError) as refusal:
        await call
    return refusal.value.code


def test_one_address_cannot_fill_a_queue_and_a_full_one_leaves_hints_free(queues):
    release = threading.Event()

    async def crowd():
        def ask(address):
            return queues.questions.run(address, release.wait, PATIENCE)

        async def queue_up(addresses):
            tasks = [asyncio.create_task(ask(address)) for address in addresses]
            await asyncio.sleep(0)
            return tasks

        waiting = await queue_up(["greedy"] * limits.ANALYSES_FOR_AN_ADDRESS)
        assert await code_of(ask("greedy")) == "busy"
        waiting += await queue_up(map(str, range(limits.ANALYSES - len(waiting))))
        assert await code_of(ask("late")) == "busy"
        assert await queues.hints.run("greedy", str, "a hint") == "a hint"
        release.set()
        assert await asyncio.gather(*waiting) == [True] * limits.ANALYSES
        assert await ask("greedy")

    in_loop(crowd())


def test_a_coach_that_is_not_ready_or_not_installed_says_so(queues, monkeypatch):
    monkeypatch.setattr(coach_jobs.coach, "is_ready", lambda: False)
    assert in_loop(code_of(queues.hints.run("ada", str))) == "warming_up"
    monkeypatch.setitem(sys.modules, "numba", None)
    assert in_loop(code_of(queues.hints.run("ada", str))) == "no_coach"


def test_a_review_asked_of_two_processes_is_computed_by_one(store, monkeypatch):
    kept, progress_seen = Coaching(store), []

    def review(_, progress):
        progress(1, 2)
        progress_seen.append(kept.review_progress("key"))
        if len(progress_seen) == 1:
            coach_jobs.review(None, "key", RECORD)
        return SimpleNamespace(to_dict=lambda: {"done": True})

    monkeypatch.setattr(coach_jobs.coach, "review", review)
    monkeypatch.setattr(coach_jobs, "_PROGRESS_SECONDS", 0)
    coach_jobs.review(None, "key", RECORD)
    coach_jobs.review(None, "key", RECORD)
    assert progress_seen == [(1, 2)]
    assert kept.review("key") == {"done": True}


def test_asking_again_queues_nothing_and_a_failure_is_told_once(queues, monkeypatch):
    attempts = []

    def review(*_):
        attempts.append(None)
        raise Refusal("warming_up")

    async def poll():
        while True:
            queues.raise_failure("key")
            queues.start_review("ada", "key", RECORD)
            await asyncio.sleep(0)

    async def poll_twice():
        for attempt in (1, 2):
            assert await code_of(asyncio.wait_for(poll(), PATIENCE)) == "warming_up"
            assert len(attempts) == attempt

    monkeypatch.setattr(coach_jobs, "review", review)
    in_loop(poll_twice())


def test_the_stores_trouble_can_leave_a_helper_process():
    arrived = pickle.loads(pickle.dumps(NoSuchGameError(7)))
    assert (arrived.code, str(arrived)) == ("no_such_game", str(NoSuchGameError(7)))
