"""The real command in a pseudo-terminal, seen through an emulator as a player would see it."""

import os
import select
import subprocess
import sys
import time

import pyte

PATIENCE = 60
# Makes the terminal the controlling one, so that Ctrl-C is a signal, then becomes the command.
# Tests run as a background job would otherwise pass on their deafness to it.
_TAKE_TERMINAL = (
    "import os, signal, sys; os.login_tty(0); signal.signal(signal.SIGINT, signal.SIG_DFL);"
    "os.execv(sys.executable, sys.argv[1:])"
)


class Terminal:
    def __init__(self, args, *, columns=80, rows=24, **env):
        import termios

        self.screen = pyte.HistoryScreen(columns, rows, history=10_000)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._keyboard, line = os.openpty()
        termios.tcsetwinsize(line, (rows, columns))
        unset = (
            "COLUMNS",
            "LINES",
            "NO_COLOR",
            "COLORTERM",
            "FORCE_COLOR",
            "LC_ALL",
            "LC_MESSAGES",
        )
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = subprocess.Popen(
            [sys.executable, "-c", _TAKE_TERMINAL, sys.executable, "-m", "ecarte", *map(str, args)],
            stdin=line,
            env=inherited
            | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", "LANG": "C.UTF-8"}
            | env,
        )
        os.close(line)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def scrollback(self):
        columns = range(self.screen.columns)
        return "\n".join("".join(row[x].data for x in columns) for row in self.screen.history.top)

    def wait(self, prompt):
        """Until the cursor rests after this prompt. Returns the screen."""
        deadline = time.monotonic() + PATIENCE
        while not self._at(prompt):
            assert self._read(deadline), f"No {prompt!r} on:\n{self.text}"
        return self.text

    def press(self, keys):
        """Type, and wait for the first sign that the keys have arrived."""
        os.write(self._keyboard, keys.encode())
        self._read(time.monotonic() + PATIENCE)

    def answer(self, prompt, line=""):
        shown = self.wait(prompt)
        before = len(self.raw)
        self.press(f"{line}\r")
        while b"\n" not in self.raw[before:]:
            assert self._read(time.monotonic() + PATIENCE)
        return shown

    def finish(self):
        deadline = time.monotonic() + PATIENCE
        while self._read(deadline):
            pass
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    def _at(self, prompt):
        cursor = self.screen.cursor
        return self.screen.display[cursor.y][: cursor.x].replace("\xa0", " ").endswith(f"{prompt} ")

    def _read(self, deadline):
        if not select.select([self._keyboard], [], [], max(0, deadline - time.monotonic()))[0]:
            return False
        try:
            data = os.read(self._keyboard, 65536)
        except OSError:  # The command has ended.
            return False
        self.raw += data
        self._stream.feed(data)
        return bool(data)
