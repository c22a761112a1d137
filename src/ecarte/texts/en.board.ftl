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
