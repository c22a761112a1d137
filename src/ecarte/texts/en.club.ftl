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
