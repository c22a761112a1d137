## L’ordinateur et le coach

level-stood-in-failed = L’Expert remplace le Maître, dont la recherche n’a pas pu être chargée : { $cause }
error-no_numba = Il faut pour cela Numba, qui n’est pas installé ici (il n’existe pas pour les Mac Intel). L’ordinateur joue tout de même jusqu’au niveau Expert.
error-no_coach = Le coach a besoin de Numba, qui n’est pas installé ici (il n’existe pas pour les Mac Intel)
error-coach_failed = La recherche n’a pas pu être chargée : { $cause }
error-no_drill = Ces règles n’ont donné aucun exercice « { $kind } »
error-unknown_drill = { $kind } n’est pas un exercice : choisissez parmi { $kinds }
error-nothing_to_choose = Il n’y a rien à choisir : ce n’est pas à ce joueur d’agir
error-not_a_choice = « { $action } » ne fait pas partie des choix possibles ici
error-twice_in_hand = { $card } figure deux fois dans la main
error-not_five_cards = Une main compte cinq cartes, et non { $count }
error-turn_up_in_hand = { $card } ne peut pas être à la fois en main et retournée
error-unknown_bot = Aucun robot ne s’appelle { $name } : choisissez parmi { $names }, ou donnez le vôtre sous la forme paquet.module:Classe
error-bot_is_a_file = Impossible de charger { $name } : nommez le module comme pour l’importer, avec des points au lieu des barres et sans .py
error-bot_not_here = Impossible de charger { $name } : aucun module « { $module } » n’est installé ni présent dans le dossier courant. Enregistrez-y le robot dans my_bot.py, et nommez-le my_bot:Classe.
error-bot_not_loaded = Impossible de charger { $name } : { $cause }
error-missing_extra = Il faut pour cela l’extra « { $extra } » d’ecarte ({ $cause }). Ajoutez-le à cette installation avec : { $command }
error-weights_unreadable = Impossible de lire les poids dans { $path } : { $cause }
error-weights_unfit = Les poids de { $path } ont été entraînés pour les réseaux d’une autre version

## L’arène

arena-games = Parties
arena-result =
    { $first } a gagné { $wins } des { $games } parties contre { $second } : { $rate } (intervalle à 95 % : de { $low } à { $high }).
    Paires gagnées : { $won } ; partagées : { $split } ; perdues : { $lost }. Règles : { $rules }. Graine : { $seed }.
arena-stronger = { $name } est le plus fort.
arena-level = Ce match ne les départage pas. Quatre fois plus de parties réduisent l’intervalle de moitié.
arena-raised = a levé { $cause }
arena-illegal = a choisi { $action }, ce qui n’est pas permis : { $cause }
arena-killed = a tué le processus dans lequel il jouait
error-bot_fault = { $report }
arena-fault =
    { $name } { $offence }
    C’était le joueur { $player }, créé avec seed={ $seed }, dans la partie { $game } du match de graine { $match }.
    { $evidence }
error-odd_games = Les parties se jouent par paires : donnez un nombre pair, 2 au moins, et non { $games }
error-too_many_games = Un match compte au plus { $most } parties
error-no_workers = Il faut au moins 1 processus pour un match, et non { $workers }
error-workers_and_cluster = Une grappe fournit ses propres processus : indiquez un nombre de processus ou une grappe, pas les deux
error-not_a_bot_class = Un match recrée chaque robot pour chaque partie : donnez son nom ou sa classe, et non un objet de type { $type }
error-bot_not_portable = La classe d’un robot utilise quelque chose qui ne peut pas être envoyé à un autre processus : placez-la dans un module, et donnez-la sous la forme paquet.module:Classe
error-worker_died = Un processus est mort pendant le chargement des robots
error-cluster_address = { $address } n’est pas l’adresse d’un ordonnanceur Dask, telle que tcp://10.0.0.5:8786
error-cluster_silent = Aucun ordonnanceur Dask ne répond à { $address } : { $cause }
error-cluster_empty = La grappe { $address } n’a plus aucun processus depuis { $seconds } s
error-cluster_lost = Le contact est perdu avec l’ordonnanceur Dask { $address }
error-cluster_release = Un processus a ecarte { $theirs } et cette machine { $ours } : leurs robots pourraient jouer différemment, installez donc la même version partout
error-cluster_worker = Sur un processus de la grappe : { $cause }

## L’apprentissage

train-deals = Donnes
train-starting = Démarrage. La compilation vient d’abord, et peut prendre une minute.
train-resuming = Reprise après { $deals } donnes. La compilation vient d’abord, et peut prendre une minute.
train-saved = Enregistré après { $deals } donnes. Relancez la même commande pour continuer.
train-done = Entraîné sur { $deals } donnes. Poids : { $path }
train-done-already = Déjà entraîné sur { $deals } donnes : { $path }
error-checkpoint_damaged = Impossible de reprendre depuis { $path } : ce fichier est abîmé, ou n’est pas un point de reprise. Entraînez dans un nouveau dossier.
error-checkpoint_unfit = Impossible de reprendre depuis { $path } : ses réseaux ont une autre forme. Entraînez dans un nouveau dossier.
error-first_stage_short = L’apprentissage de { $path } a fini sa première étape après { $first } donnes, trop peu pour { $deals } en tout. Entraînez dans un nouveau dossier.
