## The database. $detail is empty, or the driver's own words in brackets.

store-damaged = The saved games in { $place } are damaged{ $detail }. Nothing was changed: restore a backup, or move the database away to start afresh
store-locked = Another program has locked the saved games in { $place }. Nothing was changed: close that program and try again
store-read_only = The saved games in { $place } are read-only. Nothing was changed: allow writing there, or choose another place with --database or ECARTE_HOME
store-denied = This user may not use the saved games in { $place }{ $detail }. Nothing was changed: connect as their owner, or make this user the owner
store-standby = { $place } is read-only, as a standby is. Nothing was changed: connect to the primary server
store-newer = The saved games in { $place } were written by a newer version of ecarte. Nothing was changed: upgrade ecarte to open them
store-foreign = { $place } holds another program's data, not saved games. Nothing was changed: move it away, or choose another database
store-full = Cannot use the saved games in { $place }: the disk is full, or failing. Nothing saved before is lost: free some space and try again
store-silent = { $place } does not answer
store-unavailable = Cannot use the saved games in { $place }{ $detail }
store-bad_address = A database is a file's path, sqlite:///PATH, postgresql://USER@HOST/NAME or 'host=HOST dbname=NAME'. Put ./ before a file's name that looks like an address
store-no_such_game = There is no saved game { $name }

## Backups

backup-done = The saved games are copied to { $file }.
store-backup_exists = { $file } already exists, and a backup never replaces a file: choose another name
store-backup_empty = There are no saved games in { $place } to back up
store-backup_failed = No backup was written to { $file }: { $reason }
store-backup_needs_pg_dump = A backup of PostgreSQL needs pg_dump on the PATH: install PostgreSQL's client programs

## Starting the server

serve-open = The table is open at { $url }
serve-already-open = The table is already open at { $url }
serve-elsewhere = Other devices find it at { $url }
serve-closing = Press Ctrl-C to close it. Every move is saved as you play.
serve-public_url = --public-url is the address that players type, as in https://club.example
serve-bad_host = Cannot listen on '{ $host }': that is not a host's name
serve-port_taken = Port { $port } is in use: stop what uses it, or choose another with --port
serve-cannot_listen = Cannot listen on { $host }, port { $port }: { $reason }
serve-workers = More than one worker needs PostgreSQL: give --database postgresql://…
serve-worker_failed = A worker could not start, so the server has stopped
