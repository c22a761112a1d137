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
