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
review-queued = Waiting for the coach…
review-progress = { $done } of { $total } decisions weighed
review-empty = Nothing to review
review-empty-text = No deal of this game has been played yet. A deal still in play is never reviewed.
review-measure = Measure
review-more = How the result came about
review-about = Every figure is a chance of winning the game, judged only on what the player could know; ± is its standard error. A loss of { $inaccuracy } is an inaccuracy, { $mistake } a mistake and { $blunder } a blunder, unless it lies within the noise. Luck is whatever the decisions do not explain.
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
