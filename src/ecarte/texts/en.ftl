## The game's words. A player is $name, with $who = "you" for the one who is spoken to.
## $card, $cards and $suit come worded, since a screen reader needs names where others want signs.

cards = { CARDS($cards) }
suit-S = spades
suit-H = hearts
suit-D = diamonds
suit-C = clubs
you = You
player-numbered = Player { $number }
role-dealer = dealer
role-doubled = doubled
level-novice = Novice
level-book = Club player
level-expert = Expert
level-master = Master
level-stood-in = Expert is playing for Master, whose search is not ready.
deal-numbered = Deal { $number }
game-to = game to { $target }
count-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
count-tricks = { $count ->
    [one] 1 trick
   *[other] { $count } tricks
}
count-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
count-drawn = drew { $counts }

## What happened

told-turn-up = { $who ->
    [you] You turn up { $card }: { $suit } are trumps.
   *[other] { $name } turns up { $card }: { $suit } are trumps.
}
told-propose = { $who ->
    [you] You propose.
   *[other] { $name } proposes.
}
told-stand = { $who ->
    [you] You stand.
   *[other] { $name } stands.
}
told-accept = { $who ->
    [you] You accept.
   *[other] { $name } accepts.
}
told-refuse = { $who ->
    [you] You refuse.
   *[other] { $name } refuses.
}
told-doubled = { $who ->
    [you] You are doubled.
   *[other] { $name } is doubled.
}
told-keep = { $who ->
    [you] You keep all five.
   *[other] { $name } keeps all five.
}
told-discard = { $who ->
    [you] You change { count-cards }.
   *[other] { $name } changes { count-cards }.
}
told-exchange = { $who ->
    [you] You change { $cards } for { $drawn }.
   *[other] { $name } changes { $cards } for { $drawn }.
}
told-announce = { $who ->
    [you] You announce the king, for 1 point.
   *[other] { $name } announces the king, for 1 point.
}
told-declare = { $who ->
    [you] You declare the turn-up, for 1 point.
   *[other] { $name } declares the turn-up, for 1 point.
}
told-waive = { $who ->
    [you] You waive the turn-up's point.
   *[other] { $name } waives the turn-up's point.
}
told-lead = { $who ->
    [you] You lead { $card }.
   *[other] { $name } leads { $card }.
}
told-play = { $who ->
    [you] You play { $card }.
   *[other] { $name } plays { $card }.
}
told-trick = { $who ->
    [you] You take { $lost } with { $card }.
   *[other] { $name } takes { $lost } with { $card }.
}
# $count is the tricks that the scorer took.
award-reason = { $reason ->
    [turn_up] the turn-up
    [king] the king of trumps
    [vole] the vole (all 5 tricks)
    [double] { $count } tricks, doubled
   *[point] { $count } tricks
}
told-award = { $who ->
    [you] You score { $points } for { award-reason }.
   *[other] { $name } scores { $points } for { award-reason }.
}
told-win = { $who ->
    [you] You win the game
   *[other] { $name } wins the game
}
# $score has the winner's points first. $ending is how the game ended, or the last award's reason.
told-ending = { $ending ->
    [turn_up] { told-win } { $score } on the turn-up: { $card } scores 1 for the dealer.
    [king] { told-win } { $score } with the king of trumps, { $card }.
    [resignation] { told-win }: { $loser } resigned.
    [you_resigned] { told-win }: you resigned.
    [abandoned] { told-win }: { $loser } left the table.
    [time] { told-win }: { $loser } ran out of time.
    [ruling] The club stopped the game.
    [you_abandoned] { told-win }: you left the table.
    [you_time] { told-win }: you ran out of time.
   *[target] { told-win } { $score }.
}

## What a player is asked, the choices, and what each does

ask-propose = Propose or stand?
ask-answer = Accept or refuse?
ask-discard = Discard which?
ask-lead = Your lead?
ask-play = Your card?
ask-declare = Declare or waive?
ask-forfeit = You hold the king of trumps. Announce it now and you score 1; once you have played a card, it is too late.
choice-propose = Propose
choice-stand = Stand
choice-accept = Accept
choice-refuse = Refuse
choice-discard = Discard
choice-keep = Keep
choice-lead = Lead
choice-play = Play
choice-announce = Announce
choice-declare = Declare
choice-waive = Waive
choice-announce-and-play = Announce, then play
choice-keep-secret = Keep it secret
# In the messages below, the player is the one who would be doubled.
effect-doubling = { $who ->
    [you] three tricks would score 2 for you
   *[other] three tricks would score 2 for { $name }
}
effect-doubled = play these cards; { effect-doubling }
effect-undoubled = play these cards; nobody is doubled
effect-propose = ask to change cards
effect-propose-doubling = ask to change cards; a refusal doubles the dealer too
effect-accept = you may both change cards
effect-keep = all five
effect-announce = { $card }, the king of trumps, for 1 point, before you play
effect-declare = { $card }, the turn-up, for 1 point
effect-waive = go without that point

## Each choice at length. $other is the opponent's name.

explain-propose = You need three of the five tricks. Propose asks to change some cards. If it is accepted, you must change at least one, and { $other } may change too.
explain-if-refused = If it is refused, you play these cards.
explain-if-refused-doubling = If it is refused, you play these cards and { effect-doubling }.
explain-stand = Stand starts the play, and you lead.
explain-stand-doubling = It doubles the dealer: { effect-doubling }, instead of 1. { $refusal_doubles ->
    [dealer] A refusal would do the same.
   *[non_dealer] So it takes a strong hand.
}
explain-undoubled = Cards have been changed, so nobody is doubled: three tricks score 1.
explain-accept = You need three of the five tricks. Accept lets { $other } change one to five cards; you see how many, then change up to five of yours. Nobody is doubled after that.
explain-refuse = Refuse starts the play, and { $other } leads.
explain-refuse-doubling = { $who ->
    [you] It doubles you: { effect-doubling }, instead of 1.
   *[other] It doubles { $name }: { effect-doubling }, instead of 1.
}
explain-discard = Your discards go face down, and you draw as many from the stock, which holds { $stock }. Your opponent learns only how many. { $least ->
    [0] You need not change any.
   *[other] You proposed, so you must change a card.
}
explain-discard-habit = Most players keep trumps and kings, and throw the rest.
explain-play = Cards rank K Q J A 10 9 8 7, and { $suit } beat the other suits. The second player must follow suit, with a higher card if able, and without that suit { $must_trump ->
    [true] must trump if able.
   *[false] may play any card.
} The winner of a trick leads to the next.
explain-tricks = Three or four tricks score 1, and all five score 2.
explain-tricks-doubling = In this deal { effect-doubling }.
explain-announce = Announce scores 1 for { $card }, and you then play any legal card. It tells your opponent that you hold the king. { $turn ->
    [lead] Play a card first and the point is lost, unless that card is { $card } itself.
   *[play] Play a card first and the point is lost.
}
explain-declare = Declare scores 1 for the turn-up, { $card }. You may do it at any moment of the deal, and it costs no turn. After the last trick you are asked once more.
explain-waive = Declare scores 1 for the turn-up, { $card }. Waive gives that point up. This is your last chance: the next deal follows.

## The rule book. Its values are the fields of the rules, with "true" and "false" as text.

rules-lead = Two players hold five cards each, change the poor ones if both agree, and play five tricks. Whoever takes three or more scores.
rules-target = The first to reach { $target ->
    [one] 1 point
   *[other] { $target } points
} wins at once, even in mid-deal.
rules-deal = The deal
rules-deal-ranks = There are 32 cards. Every suit ranks K Q J A 10 9 8 7: the king is highest, and the ace sits between the jack and the ten.
rules-deal-dealer = The first dealer is chosen at random, and then you take turns. Each gets five cards.
rules-deal-turn-up = The next card is turned up, and its suit is trumps. { $turn_up_scores ->
    [king] If it is a king, the dealer scores 1.
   *[any_but_ace] Unless it is an ace, the dealer scores 1.
} Nobody ever draws it.
rules-deal-declare = The dealer must declare that point, at any moment of the deal, on turn or not. If it is still undeclared after the last trick, the dealer declares it then, or waives it.
rules-deal-stock = The other 21 cards, face down, are the stock.
rules-exchange = The exchange
rules-exchange-propose = The non-dealer may stand, and play starts; or propose, which asks to change cards.
rules-exchange-answer = The dealer may refuse a proposal, and play starts; or accept it, without knowing how many cards are wanted.
rules-exchange-discard = Once it is accepted, the non-dealer discards 1 to 5 cards face down and draws as many. Then the dealer does the same with 0 to 5. Each sees only the other's number.
rules-exchange-again = The non-dealer may propose again, as often as the dealer accepts. Nobody may discard more than the stock holds, and when it is empty play starts.
rules-king = The king
rules-king-announce = If you hold the king of trumps, you may announce it for 1 point just before you play your first card. After that it is too late. You may also keep it secret.
rules-king-lead = Leading that king to the first trick announces it.
rules-play = The play
rules-play-lead = A trick is one card from each player. The non-dealer leads any card to the first, and the winner of each trick leads to the next.
rules-play-follow = You must follow suit if you can, and with a higher card if you have one. If 10♥ is led and you hold A♥ and 7♥, you must play A♥.
rules-play-void = { $must_trump ->
    [true] If you have none of the suit led, you must trump if you can.
   *[false] If you have none of the suit led, play any card: you need not trump.
}
rules-play-winner = The higher trump wins the trick; with no trump, the higher card of the suit led.
rules-score = The score
rules-score-tricks = Three or four tricks score 1 (the point). All five score 2 (the vole).
rules-score-doubled = When no cards were changed, one player is doubled, and scores 2 for three tricks or more. The vole adds nothing to that, and the other player scores as usual.
rules-score-who = If the non-dealer stood without proposing, the dealer is doubled. { $refusal_doubles ->
    [dealer] If the dealer refused the first proposal, the dealer is doubled.
   *[non_dealer] If the dealer refused the first proposal, the non-dealer is doubled.
}
rules-score-exchanged = After any exchange, nobody is doubled.

## Choosing the rules

preset-house = House rules
preset-classic = Classic rules
preset-custom = Custom rules
preset-house-note = Any turn-up but an ace scores. Trumping is optional. Refusing doubles the dealer.
preset-classic-note = The historical game. Only a turned king scores. You must trump. Refusing doubles the non-dealer.
switch-target = Points to win
switch-turn_up_scores = The turn-up scores if it is
switch-turn_up_scores-any_but_ace = Anything but an ace
switch-turn_up_scores-king = A king
switch-must_trump = When you cannot follow suit
switch-must_trump-false = Play any card
switch-must_trump-true = You must trump
switch-refusal_doubles = A first refusal doubles
switch-refusal_doubles-dealer = The dealer
switch-refusal_doubles-non_dealer = The non-dealer
switch-declare_turn_up = The turn-up's point
switch-declare_turn_up-false = Is scored at once
switch-declare_turn_up-true = Must be declared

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
ui-too_large = That is too large to be read here.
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

start-tagline = A quick French card game for two. Five cards each, and the nerve to play them.
start-learn = a five-minute lesson, cards in hand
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
    [ruling] Stopped by the club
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

## The table in the browser

table-title = The table
table-your-turn = Your turn
table-closed = This table is closed to you
table-reconnecting = Reconnecting… Nothing is lost.
table-reconnecting-timed = Reconnecting… The clock may be running.
table-score = { $points } of { $target ->
    [one] 1 point
   *[other] { $target } points
}
table-to-act = To act
table-king = King +1
table-stand-in = Expert stands in
table-tally = Games: { $first } { $won }, { $second } { $lost }
table-trumps = Trumps
table-turn-up = Turn-up
table-stock = Stock { $count }
table-trick = On the table
table-last-trick = Last trick
table-no-trick = None yet
table-won-by = { $who ->
    [you] to you
   *[other] to { $name }
}
table-hand = { $who ->
    [you] Your hand
   *[other] Hand of { $name }
}
table-face-down = { count-cards } face down
table-barred = { $card }, cannot be played
table-the-card = the { $card }
table-told-hand = { table-hand }: { $cards }.
table-told-led = { table-trick }: { $card }.
table-told-deal = Trumps: { $suit }. { table-stock }. { $who ->
    [you] You deal.
   *[other] { $name } deals.
}
table-told-standing = { $who ->
    [you] You have { table-score } and { count-tricks }.
   *[other] { $name } has { table-score } and { count-tricks }.
}
table-ask-lead = Your lead.
table-ask-reply = Your turn to play.
table-ask-discard = { $count ->
    [one] Choose a card to discard.
   *[other] Choose up to { $count } cards to discard.
}
table-discard = { $count ->
    [0] Keep all five
   *[other] Discard { count-cards }
}
table-effect-discard = { $count ->
    [0] you draw nothing
   *[other] you draw { $count }, and cannot undo it
}
table-effect-propose = ask for new cards; if refused, losing costs 2 too
table-effect-choose = choose your cards first
table-effect-doubled = { $who ->
    [you] play these; if you win the tricks, you score 2
   *[other] play these; if you lose the tricks, they score 2
}
table-effect-announce = the king scores 1, but they learn that you hold it
table-effect-declare = the turn-up scores 1
table-declare = Declare +1
table-forfeit = Announce the king?
table-waiting = Waiting for { $name }…
table-pass = Pass the device to { $name }
table-show = Show my cards
table-drawn = These are your new cards.
table-hide = Hide my cards
table-menu = This table
table-rules = The rules at this table
table-download = Download the finished deals
table-resign = Resign
table-resign-text = { $name } will win the game. To stop for now, just leave: the game is saved.

## The friend who has left

table-span = { $unit ->
    [minutes] { $count } min
    [hours] { $count } h
   *[days] { $count } days
}
table-away = { $unit ->
    [none] Away
   *[other] Away { table-span }
}
table-is-away = { $unit ->
    [none] { $name } is away.
   *[other] { $name } has been away for { table-span }.
}
table-leave = Leave for later
table-leave-note = it waits in My games
table-claim = Claim the game
table-claim-note = { $count ->
    [0] you win it now
   *[other] possible in { $count } min
}
table-claim-text = The game ends here, and { $name } loses it by absence.

## Results and the rematch

result-takes = { $who ->
    [you] You take { result-taken }
   *[other] { $name } takes { result-taken }
}
result-taken = { $count ->
    [5] the vole
   *[other] the point
}
result-resignation = { $who ->
    [you] You resigned.
   *[other] { $name } resigned.
}
result-stopped = The game is stopped
result-ruling = An organiser has set its result, or one of the players has been taken out.
result-abandoned = { $who ->
    [you] You left the table.
   *[other] { $name } left the table.
}
result-on-turn-up = { $who ->
    [you] You dealt and turned up { $card }.
   *[other] { $name } dealt and turned up { $card }.
} That scores 1 for the dealer and makes { $target }, so the hand is not played.
result-on-declaration = { told-declare } That makes { $target }, so the hand is not played out.
result-on-king = The king of trumps scores 1 at once and makes { $target }, so the hand is not played out.
result-next = Next deal
rematch-button = { $stage ->
    [none] Rematch
    [offered] Accept rematch
    [finished] See rematch
   *[other] Go to rematch
}
rematch-asked = { $who ->
    [you] You asked for a rematch.
   *[other] { $name } asks for a rematch.
}
rematch-decline = Decline
rematch-withdraw = Withdraw
rematch-title = A rematch
rematch-waiting = Waiting for { $name } to accept…
rematch-off = The rematch was declined or withdrawn

## The invite and the private link

link-invite-title = Invite a friend
link-invite = Invite link
link-invite-text = { $qr ->
    [true] Send this link, or let your friend scan the code. The cards are dealt as soon as they sit down.
   *[false] The cards are dealt as soon as someone opens this link and sits down.
}
link-waiting = Waiting for your friend…
link-withdraw = Withdraw the invite
link-withdrawn = The invite was withdrawn
link-move = Move to another device
link-seat = Private link
link-seat-text = This link opens your seat on another device. Keep it to yourself: whoever has it can see your cards and play them.
link-qr = QR code of the link
link-network = It works for devices on the same network as the server.
link-loopback = Another device cannot open this link, because the server listens on this computer only. To fix that, stop the server and start it with this command. Nothing is lost.
link-offline = Another device cannot open this link, because this computer is on no network. Connect it to one, then reload this page.

## The pack's seal

seal-title = The pack’s seal
seal-sealed = Deal { $deal } is sealed with this fingerprint of the shuffled pack. When the deal ends, this page gets the pack and checks it.
seal-changed = The pack’s fingerprint has changed since this deal began. The pack may have been changed too.
seal-proves = A match proves that the pack was not changed during the deal. It does not prove that the shuffle was fair, or that nobody looked.
seal-verdict = { $verdict ->
    [intact] Pack checked: unchanged
    [unchecked] Pack shown, with no earlier seal to check
   *[broken] The pack does not match its seal
}
seal-short = { $verdict ->
    [intact] Seal intact
    [unchecked] Seal
    [changed] Seal changed
   *[broken] Seal broken
}
seal-hash = Fingerprint (SHA-256)
seal-first-hash = Fingerprint when the deal began
seal-salt = Salt
seal-pack = The pack, from the top
seal-yourself = To check it yourself

## Hint and tutor at the table

hint-title = Hint
hint-weighing = Weighing your choices…
hint-noted = Judged on what you can see. The record notes the hint.
tutor-title = Think again?
tutor-costs = { $move } costs { $loss } of your chance of winning the game.
tutor-rethink = Think again
tutor-show = Show me
tutor-insist = Do it anyway
tutor-absent = The tutor could not check this move.

## Stepping through a game

replay-previous-deal = Previous deal
replay-previous = Previous move
replay-next = Next move
replay-next-deal = Next deal
replay-position = Position in the game
replay-hinted = (after a hint)
replay-stops = The record stops here.
replay-empty = Nothing to step through
replay-empty-text = No deal of this game has been played yet.
replay-which = Game in this file
replay-game = Game { $number } of { $games }

## The coach: actions, marks and figures. What may stand inside a sentence is in lower case.

action-name = { $kind ->
    [propose] propose
    [stand] stand
    [accept] accept
    [refuse] refuse
    [announce] announce
    [king] announce the king
    [declare] declare
    [waive] waive
    [keep] keep all five
    [discard] discard { CARDS($cards) }
    [count] discard { $size }
    [lead] lead { CARDS($cards) }
   *[play] play { CARDS($cards) }
}
action-doing = { $kind ->
    [propose] proposing
    [stand] standing
    [accept] accepting
    [refuse] refusing
    [announce] announcing
    [declare] declaring
    [waive] waiving
    [keep] keeping all five
    [discard] discarding { CARDS($cards) }
    [lead] leading { CARDS($cards) }
   *[play] playing { CARDS($cards) }
}
mark-name = { $mark ->
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}
mark-plural = { $mark ->
    [inaccuracy] Inaccuracies
    [mistake] Mistakes
   *[blunder] Blunders
}
figure-rough = { PERCENT($value, digits: 0) }{ $points ->
    [0] {""}
   *[other] {" "}±{ $points }
}
coach-choice = Choice
coach-best = best
coach-opponent = Opponent
coach-per-decision = Loss per decision
coach-kind = { $kind ->
    [stand] Stand or propose?
    [refuse] Accept or refuse?
    [discard] What to discard?
    [lead] What to lead?
   *[reply] What to play second?
}

## Why the best choice beats its rival. Whoever shows a reason gives it its capital.

reason-fact = { $fact ->
    [point] you take the point
    [vole] you make the vole
    [vole_against] your opponent makes the vole
    [king_drawn] you draw the king of trumps
    [game_won] you win the game in this deal
    [game_lost] you lose the game in this deal
   *[chance] you win the game
}
reason-compared = after { $best } { reason-fact } { $ours } of the time, against { $theirs } after { $rival }.
reason-averted = after { $rival } { reason-fact } { $theirs } of the time; { $best } cuts that to { $ours }.
reason-then = that is so { $share } of the time, and then { $reason }
reason-price = the price: { $reason }
reason-price-overall = the price: over all his hands, { $reason }
reason-forced = there is no other choice.
reason-equal = { $best } and { $rival } came to the same in every deal tried.
reason-close = { $best } and { $rival } are too close to call.
reason-uncertain = { $best } and { $rival } were not tried in enough deals to say how far apart they are.
reason-depends = how much { $rival } loses depends greatly on what kind of player your opponent is.
reason-spread = your chance of the game may be some { $share } higher or lower, by what kind of player your opponent is.
reason-declares = declaring scores 1 for the turn-up, and costs nothing.
reason-hides_king = { $best } keeps the king hidden, which is worth more here than its point.
reason-doubles_you = { $action } makes three tricks worth 2 to you.
reason-doubles_opponent = { $action } makes three tricks worth 2 to your opponent.
reason-opponent_king = your opponent holds the king of trumps { $share } of the time.

cause-scores_king = { $kind ->
    [announce] announce { CARDS($king) }: it scores 1, which { $rival } gives up.
   *[play] { $move }: that announces it and scores 1, which { $rival } gives up.
}
cause-keeps_king = keep { CARDS($king) }: announcing it scores 1, and it is the best trump.
cause-keeps_trumps = keep { CARDS($trumps, join: "and") }, since trumps are scarce: a card from the stock is one just { $share } of the time.
cause-keeps_higher = keep { CARDS($kept, join: "and") } rather than the lower { CARDS($changed, join: "and") }.
cause-keeps_cards = keep { CARDS($kept, join: "and") }: a card from the stock would be better only { $share } of the time.
cause-changes_cards = change { CARDS($changed, join: "and") }: a card from the stock would be better { $share } of the time.
cause-draws_more = change { CARDS($changed, join: "and") }, for a better chance of a trump: each card from the stock is one { $share } of the time.
cause-equal = { CARDS($card) } and { CARDS($other) } are equals: he can hold no card between them.
cause-small_cards = { $move }: your hand is weakened by { CARDS($small, join: "and") }, and each card from the stock is a trump or a king { $share } of the time.
cause-good_cards = { $move }: you already hold { CARDS($good, join: "and") }, and an exchange would let him draw too.
cause-keeps_suit = keep { CARDS($kept, join: "and") }, so as to hold { CARDS($length) } together.
cause-keeps_lead = { $move }: if he has no higher trump, it wins the trick and you keep the lead.
cause-no_trump = { $move }: it gains most if he has no trump.
cause-few_trumps = { $move }: it gains most if he has at most one trump.
cause-many_trumps = { $move }: it gains most if he has two trumps or more.
cause-hidden_king = { $move }: if he has hidden the king, it would take your { CARDS($other) }.
cause-overtaken = { $move }, and hold back { CARDS($other) }: { $how_many ->
    [many] if he has a higher card in { $other_suit }, he would take it.
   *[few] if he holds { CARDS($above, join: "or") }, he would take it.
}
cause-overtaken_between = { $move }: if the best of his { $suit } is { CARDS($above, join: "or") }, he would take your { CARDS($other) }, but not your { CARDS($card) }.
cause-trumped = { $move }: if he has a trump and no { $other_suit }, he could trump your { CARDS($other) }.
cause-draws_trump = { $move }: if he has trumps and all are lower, it wins the trick and draws one out.
cause-must_follow = { $move }: if he has { $suit } and all are lower, he must follow, and it wins the trick.
cause-costs_trump = { $move }: if he has a trump and no { $suit }, the trick will cost him a trump.
cause-drives_out = { $move }: if he holds { CARDS($over, join: "or") }, he must spend a high card on it, and you still have { CARDS($other) }.
cause-takes_trick = { $move }: it takes the trick, which { CARDS($other) } would give up.
cause-wins_cheaply = { $move }: it is enough to take the trick, and you keep { CARDS($other) }.
cause-saves_trump = { $move }, and save your trump { CARDS($other) } for a later trick.
cause-guards_suit = { $move }, and keep { CARDS($other) }: if he holds a lower card in { $other_suit }, you can take it.
cause-stays_good = { $move }, and keep { CARDS($other) }: if nothing of his beats it, it wins a trick once you lead it.

## A review's accounts, and a learner's record

review-title = Review
review-start = Chance at the start
review-luck = Luck
review-own-losses = Own losses
review-other-losses = Opponent's losses
review-result = Result
review-end = Chance at the end
review-decisions = Decisions
review-hinted = Moves after a hint
progress-title = Your record
progress-right = Right
progress-drills = All drills
progress-games = { $n ->
    [one] 1 reviewed game
   *[other] { $n } reviewed games
}
progress-over-time = { $of ->
    [drills] Loss per decision in drills
   *[games] Loss per decision in games
}

## Positions that no deal could reach

position-move = Move { $number } ({ $action }): { $why }
position-too-long = That is more than can happen in one deal
position-kept = Say what was discarded, not what was kept
position-stray-draw = A draw follows your discard, as in 'discard 7C 8D draw KS 9H'
position-unreadable = Cannot read { $text }: a move is propose, stand, accept, refuse, 'discard 7C 8D' (yours), 'discard 2' (your opponent's), announce, or a card like KH
position-draw_size = You discarded { $size } but drew { $drawn }
position-bad_score = Before a deal of a game to { $target }, a score is 0 to { $most }
position-stray = { CARDS($cards) } falls to you in these moves, but is not in your hand: check their order, and who dealt
position-old-hand = Give the hand that you hold now, or say what you drew: 'discard 7C 8D draw KS 9H'
position-hand_size = You should hold { $size } cards, not { $held }
position-repeated_card = { CARDS($cards) } is named in two places
position-never-held = Your opponent cannot have announced the king: he never held { CARDS($cards) }
position-no_such_hand = No cards are left that your opponent could hold
position-game-ended = The game is over at { $yours }-{ $theirs }. The score to give is the one before the turn-up
position-deal-ended = The deal is over: there is nothing left to choose
position-not_your_turn = It is your opponent's turn to { position-due }: add that to the moves
position-due = { $phase ->
    [propose] propose or stand
    [answer] accept or refuse
    [discard] discard
   *[play] play a card
}
position-game_over = the game was already over
position-deal_over = the deal was already over
position-out_of_place = { $seat ->
    [0] you had first to { position-due }
   *[1] your opponent had first to { position-due }
}
position-late_announce = the king is announced once, just before its holder's first card
position-discard_size = { $seat ->
    [0] you could change { $least } to { $most } cards
   *[1] your opponent could change { $least } to { $most } cards
}
position-unnamed_discard = this discard is yours, so name the cards, as in 'discard 7C 8D'
position-named_discard = this discard is your opponent's, so give only its size: 'discard { $size }'
position-not_held = you discarded a card before you drew it
position-no_king = you can only announce the king of trumps if you hold it
position-nothing_to_declare = the dealer had no point left to declare
position-must_follow = { $seat ->
    [0] you must follow suit if you can: play { CARDS($cards, join: "or") }
   *[1] your opponent held { CARDS($cards, join: "and") }, so had to follow suit
}
position-must_win = { $seat ->
    [0] you must win the trick if you can: play { CARDS($cards, join: "or") }
   *[1] your opponent held { CARDS($cards, join: "and") }, so had to win the trick
}
position-must_trump = { $seat ->
    [0] you cannot follow suit, so you must trump: play { CARDS($cards, join: "or") }
   *[1] your opponent held { CARDS($cards, join: "and") }, so had to trump
}

## The coach in the browser

coach-chance = Wins the game
coach-as-good = As good
coach-chosen = chosen
coach-show-all = Show all { $n } choices
coach-weighing = Weighing your choices…
coach-warming_up = The coach is getting ready. This happens once, and takes about half a minute…
coach-busy = The coach is busy with other players. Waiting for a turn…
coach-turn-up = Turn-up
coach-change-rules = Change the rules
coach-done = Done
story-title = So far

advise-dealer = Who dealt
advise-dealer-me = I did
advise-dealer-other = Opponent
advise-my-score = My score
advise-their-score = Theirs
advise-score-note = The score before the turn-up.
advise-hand = The cards that I was dealt
advise-correct = Change
advise-take-back = Take back the { $card }
advise-pick = { $left ->
    [0] Now pick the turn-up
   *[other] Pick your hand: { $left } to go
}
advise-yours = Your turn: what do you do?
advise-theirs = { $phase ->
    [play] Which card did your opponent play?
    [discard] How many cards did your opponent take?
   *[other] What did your opponent do?
}
advise-did = { $kind ->
    [propose] Proposed
    [stand] Stood
    [accept] Accepted
    [refuse] Refused
   *[announce] Announced the king
}
advise-discard = { $count ->
    [0] Discard
   *[other] Discard { count-cards }
}
advise-drew = { $count ->
    [one] Pick the card that you drew
   *[other] Pick the { $count } cards that you drew
}
advise-back = Back
advise-undo = Undo the last move
advise-clear = Start again
advise-restore = Put it back as it was
advise-set-aside = { $count ->
    [one] The last move is left out until it fits again, or you enter another.
   *[other] The last { $count } moves are left out until they fit again, or you enter another.
}
advise-deal-over = The deal is over
advise-next-deal = Next deal
advise-advice = The coach’s advice
advise-reading = Reading the position…
advise-no-advice = { $turn ->
    [theirs] It is your opponent’s turn. Advice comes when it is yours.
    [over] There is nothing left to choose in this deal.
   *[none] Playing with real cards? Enter your hand and the turn-up, then what has happened, and every choice is ranked here.
}
advise-note = Judged only on what you could know; ± is the standard error.
advise-ready = The advice is ready. The best choice wins { $chance } of games.

drills-kind = Drill
drills-mine = My mistakes
drills-finding = Finding a position worth asking about…
drills-missed = You missed this one before
drills-weighing = Weighing your answer…
drills-right = Right
drills-next = Next position
drills-none = { $why ->
    [rules] No such drill under these rules
    [missed] That was the only one waiting
   *[mended] No mistakes are waiting
}
drills-none-text = { $why ->
    [rules] They leave no clear choice of this kind. Try another drill, or other rules.
    [missed] It will come back among the other drills, once its answer is less fresh.
   *[mended] Review one of your games, or miss a drill, and those positions come back here until you get them right.
}
drills-again = Ask it again now
progress-none = Your answers, and the games that you review, will be counted here.
progress-waiting = Mistakes waiting to be practised: { $mistakes }.
progress-lower = Lower is better.
progress-soon = A graph of your loss over time appears once you have practised a little more.
progress-whose = Only this browser knows this record.

review-working = Reviewing the game
review-queued = { $place ->
    [0] Waiting for the coach…
    [1] Yours is next in the queue.
   *[other] Yours is number { $place } in the queue.
}
review-progress = { $done } of { $total } decisions weighed
review-empty = Nothing to review
review-empty-text = No deal of this game has been played yet. A deal still in play is never reviewed.
review-measure = Measure
review-more = How the result came about
review-about = Every figure is a chance of winning the game, judged only on what the player could know; ± is its standard error. A loss of { $inaccuracy } is an inaccuracy, { $mistake } a mistake and { $blunder } a blunder, unless it lies within the noise or hangs on the opponent’s style. Luck is whatever the decisions do not explain, added up over the game, so it can pass 100%.
review-practise = Practise my mistakes
review-practise-as = Practise as { $name }
review-all = All { $n }
review-marked = { $n } marked
review-sound = Nothing lost
review-instead = Best: { $action }
review-after-hint = after a hint
review-deal = Deal
review-led = Led
review-next = Next, { $name }:
review-graph = Chance of winning for
review-graph-told = The chance of winning for { $name }. Before each deal: { $before }. At the end: { $end }.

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
    [ruling] stopped by the club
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

## What the rules forbid. $cards may be played instead, and $count is how many they are.

illegal-game_over = The game is over
illegal-deal_due = The cards have not been dealt yet
illegal-deal_in_play = This deal is not finished yet
illegal-not_your_turn = It is not your turn
illegal-must_propose_or_stand = You must first propose an exchange or stand
illegal-must_accept_or_refuse = You must first accept or refuse the proposal
illegal-must_discard = You must first say which cards you discard
illegal-must_play = The exchange is over: you must play a card
illegal-must_declare_or_waive = You must first declare the turn-up's point or waive it
illegal-not_held = You can only play or discard cards that you hold
illegal-repeated_card = You named the same card twice
illegal-empty_discard = You proposed, so you must discard at least one card
illegal-stock_too_small = You cannot discard more cards than the stock holds
illegal-stock_unknown = The stock is not listed far enough to draw that many cards
illegal-no_king = You can only announce the king of trumps if you hold it
illegal-already_announced = You have already announced the king
illegal-late_announce = The king can only be announced before you play your first card
illegal-not_dealer = Only the dealer can declare the turn-up's point
illegal-nothing_to_declare = There is no point to declare in this deal
illegal-already_declared = The turn-up's point has already been declared
illegal-must_follow = You must follow suit if you can{ play-instead }
illegal-must_win = You must win the trick if you can{ play-instead }
illegal-must_trump = You cannot follow suit, so you must trump{ play-instead }
play-instead = { $count ->
    [0] {""}
   *[other] : play { CARDS($cards, join: "or") }
}

## Cards, actions and rules that cannot be read. $text is what was typed, in quotes.

read-not_a_card = { $text } is not a card: give a rank (K Q J A 10 9 8 7) and a suit (S H D C), as in KH
read-hearts_or_diamonds = { $text } is ambiguous, as C may be cœur or carreau: write the suit as a symbol (♠ ♥ ♦ ♣)
read-ambiguous_card = { $text } is ambiguous beside the French { $french }: write its suit as a symbol (♠ ♥ ♦ ♣)
read-not_an_action = { $text } is not an action: use { $kinds }
read-one_card = 'play' takes one card, as in 'play KH'
read-no_cards = '{ $kind }' takes no cards
read-no_preset = Rules start with house or classic, as in 'classic target=7', not { $text }
read-not_a_rule = { $text } is not a rule: write name=value, where the name is one of { $fields }
read-repeated_rule = { $field } is given twice
read-bad_rule = { $field } must be { $field ->
    [target] a whole number from 1 to { $most }
    [turn_up_scores] any_but_ace or king
    [refusal_doubles] dealer or non_dealer
   *[other] true or false
}, not { $text }

## Names and records. A record's own words, such as $name and $action, are always English.

name-control = A name cannot hold a control character ({ $character })
name-too_long = A name has at most { $most } characters
name-blank = A name cannot be blank
record-bad_record = { $line ->
    [none] { $cause }
   *[other] line { $line }: { $cause }
}
record-too_large = The file is over the size limit of { $size } MiB: split it into several
record-not_text = This is not text, so not a record
record-document = This is { $kind ->
    [rtf] a rich-text document
    [zip] a word processor's document or an archive
    [doc] a word processor's document
   *[pdf] a PDF
}: save the record as plain text
record-damaged = The text is damaged: it is not valid UTF-{ $bits } here
record-empty = There is no game here: the record is empty
record-second_game = A second game starts here, where only one was expected
record-open_brace = This comment is not closed: end it with {"}"}
record-unreadable = Cannot read { $text }: expected a tag such as [Rules "house"], 'Deal 1', 'Dealer:', 'Score:', 'Hand 1:', 'Hand 2:', 'Turn-up:', 'Stock:', a move such as '1: play KH', or a comment after ;
record-near_miss = { $text } looks like { $name }, which this game does not give: write { $name ->
    [Dealer] 'Dealer: 1' or 'Dealer: 2' above the cards
    [Score] the starting score above the cards, as in 'Score: 0-0'
    [Rules] [Rules "house"] or [Rules "classic"]
    [Format] [Format "1"]
   *[other] [{ $name } "name"]
}
record-not_a_tag = { $text } is not a tag: write it as [Name "value"]
record-stray_tag = This tag belongs to no game: put it above 'Deal 1'
record-repeated_tag = This game already has a { $name } tag
record-control = The tag { $name } cannot hold a control character ({ $character })
record-bad_format = { $text } is not a record format: write [Format "{ $format }"]
record-newer_format = This record is in Format { $given }, newer than the Format { $format } that this release reads: upgrade ecarte
record-wrong_deal = Deal { $due } comes next, not deal { $given }
record-bad_dealer = The dealer is player 1 or 2, not { $text }
record-no_dealer = The first deal needs 'Dealer: 1' or 'Dealer: 2' above its moves
record-wrong_dealer = The dealer is player { $dealer }, not { $given }: { $line ->
    [none] the deal alternates
   *[other] see line { $line }
}
record-bad_score = { $text } is not a score: write it as 3-4, player 1 first
record-no_score = A record that starts at deal { $deal } needs a 'Score:' line
record-already_over = At { $given } a game to { $target } is already over: give the score before the cards are dealt
record-wrong_score = The score { $phase ->
    [over] at the end
   *[other] before this deal and its turn-up
} is { $score }, not { $given }
record-no_line = Deal { $deal } needs a '{ $name }:' line above its moves
record-repeated_line = This deal already has a '{ $name }:' line
record-wrong_size = { $size ->
    [1] The turn-up is one card
   *[5] A hand has five cards
}, not { $given }
record-repeated_card = { $card } is listed twice: it is also in { $name } on line { $line }
record-deal_in_play = { $name ->
    [Deal] A new deal cannot start here
    [Dealer] 'Dealer:' belongs above a deal's cards
    [Score] 'Score:' belongs above a deal's cards
   *[other] '{ $name }:' comes once, above a deal's moves
}: deal { $deal } is not finished, and it is player { $player }'s turn
record-deal_finished = Deal { $deal } is finished: start the next with 'Deal { $due }' and its cards
record-not_an_action = { $text } is not an action: write propose, stand, accept, refuse, discard and its cards, announce, play and a card, or resign
record-resign_alone = 'resign' stands alone: start a comment with ;
record-wrong_turn = It is player { $turn }'s turn, not player { $player }'s
record-illegal = Player { $player } cannot { $action }. { $code ->
    [stock_unknown] { $why }: add them to 'Stock:'
   *[other] { $why }
}
record-deal_after_end = { $ending }: another game starts with its own tags
record-move_after_end = { $ending }: no move can follow
record-resigned = The game is over, as player { $player } resigned
record-won = The game is over, won { $reason ->
    [turn_up] { $score } on the turn-up
    [king] { $score } on the king
   *[other] { $score }
}

## The terminal's coach: advice

cli-bad_score = A score is yours, then your opponent's, as in 3-4, not { $text }
coaching-getting-ready = The coach is getting ready. This takes about half a minute, the first time only.
coaching-score = Score now: { $score }, under { $rules } rules.
coaching-chance = Wins game
coaching-loss = Loss
coaching-fact = { $fact ->
    [point] Point
   *[vole] Vole
}
coaching-yours = { $action } (yours)
coaching-more = and { $count } more, no better
odds-result = { CARDS($hand) }, with { CARDS($card) } turned up, beats { $wins } of { $hands } hands: { PERCENT($share, digits: 1) }.
odds-tricks = Tricks
odds-hands = Hands
odds-count = { $n }
odds-share = { PERCENT($n, digits: 1) }

## The terminal's coach: reviews

cli-nothing_to_review = Game { $game } has no finished deal, and a deal in play is never reviewed
cli-no_such_player = { $text } is not one of the players: give 1 ({ $first }) or 2 ({ $second })
report-working = { $count ->
    [one] Reviewing
   *[other] Reviewing game { $number } of { $count }
}
report-not-kept = the review will not be kept. { $cause }
report-deal = { recital-deal }. { $name } turns up { $card }.
report-hinted = { $action } (hint)
report-better = best: { $best }
report-doubtful = too uncertain to mark; perhaps { $best }
report-fault = { $name }, you held { $hand }.
report-led = { $card } was led.
report-best = The best is to { $best }.
report-depends = it depends on the opponent; perhaps { $best }
report-graph = Chance of winning, on what { $name } could know
# The graph has room for 5 letters here, and for 1 in a mark's sign.
report-axis = deal
report-sign = { $mark ->
    [inaccuracy] i
    [mistake] M
   *[blunder] B
}
report-costliest = What cost most
report-instead = { $action } instead of { $best }
report-practise = To practise these: { $program } drill --mistakes
report-name-yourself = To practise yours, review it again with --player NAME.

## The terminal's coach: drills

cli-json_alone = --json goes with --record
cli-not_offered = That is not one of your choices here: type ? to have them explained
practice-looking = Looking for a position...
practice-numbered = Drill { $number }
practice-share = { $number } of { $count }
practice-title = { $source ->
    [missed] { practice-share }, under { $rules } rules. You missed this one before.
   *[fresh] { practice-share }, under { $rules } rules.
}
practice-right = Right.
practice-near = Near enough.
practice-wrong = { $mark ->
    [inaccuracy] That is an inaccuracy.
   *[other] That is a { mark-name }.
}
practice-best = Best: { $best }.
practice-next = Press Enter for the next, or q to stop.
practice-done = { $right } of { $count } right, and a loss of { $loss } a decision.
    To see how you are doing: { $program } drill --record
practice-no-mistakes = No mistakes are waiting. To find some in your last game: { $program } review
practice-no-record = There is no record yet. To begin one: { $program } drill
practice-over-time = { progress-over-time }, the latest last
practice-waiting = { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
} to try again: { $program } drill --mistakes

## The computer and the coach

level-stood-in-failed = Expert is playing for Master, whose search could not be loaded: { $cause }
error-no_numba = This needs Numba, which is not installed here (it has no build for Intel Macs). The computer still plays up to the expert level.
error-no_coach = The coach needs Numba, which is not installed here (it has no build for Intel Macs)
error-coach_failed = The search could not be loaded: { $cause }
error-no_drill = No '{ $kind }' drill was found under these rules
error-unknown_drill = { $kind } is not a drill: choose from { $kinds }
error-nothing_to_choose = There is nothing to choose: it is not this seat's turn
error-not_a_choice = '{ $action }' is not among the choices here
error-twice_in_hand = { $card } is in the hand twice
error-not_five_cards = A hand has five cards, not { $count }
error-turn_up_in_hand = { $card } cannot be both in the hand and turned up
error-unknown_bot = There is no bot called { $name }: choose { $names }, or give your own as package.module:Class or weights.npz
error-bot_argument = { $name } has no argument { $argument }: { $takes ->
        [none] it takes none
       *[other] it takes only { $takes }
    }
error-bot_argument_twice = { $name } gives { $argument } twice
error-bot_seed = { $name } gives a seed, but a bot gets its own for each game: use --seed
error-sampler_worlds = sampler's worlds is a whole number from 1 to { $most }, not { $worlds }
error-not_a_policy = { $name } gives no probabilities: use random, expert, weights.npz, or a policy as package.module:name
policy-not_numbers = The policy returned a { $type } that is not an array of numbers: { $cause }
policy-shape = The policy returned the wrong shape: { $given }, where the masks have { $wanted }
policy-nan = The policy returned NaN for action { $action } in row { $row }
policy-range = The policy returned { $value } for action { $action } in row { $row }: a probability is from 0 to 1
policy-illegal = The policy put weight { $value } on the illegal action { $action } in row { $row }, which allows { $legal }
policy-total = The policy's probabilities in row { $row } add up to { $total }, not 1
error-bot_is_a_file = Cannot load { $name }: name the module as you would import it, with dots for slashes and without .py
error-bot_not_here = Cannot load { $name }: No module named '{ $module }' is installed or in the current folder. Save the bot there as my_bot.py, and name it as my_bot:Class.
error-bot_not_loaded = Cannot load { $name }: { $cause }
error-missing_extra = This needs ecarte's '{ $extra }' extra ({ $cause }). Add it to this installation with: { $command }
error-weights_unreadable = Cannot read weights from { $path }: { $cause }
error-weights_unfit = The weights in { $path } were trained for another release's networks

## The arena

arena-games = Games
arena-result =
    { $first } won { $wins } of { $games } games against { $second }: { $rate } (95% interval { $low } to { $high }).
    Pairs: { $won } won, { $split } split, { $lost } lost. Rules: { $rules }. Seed: { $seed }.
arena-stronger = { $name } is the stronger.
arena-level = This match cannot tell them apart. Four times the games halves the interval.
arena-raised = raised { $cause }
arena-illegal = chose { $action }, which is not allowed: { $cause }
arena-policy = gave no valid probabilities. { $cause }
arena-killed = killed the process that it ran in
error-bot_fault = { $report }
arena-fault =
    { $name } { $offence }
    It was player { $player }, built with seed={ $seed }, in game { $game } of the match with seed { $match }.
    { $evidence }
error-odd_games = Games are played in pairs: give an even number from 2 up, not { $games }
error-too_many_games = A match has at most { $most } games
error-no_workers = A match needs at least 1 worker, not { $workers }
error-workers_and_cluster = A cluster brings its own workers: give workers or a cluster, not both
error-not_a_bot_class = A match builds each bot afresh for every game: give its name or its class, not an object of type { $type }
error-bot_not_portable = A bot's class uses something that cannot be sent to another process: put the class in a module, and give it as package.module:Class
error-worker_died = A worker died while it was loading the bots
error-cluster_address = { $address } is not a Dask scheduler's address, such as tcp://10.0.0.5:8786
error-cluster_silent = No Dask scheduler answers at { $address }: { $cause }
error-cluster_empty = The cluster at { $address } has had no workers for { $seconds } s
error-cluster_lost = Lost touch with the Dask scheduler at { $address }
error-cluster_release = A worker has ecarte { $theirs } and this machine has { $ours }: their bots may play differently, so install the same release everywhere
error-cluster_worker = On a worker of the cluster: { $cause }
league-bot = Bot
league-rating = Rating
league-key = Ratings are Elo, with a mean of 0. Percentages are the row's wins.
league-terms = { $games } games a match. Rules: { $rules }. Seed: { $seed }.
league-axis = Rating (Elo), with its 95% interval
league-against = Games won against bot number
league-resuming = Going on from { $done } of { $total } games.
league-kept = { $done } of { $total } games are kept. Run the same command again to go on.
league-unkept = If it is interrupted, this league will have to start again: { $cause }
error-league_size = A league has 2 to { $most } bots, not { $bots }
error-league_games = A league has at most { $most } games in all
error-league_twice = { $name } is in the league twice
cli-plot_kind = Cannot draw { $file }: give a name that ends in .png, .svg or .pdf
cli-not_records = { $file } is not a file of records, and was left as it was: give another --records
cli-not_parquet = { $file } is not a Parquet file, and was left as it was: give another --output
dataset-wrote = Wrote { $file }. Games: { $games }. Moves: { $moves }.

## The best response

exploit-hands = Hands
exploit-gain = A best response gains { NUMBER($gain, minimumFractionDigits: 3, maximumFractionDigits: 3) } points a deal against { $bot }. One hand gives no error.
exploit-gain-and-error = A best response gains { NUMBER($gain, minimumFractionDigits: 3, maximumFractionDigits: 3) } ± { NUMBER($error, minimumFractionDigits: 3, maximumFractionDigits: 3) } points a deal against { $bot }.
exploit-details =
    Deviating only from trick 2, it gains { NUMBER($second, minimumFractionDigits: 3, maximumFractionDigits: 3) }; from trick 3, { NUMBER($third, minimumFractionDigits: 3, maximumFractionDigits: 3) }; from trick 4, { NUMBER($fourth, minimumFractionDigits: 3, maximumFractionDigits: 3) }.
    A point is a hundredth of a game, and ± is one standard error.
    Deals played as dealt: { $covered }. The others count as no gain.
    Hands: { $hands }. Rules: { $rules }. Seed: { $seed }.
exploit-stopped = Stopped. From the hands that were finished:
error-exploit_hands = --hands is from 1 to { $most }, not { $hands }
error-exploit_no_policy = { $name } only chooses moves, and an exact best response needs millions of its probabilities. Give random, expert, weights.npz, or a batch policy as package.module:name. To rate any other bot, use the arena.
error-policy_raised = The policy raised { $cause }
error-worker_keeps_dying = A worker died twice at the same work: the bot crashes its process, or memory is short

## Training

train-deals = Deals
train-starting = Starting. Compiling comes first, and can take a minute.
train-resuming = Resuming after { $deals } deals. Compiling comes first, and can take a minute.
train-saved = Saved after { $deals } deals. Run the same command to go on.
train-done = Trained on { $deals } deals. Weights: { $path }
train-done-already = Already trained on { $deals } deals: { $path }
error-checkpoint_damaged = Cannot resume from { $path }: it is damaged, or is not a checkpoint. Train in a new folder.
error-checkpoint_unfit = Cannot resume from { $path }: its networks have another shape. Train in a new folder.
error-first_stage_short = The run in { $path } ended its first stage after { $first } deals, too few for { $deals } in all. Train in a new folder.

## Strategy: the card to learn. A $mark is the least count on which to play; 0 is "always".

strategy-card-for = The card for { $rules }
strategy-topic-count = Count
strategy-topic-non_dealer = Non-dealer
strategy-topic-dealer = Dealer
strategy-topic-again = After an exchange
strategy-topic-discard = Discard
strategy-topic-king = King of trumps
strategy-topic-lead = Lead
strategy-topic-last_two = Last two cards
strategy-topic-second = Playing second
strategy-rank-K = king
strategy-rank-Q = queen
strategy-rank-J = jack
strategy-rank-A = ace
strategy-rank-T = ten
strategy-count-trumps = Each trump { $worth }.
strategy-count-odd-trumps = Each trump { $worth }, but the { $odd }.
strategy-count-plain = Plain { $values }.
strategy-count-void = Each plain suit that you lack { $worth }.
strategy-example = With hearts trumps, { CARDS("9H 7H QS TS 8D") } counts { $void ->
    [0] { $sum }
   *[other] { $sum }, and { $void } for having no clubs
}: { $total }.
strategy-stand = { $mark ->
    [0] Stand on anything.
   *[other] Stand with { $mark } or more; otherwise propose.
}
strategy-refuse = { $mark ->
    [0] Refuse on anything.
   *[other] Refuse with { $mark } or more; otherwise accept.
}
strategy-again = { $mark ->
    [0] Stand, or refuse, on anything.
   *[other] Stand, or refuse, with { $mark } or more.
}
strategy-eager = But if he is a player who often proposes, accept with less than { $mark }.
strategy-when-king_held = Trump king in hand
strategy-when-king_turned = King turned up
strategy-when-he = He has { $score }
strategy-when-you = You have { $score }
strategy-more = { $by } more
strategy-less = { $by } less
strategy-shift-stand = You need { $stand } to stand.
strategy-shift-refuse = You need { $refuse } to refuse.
strategy-shift-either = You need { $stand } to stand or refuse.
strategy-shift-stand_refuse = You need { $stand } to stand and { $refuse } to refuse.
strategy-kept-kings = trumps and kings
strategy-kept-king_queen = trumps, kings, and a queen with her king
strategy-kept-queens = trumps, kings and queens
strategy-keep = { $rules ->
    [1] Keep only { $non_dealer }.
   *[2] Keep only { $non_dealer }; as dealer, { $dealer }.
}
strategy-king = Always announce it. If you have { $score }, never exchange: it wins.
strategy-lead-trump = Your top trump if { $trumps ->
   *[three] you hold three or more
    [most] more than half of your cards are trumps
    [half] at least half of your cards are trumps
}{ $master ->
    [1] , or if it is the best still out.
   *[0] .
}
strategy-lead-plain = { $go_on ->
    [1] Otherwise go on with a suit that you have led, or else lead
   *[0] Otherwise lead
} { $plain ->
   *[longest] the top of your longest suit.
    [highest] your highest plain card.
}
strategy-last-two = With a trump and a plain card, lead the trump, unless you have won exactly two tricks.
strategy-second = Win as cheaply as you can, or else throw your lowest.
strategy-shifts-add = Shifts add up, and scores include the turn-up's point.
strategy-cost = This card alone wins { $wins } games in 100 against the expert level. Its first decision, to stand or to refuse, costs { $first } in 100.
strategy-first-deal = The first dealer wins { $wins } games in 100. In the first deal he scores { NUMBER($dealer, minimumFractionDigits: 2, maximumFractionDigits: 2) } points on average, and the non-dealer { NUMBER($non_dealer, minimumFractionDigits: 2, maximumFractionDigits: 2) }.

## Strategy: the screen and the manual's page

strategy-intro = The rule hands, recomputed from the Expert's play in games to 5. Gains and losses are in games won out of 100, and ± is one standard error. Plain suits are those that are not trumps.
strategy-card-title-house = The card to learn: house rules
strategy-card-title-classic = The card to learn: classic rules
strategy-print = Print
strategy-tile-trump = each trump
strategy-tile-odd = of trumps
strategy-tile-plain = plain
strategy-tile-void = each plain suit lacking
strategy-hands = Which hands to play
strategy-lists = The same advice in the books' form, for the first deal of a game. Each entry gives the weakest plain suits that will do, one by one. Cards not named can be anything.
strategy-no-lists = No list is worth learning: stand, and refuse, on anything.
strategy-trumps = Trumps
strategy-trumps-held = { $trumps ->
    [0] None
    [4] 4 or 5
   *[other] { $trumps }
}
strategy-trumps-with-king = { $others ->
    [0] King alone
    [3] King + 3 or 4
   *[other] King + { $others }
}
strategy-with-stand = Stand with
strategy-with-refuse = Refuse with
strategy-or = or
strategy-anything = anything
strategy-nothing = nothing
strategy-curve = What playing the hand as dealt gains at each count, with its error, in the first deal and without the king of trumps.
strategy-gain-stand = Standing, against proposing
strategy-gain-refuse = Refusing, against accepting
strategy-curve-figures = These gains in figures
strategy-by-score = How the score changes it
strategy-by-score-text = The share of hands that the Expert plays as dealt, and beneath it the best mark for a hand without the king of trumps. Scores include the turn-up's point. A dash came up too seldom to judge.
strategy-hands-stand = Hands to stand on
strategy-hands-refuse = Hands to refuse with
strategy-least = { $mark ->
    [0] any
   *[other] { $mark }+
}
strategy-his-score = Opponent's score
strategy-deal = The score, and the deal
strategy-deal-text = The figures below look at a deal before the card is turned up.
strategy-chances = Your chance, if you deal
strategy-deal-worth = What dealing adds to it
strategy-losses = What the card loses
strategy-losses-text = The change in your chance of winning against the Expert, from the 50% that its equal would have. The second table judges the first decision of each deal alone, and leaves the rest to the Expert.
strategy-change = Change
strategy-by-card = Playing by the card
strategy-part-all = Every decision
strategy-part-exchange = Standing and refusing
strategy-part-discard = Discards
strategy-part-lead = Leads
strategy-part-reply = Playing second
strategy-first-by = Standing and refusing by
strategy-first-rule-card = The card
strategy-first-rule-count = The count, without shifts
strategy-first-rule-lists = The lists on this page
strategy-first-rule-book_lists = The books' lists
strategy-first-rule-books = The books' lists and advice
strategy-books = The books, tested
strategy-books-classic = The books were written for the classic rules.
strategy-books-show = See them tested under those
strategy-books-text = Of { $hands } rule hands in the Encyclopaedia Britannica (1911) and Foster's Complete Hoyle (1914), { $right } prove right and { $wrong } wrong; the rest are too close to call. Each is the weakest hand that the book plays, at 0–0, and a book is wrong where playing it loses.
strategy-missed = Hands that the books miss
strategy-hand = Trumps, and plain suits
strategy-no-trump = no trump
strategy-gain = Gain
strategy-verdict = Verdict
strategy-verdict-right = Right
strategy-verdict-wrong = Wrong
strategy-verdict-close = Close
strategy-advice = Their advice
strategy-advice-text = The advice comes from those two books and from Hoyle's Games Modernized (1909). The gain is that of always following it over never following it, each time that it applies.
strategy-books-say = The books say
strategy-followed = The Expert does so { PERCENT($share, digits: 0) } of the time
strategy-saying-keepers_stand = Stand when trumps and kings together number three or more
strategy-saying-keepers_refuse = Refuse when trumps and kings together number three or more
strategy-saying-king_propose = With the king of trumps, propose even on a rule hand
strategy-saying-king_accept = With the king of trumps, do not refuse just because only two cards would go
strategy-saying-he_at_4_stand = Opponent at 4 and the king out: stand on almost any hand with a trump
strategy-saying-he_at_4_refuse = Opponent at 4 and the king out: refuse on almost any hand with a trump
strategy-saying-he_at_3 = Opponent at 3: propose on a rule hand, unless it is very strong
strategy-saying-discard = Discard everything but trumps and kings
strategy-saying-three_trumps = With three trumps, lead one
strategy-saying-lead_king = With fewer, still lead the king of trumps first
strategy-saying-lead_queen = Lead the queen of trumps when the king is turned or has not been announced
strategy-saying-lead_jack_ace = With the jack and ace of trumps, lead one first
strategy-saying-long_suit = Otherwise lead the top of the longest plain suit
strategy-saying-go_on = If that wins, go on with the suit
strategy-saying-last_two_trump = A trump and a plain card left, one trick won: lead the trump
strategy-saying-last_two_plain = A trump and a plain card left, two tricks won: lead the plain card
strategy-saying-hide_king = As dealer, doubled at 3 against 4, hide the king
strategy-method = Every figure is measured against the Expert, which also plays whatever a rule leaves open. It is strong but not perfect, and the errors cover only the sampling.
strategy-other-rules = For other rules or targets, ask under Advise.

## Strategy: the command

strategy-playing = Playing deals
strategy-wrote = Wrote { $path }
strategy-into-alone = it goes with --regenerate
strategy-regenerate-alone = it covers both presets, and takes only --into
error-not_a_clone = This is not a clone of ecarte, so say where to write: --into FOLDER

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

## The table's words, each by what it does to the score

table-doubled = { $who ->
    [you] You are doubled: three tricks score you 2, not 1.
   *[other] { $name } is doubled: three tricks score 2, not 1.
}
table-effect-undoubled = play these; three tricks score the usual 1
table-over = The game is over
means-doubled = { table-doubled } One player always is, when no cards are changed.
means-dealer = The dealer accepts or refuses an exchange, plays second to the first trick, and gets the turn-up’s point if there is one.
means-king = The king of trumps scores 1 at once for the player who announces it.
means-turn_up = The card turned up names trumps. This one also scored 1 for the dealer.
result-because = { $reason ->
    [turn_up] This card scores for the dealer
    [vole] All five score 2, not 1
    [double] 2, not 1, as no cards were changed
   *[point] Three or four make “the point”
}
order-title = The order of the cards
order-text = The ace is below the jack, in every suit. Trumps beat the other suits, and in this deal they are { $suit }.
order-term = { $term ->
    [vole] The vole
    [double] Doubled
    [king] The king
   *[point] The point
}
order-worth = { $term ->
    [vole] All five tricks score 2.
    [double] When no cards are changed, one player is doubled: three tricks score that player 2.
    [king] Announcing the king of trumps scores 1.
   *[point] Three or four tricks score 1.
}

## A hint in a sentence. $reason is the coach's first.

hint-sentence = { $reason ->
    [forced] { $move }: there is no other choice.
    [declares] { $move }: it scores 1, and costs nothing.
    [equal] { $move }, though it makes no difference here.
    [uncertain] { $move }, though it is hard to be sure here.
    [close] { $move }, though there is little to choose here.
    [scores_king] { $move }: it scores 1 for the king of trumps.
    [hides_king] { $move }: keeping your king secret is worth more than its point.
    [doubles_you] { $move }: three tricks will then score you 2.
    [doubles_opponent] { $move }: otherwise three tricks would score 2 against you.
    [point] { $move }: you are likelier to win three tricks.
    [vole] { $move }: you are likelier to win all five tricks.
    [vole_against] { $move }: you are less likely to lose all five tricks.
    [king_drawn] { $move }: you are likelier to draw the king of trumps.
    [game_won] { $move }: you are likelier to win the game in this deal.
    [game_lost] { $move }: you are less likely to lose the game in this deal.
   *[chance] { $move }: it gives you the best chance of winning the game.
}
hint-figures = Figures

## Sounds and notifications

alerts-sound = Sounds
alerts-notify = Notify me when it is my turn
alerts-refused = The browser does not allow this site to notify you. Its settings for the site can change that.

## Clocks, rubbers and clubs at the table

clock-left = { $move } for the move, { $reserve } in reserve
clock-low = { $count ->
    [one] 1 second left.
   *[other] { $count } seconds left.
}
rubber-resign = Resign the rubber
rubber-resign-text = { $name } will win the rubber, and no more games will be dealt.
clock-resign-text = { $name } will win the game.
result-time = { $who ->
    [you] You ran out of time.
   *[other] { $name } ran out of time.
}
table-games = Games { $won }–{ $lost }
table-to-tournament = To the tournament
table-to-club = Back to the club
rubber-tally = Best of { $count }: { $first } { $won }, { $second } { $lost }
rubber-next = Next game
rubber-won = { $who ->
    [you] You win the rubber
   *[other] { $name } wins the rubber
}
table-say = Say something
table-phrase = { $phrase ->
    [good_luck] Good luck!
    [well_played] Well played!
    [oops] Oops!
    [thanks] Thanks!
    [good_game] Good game!
   *[hello] Hello!
}
watch-note = You are watching, and see neither hand.
watch-members = Only the club’s members can watch its tables. Open its invite, or your private link.

## The first screen

start-way-play = Play
start-way-learn = Learn
start-play-computer = against the computer
start-play-level = { start-play-computer }: { $level }
start-dealing = Shuffling the cards…
start-learn-on = carry on with the lesson
start-more = Friends, levels and rules
start-clubs = Clubs
start-needs-server = Play by link and clubs need a server. Everything else works on this device, with no network.
start-terms = Clock and number of games

## The clock and the rubber

terms-clock = Clock
terms-clock-none = None
terms-clock-brisk = Brisk
terms-clock-steady = Steady
terms-clock-relaxed = Relaxed
terms-clock-day = 1 day
terms-clock-days = 3 days
terms-span = { $unit ->
    [days] { $count ->
        [one] 1 day
       *[other] { $count } days
    }
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
terms-no-clock = No clock
terms-per-move = { $move } a move
terms-with-reserve = { terms-per-move }, { $reserve } in reserve
terms-clock-note = { $clock }. Whoever runs out of both loses the game.
terms-rubber = Games
terms-games = { $count ->
    [1] One
   *[other] Best of { $count }
}
terms-rubber-described = { $count ->
    [1] One game
   *[other] Best of { $count }
}
terms-rubber-note = The first to win { $count } games takes the rubber.

## The lesson. Its values are the fields of the rules. The cards named are those of lesson.py.

lesson-title = The lesson
lesson-offer = Learn with cards in hand
lesson-leave = Leave
lesson-begin = Try it with cards
lesson-next = Next
lesson-novice = Play a game against Novice
lesson-topic-order = The order
lesson-topic-tricks = Tricks
lesson-topic-trumps = Trumps
lesson-topic-exchange = The exchange and the king
lesson-topic-double = The double
lesson-topic-refusal = Refusing
lesson-aim = Two players, five cards each. You score by winning most of the five rounds, called tricks. { $target ->
    [one] The first point wins the game.
   *[other] The first to { $target } points wins.
}
lesson-order = Every suit ranks like this. Mind the ace: it comes below the jack.
lesson-say-follow = A trick is one card each. They have led Q♣, and you must follow with the same suit. Play your club.
lesson-say-win = The queen beat your ace. Now they lead A♠. If you can beat a card in its suit, you must. Play J♠.
lesson-say-lead = The jack beats the ace! Whoever wins a trick leads to the next. Play any card you like.
lesson-say-play-on = { $count ->
    [0] No trick yet: you need three.
    [1] One trick to you: you need three.
    [2] Two tricks to you: one more will score.
   *[other] You have { $count } tricks, enough to score.
} { $turn ->
    [lead] Lead any card.
   *[reply] Answer with any card that is not dimmed.
}
lesson-end-tricks =
    Three tricks of the five: you score 1 point. Four would score the same.
    Remember: follow suit, and win the trick if you can.
lesson-say-declare = You dealt, and turned up K♥. That card is worth 1 point to you, once you declare it. Press the gold button.
lesson-say-trump = The card turned up makes hearts trumps: they beat every other suit. You have no spade, so you { $must_trump ->
    [true] must trump. Play 7♥.
   *[false] may play anything. Win with 7♥.
}
lesson-say-trumped = The smallest trump beat a king. It can happen to you too: lead your K♦.
lesson-end-trumps =
    They had no diamond, and trumped your king. Trumps are the cards to keep.
    Your point came from the card turned up. { $turn_up_scores ->
        [king] When it is a king, the dealer scores 1.
       *[any_but_ace] Unless it is an ace, the dealer scores 1.
    }
lesson-say-propose = Diamonds are trumps, and your hand is poor. As they dealt, you may ask to change cards: propose.
lesson-say-discard = They accept. Keep your trump and your king. Tap 9♠, 8♥ and 7♣, then discard them.
lesson-say-stand = A fine draw! They changed two. You could propose again, but this hand will do: stand, and play begins.
lesson-say-announce = You drew K♦, the king of trumps. It scores 1 point if you announce it before playing your first card.
lesson-say-vole = A point already. Now try for all five tricks. Lead your trumps first, so that nobody can trump your kings.
lesson-end-exchange =
    All five tricks: that is the vole, and it scores 2.
    With the king of trumps, you made 3 points in one deal.
lesson-say-doubled = They stand at once, asking for no cards. That is a bet: you are doubled, so three tricks score 2 for you. Follow suit.
lesson-end-double =
    Three tricks, doubled: 2 points instead of 1.
    It works both ways. Stand on your first five cards and lose, and the dealer scores 2.
lesson-say-refuse = You dealt, and they propose. If you accept, you both may change cards. But yours are strong: refuse.
lesson-end-refusal =
    { $refusal_doubles ->
        [dealer] Refusing the first proposal doubles you, the dealer: three tricks now score 2 for you.
       *[non_dealer] Refusing the first proposal doubles your opponent, who now scores 2 for three tricks.
    } After any exchange, nobody is doubled.
    That is the whole game. At the table, the bulb gives you a hint.
lesson-astray-play = That is allowed in a game. Here, play the marked card.
lesson-astray-declare = That can wait a moment. First press “{ table-declare }”, on the card turned up.
lesson-astray-propose = You may, but with this hand you would probably lose. Propose.
lesson-astray-discard = Any of your cards may go, but here discard just these three: 9♠, 8♥ and 7♣.
lesson-astray-stand = You may, but your opponent would get new cards too. Stand.
lesson-astray-announce = Announce the king first. Once you have played another card, its point is lost.
lesson-astray-refuse = You may, but that would mend their hand, and yours needs nothing. Refuse.

## Clocks and rubbers

error-bad_clock = A move’s time is from 1 second to { $days } days, and a reserve is up to { $days } days
error-bad_best_of = A rubber is the best of 1, 3, 5 or 7 games
error-out_of_time = The time for that move had run out
error-clock_decides = A game with so long for each move cannot be claimed: it ends when a player’s time runs out
cli-timed_table = Game { $game } is played against a clock, which only a browser shows
prompt-next-game = Press Enter for the next game.

## Clubs: refusals

error-no_such_club = That club does not exist. Check that the whole link was copied
error-no_such_tournament = That tournament does not exist, or has been cancelled
error-no_such_member = There is no such member
error-no_such_pairing = There is no such pairing in this tournament
error-not_a_member = This is for the club's members. Ask an organiser for the invite, or for a new private link
error-not_organiser = Only an organiser can do that
error-bad_club_invite = That invite is not this club's, or has been replaced. Ask an organiser for the new one
error-name_taken = A member is already called { $name }: choose another name. If that is you, ask an organiser for a new private link
error-last_organiser = A club needs an organiser: name another first
error-own_key = Only another organiser can replace your key
error-club_full = The club is full: it holds up to { $most } members
error-club_has_no_room = A club holds up to { $most } tournaments
error-too_many_clubs = Too many new clubs from your address: wait a minute
error-too_many_tournaments = A club has up to { $most } unfinished tournaments: finish or cancel one first
error-tournament_full = This tournament is full: it takes up to { $most } players
error-tournament_over = This tournament is over
error-tournament_begun = The tournament has begun, so it cannot be cancelled. It can be stopped after this round
error-tournament_not_begun = The tournament has not begun
error-too_few_entrants = A tournament needs at least two players
error-no_games_yet = No game of this tournament has finished yet
error-too_chatty = One phrase at a time: wait a moment
error-club_pairs = A club’s games begin on its page: press Play there
error-nobody_to_hear = Phrases are for a player on another device

## Clubs: spreadsheets

sheet-rank = Rank
sheet-name = Name
sheet-points = Points
sheet-tiebreak = Sonneborn–Berger
sheet-played = Rounds
sheet-games = Games
sheet-wins = Wins
sheet-rating = Rating
sheet-rating_error = Rating error
sheet-decisions = Decisions
sheet-loss_per_decision = Loss per decision
sheet-loss_error = Loss error
sheet-round = Round
sheet-dealer = First dealer
sheet-opponent = Opponent
sheet-winner = Winner
sheet-outcome = Outcome
sheet-outcome-played = played
sheet-outcome-bye = bye
sheet-outcome-no_show = no-show
sheet-outcome-forfeit = forfeit
sheet-outcome-ruling = organiser's ruling

## The pages: making and joining a club

nav-clubs = Clubs
ui-no_key = This browser does not belong to that club. Open your private link, or ask an organiser for an invite.
club-about = A room of your own for an evening or a season, with tournaments and standings. Nobody needs an account. To join a club, open its invite link or scan its code.
club-mine = Your clubs
club-new = Start a club
club-name = The club’s name
club-make = Open the club
club-game-in-play = You have a game in play
club-forget = Forget on this device
club-forget-text = You stay a member of { $name }, but only your private link, or a new one from another organiser, will let you back in.
club-invited = { $count ->
    [one] An invitation · 1 member
   *[other] An invitation · { $count } members
}
club-join = Join the club
club-cannot-join = You cannot join this club
club-already = Already a member? Open your private link instead, or ask an organiser for a new one.
club-swap-title = This link belongs to { $name }
club-swap-text = On this device you are { $old }. If you change, only your own private link will make you { $old } again.
club-swap-stay = Stay { $old }
club-swap = Become { $name }
club-unsaved = This browser will not store your key: site data is blocked, or full. Keep your private link before you close this tab.

## The pages: a club

club-return = Back to the club
club-show-all = Show all { $count }
club-alone = The club is open. Now bring in its members.
club-play-text = Play whoever asks next.
club-seeker = { $name } is waiting for a game.
club-seeking = Waiting for an opponent…
club-stop-seeking = Stop waiting
club-call = { $round ->
    [0] Your game against { $name }
   *[other] Round { $round }, against { $name }
}
club-resume = Go to your table
club-ready = Your table is ready
club-seated-in = You will be seated in { $seconds } s
club-later = Later
club-honour = Advise is put away until your club game is over. This rests on your honour: nothing stops another device.
club-no-advice = No advice during a club game
club-here = Here now: { $here } of { $count }
club-is-here = here
club-is-away = away
club-is-playing = at a table
club-is-seeking = waiting for a game
club-is-organiser = organiser
club-on-members = Choose a name to rename, appoint or remove that member.
club-on-own-name = Choose your name to change it, or to leave.
club-keep-link = Keep your private link too: it is your way back in.
club-follow = See the tournament
club-meanwhile = Play meanwhile
club-tables = Tables in play
club-on-tables = Choose one to watch it. You will see neither hand.
club-recent = Latest games
club-on-recent = Choose one to step through it, with the cards face up.
club-watch = Watch
club-in-play = in play
club-games = games { $score }
club-ended-resignation = by resignation
club-ended-time = on time
club-ended-abandoned = by absence
club-ended-bye = bye
club-ended-no_show = no-show
club-ended-forfeit = forfeit
club-ended-ruling = set by an organiser
club-standings = Standings
club-no-standings = They begin with the first finished game.
club-rank = Rank
club-player = Player
club-rank-by = Rank by
club-rating = Rating
club-record = won { $wins } of { $games }
club-ungraded = { $count ->
    [one] The coach has 1 game still to grade.
   *[other] The coach has { $count } games still to grade.
}
club-figures = What the figures mean
club-on-rating = The rating follows results. Luck decides so many games that it says little after one evening.
club-on-loss = Loss per decision is the chance of winning that a player gives away, on average, at each choice, as the coach judges it from what the player could see. Lower is better. Each ± is one standard error: two figures whose margins overlap cannot be told apart yet.

## The pages: running a club

club-invite = Invite
club-invite-text = Whoever opens this link can join the club. One link serves everyone.
club-replace = Replace the invite
club-replace-text = The present link and its code will stop working. Those who have joined stay members.
club-key-text = This link makes you yourself on another device, and lets you back in if this one forgets you. Keep it, and keep it to yourself: whoever has it can see your cards and play them.
club-edit = Edit
club-terms = Name, rules and clock
club-terms-note = Games in play keep their rules and their clock.
club-save = Save
club-member-name = Name
club-rename = Rename
club-appoint = Make an organiser
club-dismiss = { $own ->
    [true] Step down as organiser
   *[false] Make an ordinary member
}
club-dismiss-text = Only another organiser can appoint you again.
club-reissue = Issue a new private link
club-reissue-text = For a lost phone or a lost link. The present link will stop working at once, on every device. { $name } keeps every game and result.
club-reissued = Give this link to { $name }, and to nobody else. It is shown only once.
club-remove = { $own ->
    [true] Leave the club
   *[false] Remove from the club
}
club-remove-text = { $own ->
    [true] You will lose any club game in play. If you join again, you start afresh.
   *[false] { $name } will lose any club game in play, and can join again only by the invite: replace it to prevent that.
}

## The pages: a tournament

club-tournaments = Tournaments
club-no-tournaments = None yet.
club-announce = New tournament
club-announce-submit = Open for entries
club-optional = Optional
club-system = System
club-system-swiss = Swiss
club-system-swiss-note = A few rounds, each against a player on a like score
club-system-round_robin = Round robin
club-system-round_robin-note = Everyone plays everyone once
club-rounds = Rounds
club-rounds-chosen = { $count ->
    [0] To suit the number of players
   *[other] { $count }
}
club-pause = Pause between rounds
club-no-pause = None
club-playing-too = I am playing too
club-untitled = Tournament of { $date }
club-entrants = { $count ->
    [one] 1 player
   *[other] { $count } players
}
club-open = { $rounds ->
    [0] Open for entries
    [one] Open for entries: 1 round
   *[other] Open for entries: { $rounds } rounds
}
club-round = Round { $round }
club-round-of = Round { $round } of { $rounds }
club-round-previous = Previous round
club-round-next = Next round
club-won-by = { $count ->
    [0] Finished
    [one] { $names } wins
   *[other] { $names } share first place
}
club-next-in = Round { $round } begins in { $clock }
club-next-on = Round { $round } begins on { $date }
club-enter = Enter
club-entered = Entered
club-come-back = Come back in
club-late = You can still enter, and play from the next round.
club-stand-by = { $state ->
    [open] You are entered. When it starts, you will be taken to your table.
    [bye] You have the bye: a point without playing. Your next table will open by itself.
    [last] You have no more games. The other tables are finishing.
   *[between] Your next table will open by itself.
}
club-placed = You finish in place { $rank } of { $count }, with { $points ->
    [one] 1 point.
   *[other] { $points } points.
}
club-withdraw = Withdraw
club-withdraw-other = Withdraw { $name }
club-withdraw-text = The points already won stand, and a player can come back in. A game in which the player has moved goes on if the player is still here; any other is forfeited.
club-withdrawn = withdrawn
club-start = Start the tournament
club-cancel = Call it off
club-cancel-text = The tournament and its entries will be deleted.
club-next-now = Next round now
club-stop = End after this round
club-stop-text = Round { $round } will be the last. This cannot be undone.
club-rule = Set the result
club-rule-on = Set the result of { $names }
club-amend = The standings will follow. Rounds already paired stay as they are.
club-end = This game is still in play. Setting its result ends it.
club-wins = { $name } wins
club-no-point = Nobody scores
club-entries = Entries
club-no-entries = Nobody has entered yet.
club-pairings = Tables
club-points = Points
club-tiebreak = Tie-break
club-on-points = A win or a bye is 1 point. The tie-break is Sonneborn–Berger: the points of the opponents whom a player beat.
club-file-standings = Standings (CSV)
club-file-pairings = Pairings (CSV)
club-file-record = All the games
club-projector = Projector
club-full-screen = Full screen
club-scan = Scan to join the club

## The offline app's games

ui-needs_server = That needs a server. Here, you can play the computer or someone beside you.
ui-not_loaded = The app has not finished loading. Check the connection, and try again.
ui-no_such_game = That game is not kept on this device.
ui-storage_full = This device has no room left, so that was not saved. Everything before it is safe: free some space, and try again.
ui-storage_refused = This browser will not keep games, so none can be saved or opened. Allow site data for this address, or leave private browsing, and try again.
ui-storage_newer = A newer version of the app has saved games here. Close all its tabs, and open it again.
error-saved_newer = A newer version of the app saved this. Close all its tabs, and open it again
error-saved_damaged = What this device saved is damaged, and cannot be read. It has been left as it is
device-whose = These games are kept on this device only. Export them for a copy, or to carry them to another device. A deal still in play is left out, and so is a game still in its first deal.
device-export = Export all
device-import = Import games
device-exported = { $games ->
    [0] Nothing to export yet: no deal has been finished.
    [one] One game exported, of { $of }.
   *[other] { $games } games exported, of { $of }.
}
device-imported = { $games ->
    [0] Nothing new: that file holds no game that is not here already.
    [one] One game added or brought up to date, of { $of } in the file.
   *[other] { $games } games added or brought up to date, of { $of } in the file.
}
device-working = Going through the games
device-remove-text = Unless you have exported it, this game will be gone for good.

## Building the offline app

site-step-fetching = Fetching Pyodide and NumPy…
site-step-compiling = Compiling the search to WebAssembly…
site-step-preparing = Preparing Python…
site-done = The app is in { $folder }. Put that folder on any file host that speaks HTTPS.
site-no_numba = Building the app takes Numba, which is not installed here
site-missing = Building the app takes { $program }, which is not on the PATH
site-occupied = { $file } belongs to another site: choose another folder
site-wrong_hash = The download of { $package } is not the pinned file, so it was not used
site-unfetched = A download failed. Check the connection, and run the command again.
    { $output }
site-uncompiled = The search could not be compiled to WebAssembly.
    { $output }
site-unprepared = Pyodide failed under Node.js, which must be version 18 or later.
    { $output }

## Keeping it on a device

app-downloading = Downloading
app-starting = Starting…
app-cut = The download stopped before its end. What has arrived is kept, and it will go on from there.
app-unkept = This browser cannot keep the app, so it will need a connection to open. Storage may be full or blocked, or the address may not be HTTPS.
app-update = A new version is ready. Your games are kept.
app-busy = To update, first close the other tabs that have Écarté open.
app-reload = Update
