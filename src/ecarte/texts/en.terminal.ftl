## The terminal: commands

cli-no_language = Choose one of these languages: { $known }
cli-usage = { $cause }
    See '{ $command } --help'.
cli-bug = { $error }
    This is a fault in ecarte. Set ECARTE_DEBUG=1 to see where it happened.
# $code is the system's name for the error, and $message its own English.
cli-system = { $message }
cli-in_file = { $place }: { $cause }
cli-standard-input = standard input
cli-no_games = There are no saved games yet. To start one: { $program } play
cli-exists = { $file } already exists, and was left as it was
cli-wrote = Wrote { $file }
cli-unfinished = The game is unfinished, so its deal in play is left out.
cli-player = Player
cli-too_many_names = Give --name once, or twice with --opponent human
cli-needs_numba = { $bot } needs Numba, which is not installed: choose expert
cli-no_hints = Hints and the tutor are off against a friend
cli-resumed_setting = A resumed game keeps its own settings: leave out { $flag }
cli-needs_resume = To go on with game { $game }, use: { $program } play --resume { $game }
cli-nothing_to_resume = There is no unfinished game. To start one: { $program } play
cli-friends_table = Game { $game } is a table between friends: its seats are taken only in a browser
cli-game_over = Game { $game } is over. To see it again: { $program } replay { $game }
cli-to-resume = Game { $game } is saved. To go on: { $program } play --resume { $game }
cli-to-replay = To see what each decision cost: { $program } review { $game }
    To see every hand: { $program } replay { $game }
cli-stopped = { $cause }.
    { $next }
cli-bot_raised = { $bot } raised { $error } ({ $file }, line { $line })
cli-bot_illegal = { $bot } chose an illegal action: { $rule }
cli-bot_returned = { $bot } returned { $what }, which is not an action
rulebook-title = Écarté, { $rules } rules
rulebook-next = To learn by playing, with ? to explain each choice: { $command }
saved-game = Game
saved-played = Played
saved-players = Players
saved-score = Score
saved-result = Result
saved-rules = Rules
saved-versus = { $name } v { $other }
saved-ending = { $ending ->
    [resignation] { $loser } resigned
    [abandoned] { $loser } left
   *[target] { $name } won
}
saved-unfinished = unfinished
saved-in-browser = in play in a browser
saved-more = These are the latest { $shown } of { $total }: --last N lists more.
saved-next = To go on: { $program } play --resume GAME. To look back: { $program } replay GAME.
recital-title = { $first } v { $second }, { $rules } rules
recital-deal = { deal-numbered }, at { $score }
recital-broken-seal = These cards do not match the seal that was shown when they were dealt.
recital-turn-up = { $name } deals and turns up { $card }: { $suit } are trumps.
recital-announce = { $name } announces the king.
recital-declare = { $name } declares the turn-up.
recital-hinted = { $move } (after a hint)
recital-trick = Trick { $number }: { $plays }.
recital-trick-won = { recital-trick } { $name } wins it.
recital-unfinished = Unfinished: { $score }.

## The terminal: what may be typed. English is understood in every language. The first word is shown.

typed-propose = propose p
typed-stand = stand s
typed-accept = accept a
typed-refuse = refuse r
typed-announce = announce a king
typed-declare = declare d
typed-waive = waive w
typed-discard = discard
typed-play = play lead
typed-all = all
typed-none = 0 none keep
typed-yes = y yes
typed-no = n no
typed-help = ? help
typed-rules = rules
typed-resign = resign
typed-hint = hint h
typed-tutor = tutor
typed-quit = q quit exit
cli-type_to_propose = Type 1 to propose or 2 to stand, or ? to have it explained
cli-type_to_answer = Type 1 to accept or 2 to refuse, or ? to have it explained
cli-type_to_declare = Type 1 to declare or 2 to waive, or ? to have it explained
cli-type_to_discard = Name the cards to discard, or type ? to have it explained
cli-type_to_play = Choose one card, by its number or its name
cli-no_such_card = There is no card { $number }: you hold { count-cards }
cli-two_ways = { $card } could be two cards: give its number, its suit's symbol or its name in full

## The terminal: the table

welcome-players = { $first } against { $second }
welcome-terms = { $rules } rules, first to { count-points }
welcome-highest = highest
welcome-lowest = lowest
welcome-basics = Take three of the five tricks to score. First you may ask to change cards.
    The king is the highest card, and the ace ranks below the jack.
welcome-help = explains any choice, and what it risks
welcome-hint = ranks your choices; tutor warns you before a mistake
welcome-rules = shows the rules in full
welcome-quit = quits; the game is saved at every move
welcome-deal = Press Enter to deal.
welcome-more = Press Enter to go on.
prompt-keys = At any prompt: ? explains it, and q saves and quits.
prompt-also = You may also type rules, resign, or q to quit and resume later.
prompt-also-coach = You may also type hint, tutor, rules, resign, or q to quit and resume later.
prompt-example = by number or name, as in { $numbers } or { $letters }
prompt-discard = { $most ->
    [one] 1 card, { $example }
   *[other] 1 to { $most } cards, { $example }
}
prompt-any-card = any card, { $example }
prompt-forced = { $card }, or just press Enter
prompt-yes = y
prompt-announce = Announce it first? (y/n)
prompt-resign = Resign and lose the game? (y/n)
prompt-may-declare = { $name } may type d at any time, to declare the turn-up.
prompt-thinking = { $name } is thinking...
prompt-pass = Pass the keyboard to { $name }, and look away.
prompt-uncover = { $name }, press Enter to see your cards.
prompt-next-deal = Press Enter for the next deal.
prompt-tutor-on = The tutor is on, and will stop you before a mistake.
prompt-tutor-off = The tutor is off.
prompt-tutor = Tutor: to { $action } is a { $mark }. It takes { $loss } off your chance.
prompt-think-again = Think again, type hint, or repeat it to go ahead.
brief-position = { $deal }, { game-to }. Turn-up { $card } ({ $suit } are trumps). Stock { $stock }.
brief-player = { $name }: { $points }, { count-tricks }, { count-drawn }.
brief-last-trick = Last trick: { $trick }
brief-led = Led: { $card }
brief-hand = Your hand: { $cards }
brief-points = { felt-points }:
brief-score = Score: { $score }.
# The cloth has room for 3 letters here, 7 under a pile and 12 for the last trick.
felt-new = new
felt-stock = stock
felt-trumps = trumps
felt-last-trick = last trick
felt-led = { $who ->
    [you] led by you
   *[other] led by { $name }
}
felt-won = { $who ->
    [you] won by you
   *[other] won by { $name }
}
felt-points = Points in deal { $number }
felt-award = for { award-reason }
felt-no-points = None
felt-keys = ? explain · q quit
