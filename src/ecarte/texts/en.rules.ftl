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
report-fault = { $name }, you held { $hand }. The best is to { $best }.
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
