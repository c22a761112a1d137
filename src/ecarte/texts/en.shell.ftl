## The pages: what every screen shares

ui-close = Close
ui-cancel = Cancel
ui-copy = Copy
ui-copied = Copied.
ui-copy-by-hand = The link is selected: copy it from the box.
ui-retry = Try again
ui-new-game = New game
ui-download = Download
ui-step-through = Step through
ui-review = Review
ui-your-name = Your name
ui-no-such-page = There is no such page
ui-cannot-open = This page could not be opened
ui-unexpected = Something went wrong. Reloading the page loses nothing.
ui-offline = The server cannot be reached just now.
ui-too_large = That is too large for the server to read.
ui-no_seat = This browser holds no seat at that table. Open your private link, or ask for an invite.
ui-no_record = No record is open in this tab. Open one from My games.
ui-card = { $rank ->
    [K] king
    [Q] queen
    [J] jack
    [A] ace
    [T] ten
    [9] nine
    [8] eight
   *[7] seven
} of { $suit }
unsaved-title = Keep this link
unsaved-text = This browser will not store your seat: site data is blocked, or full. Once you close this tab, only this private link brings you back to the game.
unsaved-link = Private link
nav-menu = Menu
nav-play = Play
nav-games = My games
nav-rules = Rules
nav-drills = Drills
nav-advise = Advise
nav-strategy = Strategy
settings-title = Settings
settings-speed = Speed of play
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-instant = Instant
settings-pack = Pack
settings-two-colours = Two colours
settings-four-colours = Four colours
settings-tutor = Tutor: stop me before a serious mistake
settings-keys = Keyboard
settings-enter = Enter
settings-key-card = Play or select a card
settings-key-move = Move among cards and buttons
settings-key-press = Press
settings-key-read = Read the state of the table aloud

## The pages: starting, joining and finding a game

start-tagline = Five cards, one king, and the nerve to play what you were dealt.
start-learn = Learn it in two minutes
start-against = Play against
start-against-computer = The computer
start-against-friend = A friend, by link
start-against-local = Two on this device
start-level = Level
start-first = First player
start-second = Second player
start-deal = Deal the cards
start-invite = Get an invite link
start-carry-on = Carry on
picker-house = House
picker-classic = Classic
picker-declare = The dealer must declare the turn-up’s point
picker-more = Target and single rules
picker-described = { $rules }, { game-to }{ $declared ->
    [true] , turn-up declared
   *[false] {""}
}
join-title = { $name } invites you to a game of Écarté
join-sit = Take your seat
join-seated = This browser already has a seat here. To take the other, use a private window.
join-cannot = You cannot join this table
mine-upload = Open a record
mine-offers = Rematch offered
mine-accept = Accept
mine-decline = Decline
mine-unfinished = Unfinished
mine-finished = Finished
mine-none = No games yet. Those that you play in this browser will be listed here.
mine-whose = Only this browser knows these games. To carry one to another device, use “Move to another device” in the table’s menu.
mine-against = Against { $name }
mine-between = { $first } and { $second }
mine-invite = An open invite
mine-waiting = Waiting
mine-rematch-asked = You asked for a rematch
mine-rematch-offered = Asks for a rematch
mine-your-turn = Your turn
mine-in-play = In play
mine-won = Won
mine-lost = Lost
mine-won-by = { $name } won
mine-ended = { $ending ->
    [resignation] { $outcome } by resignation
    [abandoned] { $outcome } by absence
    [time] { $outcome } on time
   *[target] { $outcome }
}
mine-remove-title = Remove from this browser
mine-remove-text = { $kind ->
    [waiting] The invitation will be withdrawn, so that nobody sits down at an empty table.
    [live] This game is still in play, and { $name } would be left waiting. Without its private link you will not be able to open it again.
    [playing] This game is not finished. Without its private link you will not be able to open it again.
   *[finished] Without its private link you will not be able to open this game again.
}
mine-remove = Remove
mine-withdraw = Withdraw and remove
mine-resign = Resign and remove

## The pages: the illustrated rules

lessons-title = How to play
lessons-cards = The cards
lessons-highest = Highest
lessons-lowest = Lowest
lessons-stock = Stock
lessons-dealer-scores = Dealer +1
lessons-no-point = No point
lessons-keep = Keep trumps and kings
lessons-discard = Discard the rest
lessons-announced = Announced: +1
lessons-led = Led
lessons-must-win = Only the queen will do
lessons-void = { $must_trump ->
    [true] No spade: you must trump
   *[false] No spade: any card
}
lessons-hearts = Hearts are trumps in these pictures.
lessons-worth-point = Three or four tricks: the point
lessons-worth-vole = All five tricks: the vole
lessons-worth-double = Three tricks or more when doubled
lessons-worth-king = The king of trumps, announced
lessons-worth-turn_up = { $turn_up_scores ->
    [king] A king turned up, to the dealer
   *[any_but_ace] Any turn-up but an ace, to the dealer
}
lessons-house = What the house rules are like
lessons-house-text =
    Between experts, about a third of games to 5 end on the turn-up, before a card of that deal is played.
    They exchange cards in fewer than one deal in 800, against nearly half under the classic rules.
lessons-fine = Fine points
lessons-readings =
    The king and the tricks make at most 3 points in a deal. The turn-up’s point comes on top.
    Only a refusal of the first proposal doubles.
    A player who proposes must change at least one card.
    Who deals next, what four tricks score and what happens when the stock runs short all follow the old books.
lessons-declare = The house rule sheet lets the dealer declare the turn-up’s point at any time before the next deal. Waiting never helps, so it is scored at once, unless you choose that it must be declared.
lessons-law-24 = Law 24 of the Club Code lets a dealer who plays the king as his first card announce it just afterwards. Here it must be announced first.
lessons-start = Play a game
