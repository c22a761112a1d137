language-name = Français

## Cards, lists and figures

rank-K = R
rank-Q = D
rank-J = V
rank-A = A
rank-T = 10
rank-9 = 9
rank-8 = 8
rank-7 = 7
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
percent = { $number } %

## Refusals of a table or of the server

error-no_token = Il faut la clé d’une place. Ouvrez votre lien privé ou demandez une invitation
error-bad_token = Cette clé n’ouvre pas cette table. Vérifiez que le lien a été copié en entier
error-bad_invite = Cette invitation n’est pas valable. Vérifiez que le lien a été copié en entier
error-no_such_table = Cette table n’existe pas, ou n’est plus conservée
error-seat_taken = Cette place est déjà prise
error-withdrawn = Cette invitation a été retirée
error-game_begun = La partie a commencé : elle ne peut plus être annulée
error-waiting = L’autre joueur n’est pas encore arrivé
error-stale = La partie a avancé entre-temps
error-too_soon = On ne peut réclamer la partie qu’après { $minutes } minutes d’absence du joueur dont c’est le tour
error-game_not_over = La partie n’est pas terminée
error-same_names = Les deux joueurs s’appellent { $name } : donnez-leur des noms différents
error-no_hints = Les conseils ne sont donnés que contre l’ordinateur
error-bad_opponent = L’adversaire doit être l’un de ceux-ci : { $choices }
error-bad_rules = { $cause }
error-bad_action = { $cause }
error-bad_request = Le serveur n’a pas compris la demande ({ $detail })
error-no_such_record = Il n’y a pas de partie { $game } : le fichier en contient { $games }
error-too_large = C’est trop volumineux : la limite est de { $limit } Kio
error-too_long = Le serveur analyse { $limit } coups au plus. La commande ecarte review est sans limite
error-bad_host = Le serveur ne répond pas à cette adresse. Son responsable peut la déclarer avec --public-url
error-bad_origin = Le serveur prend cette page pour un autre site. Son responsable peut la déclarer avec --public-url
error-not_found = Le serveur ne connaît pas cette page
error-bad_method = Cette adresse attend une autre méthode
error-too_many_tables = Trop de tables ont été ouvertes d’ici : patientez un instant
error-too_many_sockets = Trop de pages sont ouvertes : fermez-en une, ou patientez un instant
error-server_error = Le serveur a rencontré une erreur. Votre partie est intacte
error-warming_up = Le coach se prépare, comme il le fait une fois après l’installation : réessayez dans une demi-minute
error-unavailable = Les parties enregistrées sont inaccessibles : réessayez dans un instant
error-busy = Le serveur est occupé : réessayez dans un instant
error-disk_full = Le disque du serveur est plein : rien n’a été enregistré, et rien n’est perdu
