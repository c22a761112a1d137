"""Writing a file loses nothing that was there."""

import errno
import os
import sys

import pytest

from ecarte import Game, record

GAME = Game.new()
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and pipes")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.ecarte").write_text("kept")
    return tmp_path / "game.ecarte"


def test_what_is_not_a_game_leaves_the_file_alone(path):
    with pytest.raises(ValueError, match="holds a Game"):
        record.dump([GAME, None], path)
    assert path.read_text() == "kept"


def test_a_full_disk_leaves_the_file_alone_and_nothing_beside_it(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*game\.ecarte"):
        record.dump(GAME, path)
    assert (path.read_text(), list(path.parent.iterdir())) == ("kept", [path])


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nowhere.*game\.ecarte"):
        record.dump(GAME, tmp_path / "nowhere" / "game.ecarte")


@posix
def test_a_link_and_the_files_mode_survive(path):
    link = path.with_name("link")
    link.symlink_to(path)
    path.chmod(0o600)
    record.dump(GAME, link)
    assert (record.load(path).game, path.stat().st_mode & 0o777) == (GAME, 0o600)
    assert link.is_symlink()


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        record.dump(GAME, pipe)
        assert record.loads(reader.read()).game == GAME
