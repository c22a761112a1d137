"""The secrets that hold seats. They are too long to guess, so a plain hash is enough to store."""

import base64
import hashlib
import hmac
import secrets

from ecarte.store import Summary


def new_token() -> str:
    return secrets.token_hex(20)


def derived(secret: str, purpose: str) -> str:
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.b32encode(digest[:20]).decode().lower()


def invite_of(token: str) -> str:
    """Derived, so that whoever made the table can be shown it again though it is never stored."""
    return derived(token, "invite")


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def matches(secret: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(hashed(secret), stored)


def seat_of(token: str, table: Summary) -> int | None:
    return next((seat for seat in (0, 1) if matches(token, table.token_hashes[seat])), None)
