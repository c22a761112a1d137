"""What can go wrong with the database, in words that say what to do about it."""

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

_SENTENCES = {
    "damaged": "The saved games in {} are damaged. Nothing was changed: "
    "restore a backup, or move the database away to start afresh",
    "locked": "Another program has locked the saved games in {}. "
    "Nothing was changed: close that program and try again",
    "read_only": "The saved games in {} are read-only. Nothing was changed: "
    "allow writing there, or set ECARTE_HOME to another folder",
    "newer": "The saved games in {} were written by a newer version of ecarte. "
    "Nothing was changed: upgrade ecarte to open them",
    "foreign": "{} holds another program's data, not saved games. "
    "Nothing was changed: move it away, or choose another database",
    "full": "Cannot save to {}: the disk is full, or failing. "
    "Nothing saved before is lost: free some space and try again",
    "unavailable": "Cannot use the saved games in {}",
}
_SQLITE = {
    "BUSY": "locked",
    "LOCKED": "locked",
    "READONLY": "read_only",
    "PERM": "read_only",
    "CORRUPT": "damaged",
    "NOTADB": "damaged",
    "ERROR": "damaged",  # A table or a column is missing.
    "FULL": "full",
    "IOERR": "full",
}
_POSTGRESQL = {
    "55P03": "locked",
    "25006": "read_only",
    "42501": "read_only",
    "42P01": "damaged",
    "42703": "damaged",
    "XX001": "damaged",
    "XX002": "damaged",
    "53100": "full",
}


class StoreError(Exception):
    """The store could not do it, and changed nothing. The message is fit to show to a player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[type[Exception], tuple[str, str]]:
        """It can leave a helper process, with its code and its sentence."""
        return StoreError, (self.code, str(self))


class NoSuchGameError(StoreError):
    def __init__(self, name: object) -> None:
        super().__init__("no_such_game", f"There is no saved game {name}")


class StaleError(StoreError):
    def __init__(self) -> None:
        super().__init__("stale", "This game has moved on in another window")


def trouble(code: str, place: str, detail: str = "") -> StoreError:
    return StoreError(code, _SENTENCES[code].format(place) + (f" ({detail})" if detail else ""))


def explain(error: SQLAlchemyError, place: str) -> StoreError:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if name := getattr(cause, "sqlite_errorname", None):
        code = _SQLITE.get(name.split("_")[1])
    else:
        code = _POSTGRESQL.get(getattr(cause, "sqlstate", None) or "")
    # Only the first line: PostgreSQL goes on to quote the row, which may hold hidden cards.
    detail = str(cause).partition("\n")[0]
    return trouble(code, place) if code else trouble("unavailable", place, detail)
