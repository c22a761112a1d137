"""The app's Python: Pyodide, a snapshot of its memory with this package imported, and its files."""

import gzip
import json
import os
import re
import sys
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from ecarte.engine import cache_folder
from ecarte.site import fetching
from ecarte.site.tools import Files, digest, kept, program, read, run, under, write
from ecarte.texts import languages

_HERE = Path(__file__).parent
_PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"
_LIBRARIES = (
    *("fluent.runtime", "fluent.syntax", "attrs", "babel", "pytz"),
    *("charset-normalizer", "platformdirs", "typing-extensions"),
)
_STAYS_BEHIND = re.compile(
    r"(arena|cli|envs|pages|research|site|store|web|engine/jit)/|bots/sampler|__main__"
)
_UNUSED_NUMPY = re.compile(
    r"numpy/(f2py|fft|polynomial|random|testing|_pyinstaller|conftest)|/tests/|_tests\.|/_simd"
)

Tell = Callable[[str], None]
"""Is given the name of each slow step as it begins."""


def runtime(tell: Tell) -> Files:
    tell("fetching")
    pyodide, wheel = fetching.pyodide(), fetching.numpy()
    tell("compiling")
    files = _package() | under("ecarte/engine", _search()) | _libraries()
    tell("preparing")
    scripts = {name: (_HERE / name).read_bytes() for name in ("prepare.mjs", "preparing.py")}
    recipe = scripts | pyodide | {"recipe": Path(__file__).read_bytes()}

    def prepare(job: str, inputs: Files, outputs: Path) -> None:
        with TemporaryDirectory() as scratch:
            write(Path(scratch), recipe | under("files", inputs))
            run("unprepared", program("node"), "prepare.mjs", job, folder=Path(scratch))
            made = read(Path(scratch, "files"))
        if job == "snapshot":
            snapshot = made.pop("snapshot")
            made = {"snapshot.bin": _squeezed(snapshot), "files.bin": _squeezed(_joined(made))}
        write(outputs, made)

    def prepared(job: str, inputs: Files) -> Files:
        return read(kept(job, digest(recipe | inputs), lambda folder: prepare(job, inputs, folder)))

    files |= prepared("bytecode", _trimmed(wheel))
    # It lists hundreds of packages, which the app must never fetch.
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return (
        {name: pyodide[name] for name in _PYODIDE}
        | {"pyodide-lock.json": json.dumps(lock).encode()}
        | prepared("snapshot", files)
    )


def _search() -> Files:
    def compile_it(folder: Path) -> None:
        # LLVM must not optimise for this machine first: that would bake in 8-byte pointers.
        settings = {"CPU_NAME": "generic", "CPU_FEATURES": "", "OPT": "0", "LOOP_VECTORIZE": "0"}
        env = os.environ | {f"NUMBA_{name}": value for name, value in settings.items()}
        run("uncompiled", sys.executable, "-m", "ecarte.site.compiling", folder=folder, env=env)

    edition = digest({cache_folder().name: (_HERE / "compiling.py").read_bytes()})
    return read(kept("search", edition, compile_it))


def _package() -> Files:
    files = {n: data for n, data in read(_HERE.parent).items() if not _STAYS_BEHIND.match(n)}
    metadata = f"Name: ecarte\nVersion: {distribution('ecarte').version}\n"
    return under("ecarte", files) | {"ecarte.dist-info/METADATA": metadata.encode()}


def _libraries() -> Files:
    """Pure Python, so the installed copies serve."""
    locales = "|".join(["root", *languages()])
    wanted = re.compile(rf"(?!\.\.).*(\.py|/global\.dat|/({locales})\.dat|-info/.*LICEN[CS]E.*)")
    files = (file for name in _LIBRARIES for file in distribution(name).files or ())
    return {str(file): file.read_binary() for file in files if wanted.fullmatch(str(file))}


def _trimmed(wheel: Files) -> Files:
    return {
        name: data
        for name, data in wheel.items()
        if (name.endswith((".py", ".so")) and not _UNUSED_NUMPY.search(name)) or "LICENSE" in name
    }


def _joined(files: Files) -> bytes:
    """A line of JSON with each file's size, then their contents: a script unpacks it at once."""
    sizes = [(name, len(data)) for name, data in files.items()]
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])


def _squeezed(data: bytes) -> bytes:
    """Few hosts compress a file of a kind that they do not know."""
    return gzip.compress(data, compresslevel=7, mtime=0)
