## Clocks and rubbers

error-bad_clock = A move’s time is from 1 second to { $days } days, and a reserve is up to { $days } days
error-bad_best_of = A rubber is the best of 1, 3, 5 or 7 games
error-out_of_time = The time for that move had run out
error-clock_decides = A game with so long for each move cannot be claimed: it ends when a player’s time runs out
cli-timed_table = Game { $game } is played against a clock, which only a browser shows
prompt-next-game = Press Enter for the next game.
