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
    [you_abandoned] { told-win }: you left the table.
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
