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
reason-compared-again = { reason-fact } { $ours } of the time, against { $theirs }.
reason-price = the price: { $reason }
reason-forced = there is no other choice.
reason-equal = { $best } and { $rival } came to the same in every deal tried.
reason-close = { $best } and { $rival } are too close to call.
reason-scores_king = { $best } scores 1 for the king, which { $rival } gives up.
reason-declares = declaring scores 1 for the turn-up, and costs nothing.
reason-hides_king = { $best } keeps the king hidden, which is worth more here than its point.
reason-doubles_you = { $action } makes three tricks worth 2 to you.
reason-doubles_opponent = { $action } makes three tricks worth 2 to your opponent.
reason-opponent_king = your opponent holds the king of trumps { $ours } of the time.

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
