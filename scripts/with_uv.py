#!/usr/bin/env python3
"""Runs uv with these arguments. If there is none, first fetches the locked version into .tools/.

It needs only the standard library of Python 3.8: uv then finds the Python that the project needs.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent.parent
PROGRAM = "uv.exe" if os.name == "nt" else "uv"
FETCHED = CLONE / ".tools" / PROGRAM


def main() -> None:
    uv = shutil.which("uv") or str(FETCHED)
    if not Path(uv).exists():
        try:
            fetch()
        except (OSError, ValueError) as error:
            sys.exit(
                f"Cannot fetch uv: {error}\n"
                "Check the connection, or install it yourself: https://docs.astral.sh/uv/"
            )
    # Container images often set this, and then every start takes a second longer.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if os.name == "nt":
        sys.exit(subprocess.call([uv, *sys.argv[1:]]))
    os.execv(uv, [uv, *sys.argv[1:]])


def fetch() -> None:
    import tempfile

    lock = (CLONE / "uv.lock").read_text(encoding="utf-8")
    locked = re.search(r'^name = "uv"\nversion = "(.+?)"(.*?)^\]', lock, re.MULTILINE | re.DOTALL)
    if locked is None:
        raise ValueError("uv.lock does not list it")
    version, entry = locked.groups()
    print(f"Fetching uv {version} into {FETCHED.parent}", file=sys.stderr)
    FETCHED.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FETCHED.parent) as name:
        folder = Path(name)
        if not install_with_pip(version, folder):
            unpack_wheel(entry, folder)
        program = next(path for path in folder.rglob(PROGRAM) if path.is_file())
        program.chmod(0o755)
        program.replace(FETCHED)  # Whole or not at all, even if interrupted.


def install_with_pip(version: str, folder: Path) -> bool:
    """The first choice, because pip knows the user's mirror, proxy and certificates."""
    options = ["--only-binary=:all:", "--no-deps", "--no-user", "--no-input", f"--target={folder}"]
    command = [sys.executable, "-m", "pip", "install", *options, f"uv=={version}"]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


def unpack_wheel(entry: str, folder: Path) -> None:
    """For a Python with neither pip nor ensurepip, such as Debian's."""
    import hashlib
    import io
    import urllib.request
    import zipfile

    tag = wheel_tag()
    wheel = re.search(rf'url = "([^"]*{tag}[^"/]*\.whl)", hash = "sha256:(\w+)"', entry)
    if wheel is None:
        raise ValueError("there is no build for this kind of computer")
    with urllib.request.urlopen(wheel[1], timeout=60) as reply:
        data = reply.read()
    if hashlib.sha256(data).hexdigest() != wheel[2]:
        raise ValueError("the download does not match its hash in uv.lock")
    zipfile.ZipFile(io.BytesIO(data)).extractall(folder)


def wheel_tag() -> str:
    """A pattern for the platform's part of a wheel's name."""
    import platform

    machine = re.escape(platform.machine().lower())
    if sys.platform == "win32":
        return f"win_{machine}"
    if sys.platform == "darwin":
        return f"macosx_[0-9_]+{machine}"
    return f"{'many' if platform.libc_ver()[0] == 'glibc' else 'musl'}linux_[0-9_]+{machine}"


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
