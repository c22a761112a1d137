"""What a page or a program is sent, as typed JSON. It knows nothing of HTTP."""

from ecarte.wire import advising, clubs, coaching, messages, sheets
from ecarte.wire.about import LIST, UPLOAD, info
from ecarte.wire.club_views import club_view, memberships, skills, terms, tournament_view
from ecarte.wire.errors import error_reply, parsed
from ecarte.wire.lesson import lesson_view
from ecarte.wire.positions import YOU, game_at, position_view
from ecarte.wire.replays import file_name, game_in, replay, replay_upload
from ecarte.wire.views import Company, listing, public_view, rule_fields, table_view, time_control

__all__ = [
    "LIST",
    "UPLOAD",
    "YOU",
    "Company",
    "advising",
    "club_view",
    "clubs",
    "coaching",
    "error_reply",
    "file_name",
    "game_at",
    "game_in",
    "info",
    "lesson_view",
    "listing",
    "memberships",
    "messages",
    "parsed",
    "position_view",
    "public_view",
    "replay",
    "replay_upload",
    "rule_fields",
    "sheets",
    "skills",
    "table_view",
    "terms",
    "time_control",
    "tournament_view",
]
