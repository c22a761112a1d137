language-name = English

## Cards, lists and figures

rank-K = K
rank-Q = Q
rank-J = J
rank-A = A
rank-T = 10
rank-9 = 9
rank-8 = 8
rank-7 = 7
list-and = { $first } and { $last }
list-or = { $first } or { $last }
percent = { $number }%

## Refusals of a table or of the server

error-no_token = This needs a seat's token. Open your private link, or ask for an invite
error-bad_token = That token does not hold a seat at this table. Check that the whole link was copied
error-bad_invite = That invite is not for this table. Check that the whole link was copied
error-no_such_table = That table does not exist, or is no longer kept
error-seat_taken = Someone has already taken this seat
error-withdrawn = This invitation has been withdrawn
error-game_begun = The game has begun, so it cannot be withdrawn
error-waiting = The other player has not sat down yet
error-stale = The game has moved on since you last saw it
error-too_soon = A game can be claimed once the other player has been away on their turn for { $minutes } minutes
error-game_not_over = The game is not over yet
error-same_names = Both players are called { $name }: give them different names
error-no_hints = Hints are given only against the computer
error-bad_opponent = The opponent must be one of { $choices }
error-bad_rules = { $cause }
error-bad_action = { $cause }
error-bad_request = { $detail }
error-no_such_record = There is no game { $game }: the file holds { $games }
error-too_large = That is too large: the limit is { $limit } KiB
error-too_long = The server reviews up to { $limit } moves. The ecarte review command has no limit
error-bad_host = This server does not answer to that name. Its host can set --public-url
error-bad_origin = Requests from another site are refused. The server's host can name this one with --public-url
error-not_found = There is nothing at this address
error-bad_method = This address takes another method
error-too_many_tables = Too many new tables from your address: wait a moment
error-too_many_sockets = Too many pages are open: close one, or wait a moment
error-server_error = Something went wrong in the server. Your game is safe
error-warming_up = The coach is being compiled, as it is once after installation: try again in half a minute
error-unavailable = The server cannot reach its saved games just now: try again
error-busy = The server is busy: try again in a moment
error-disk_full = The server's disk is full, so that was not saved. Nothing earlier is lost
