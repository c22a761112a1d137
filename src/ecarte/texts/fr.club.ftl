## Clubs: refusals

error-no_such_club = Ce club n’existe pas. Vérifiez que le lien a été copié en entier
error-no_such_tournament = Ce tournoi n’existe pas, ou a été annulé
error-no_such_member = Ce membre n’existe pas
error-no_such_pairing = Cet appariement n’existe pas dans ce tournoi
error-not_a_member = C’est réservé aux membres du club. Demandez à un organisateur l’invitation, ou un nouveau lien privé
error-not_organiser = Seul un organisateur peut le faire
error-bad_club_invite = Cette invitation n’est pas celle du club, ou a été remplacée. Demandez la nouvelle à un organisateur
error-name_taken = Un membre s’appelle déjà { $name } : choisissez un autre nom. Si c’est vous, demandez un nouveau lien privé à un organisateur
error-last_organiser = Un club a besoin d’un organisateur : nommez-en d’abord un autre
error-own_key = Seul un autre organisateur peut remplacer votre clé
error-club_full = Le club est complet : il compte au plus { $most } membres
error-club_has_no_room = Un club garde au plus { $most } tournois
error-too_many_clubs = Trop de nouveaux clubs depuis votre adresse : attendez une minute
error-too_many_tournaments = Un club a au plus { $most } tournois non terminés : terminez-en ou annulez-en un d’abord
error-tournament_full = Ce tournoi est complet : il accueille au plus { $most } joueurs
error-tournament_over = Ce tournoi est terminé
error-tournament_begun = Le tournoi a commencé et ne peut plus être annulé. Il peut être arrêté après cette ronde
error-tournament_not_begun = Le tournoi n’a pas commencé
error-too_few_entrants = Il faut au moins deux joueurs pour un tournoi
error-no_games_yet = Aucune partie de ce tournoi n’est encore terminée
error-too_chatty = Une phrase à la fois : attendez un instant
error-club_pairs = Les parties d’un club commencent sur sa page : appuyez sur Jouer
error-nobody_to_hear = Les phrases s’adressent à un joueur sur un autre appareil

## Clubs: spreadsheets

sheet-rank = Rang
sheet-name = Nom
sheet-points = Points
sheet-tiebreak = Sonneborn-Berger
sheet-played = Rondes
sheet-games = Parties
sheet-wins = Victoires
sheet-rating = Cote
sheet-rating_error = Incertitude de la cote
sheet-decisions = Décisions
sheet-loss_per_decision = Perte par décision
sheet-loss_error = Incertitude de la perte
sheet-round = Ronde
sheet-dealer = Premier donneur
sheet-opponent = Adversaire
sheet-winner = Vainqueur
sheet-outcome = Issue
sheet-outcome-played = jouée
sheet-outcome-bye = exempt
sheet-outcome-no_show = absence
sheet-outcome-forfeit = forfait
sheet-outcome-ruling = décision de l’organisateur
