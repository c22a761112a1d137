"""Games as text: the `.ecarte` format. Reading a record replays it through the rules."""

from ecarte.record._errors import RecordError
from ecarte.record._files import dump, load, load_all
from ecarte.record._read import loads, loads_all
from ecarte.record._record import Record
from ecarte.record._text import MAX_BYTES
from ecarte.record._write import dumps

__all__ = [
    "MAX_BYTES",
    "Record",
    "RecordError",
    "dump",
    "dumps",
    "load",
    "load_all",
    "loads",
    "loads_all",
]
