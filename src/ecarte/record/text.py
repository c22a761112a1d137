"""From whatever an editor saved to numbered lines."""

import codecs
import re
from collections.abc import Iterator

from ecarte.record.errors import RecordError

MAX_BYTES = 64 * 2**20

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = {
    b"{\\rtf": "a rich-text document",
    b"PK\x03\x04": "a word processor's document or an archive",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF-": "a PDF",
}
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\x85", "\u2028", "\u2029")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(
            None, f"The file is over the size limit of {MAX_BYTES >> 20} MiB: split it into several"
        )


def numbered_lines(source: str | bytes) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with the number that an editor shows for it."""
    if not isinstance(source, str | bytes | bytearray):
        raise ValueError(
            f"Expected a record's text, not {type(source).__name__}: to read a file, use load"
        )
    check_size(len(source))
    text = _with_plain_line_ends(source if isinstance(source, str) else _decoded(source))
    text = text.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
    if (place := text.find("\0")) >= 0:
        raise RecordError(text.count("\n", 0, place) + 1, "This is not text, so not a record")
    number, counted = 1, 0
    for line in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", counted, line.start())
        counted = line.end()
        yield number, line[0]


def _with_plain_line_ends(text: str) -> str:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return text


def _decoded(data: bytes | bytearray) -> str:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise RecordError(1, f"This is {kind}: save the record as plain text")
    wide = _wide_encoding(data)
    try:
        return data.decode(wide or "utf-8")
    except UnicodeDecodeError as error:
        if wide:
            before = _with_plain_line_ends(data[: error.start].decode(wide, "replace"))
            cause = f"The text is damaged: it is not valid {wide[:6].upper()} here"
            raise RecordError(before.count("\n") + 1, cause) from None
    # Line by line, because files saved by different editors get joined.
    return _UNDECODED_LINE.sub(_from_windows, data.decode("utf-8", "surrogateescape"))


def _wide_encoding(data: bytes | bytearray) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    sample = data[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) * 8 > len(sample):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


_UNDECODED_LINE = re.compile("(?<![^\r\n])[^\r\n\udc80-\udcff]*+[\udc80-\udcff][^\r\n]*+")


def _from_windows(line: re.Match[str]) -> str:
    data = line[0].encode("utf-8", "surrogateescape").removeprefix(codecs.BOM_UTF8)
    return data.decode("cp1252", "replace")
