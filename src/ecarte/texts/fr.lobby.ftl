## The pages: making and joining a club

nav-clubs = Clubs
ui-no_key = Ce navigateur n’est pas inscrit à ce club. Ouvrez votre lien privé ou demandez une invitation à un organisateur.
club-about = Une salle à vous, pour une soirée ou une saison, avec tournois et classement. Aucun compte n’est nécessaire. Pour rejoindre un club, ouvrez son lien d’invitation ou scannez son code.
club-mine = Vos clubs
club-new = Fonder un club
club-name = Nom du club
club-make = Ouvrir le club
club-game-in-play = Vous avez une partie en cours
club-forget = Oublier sur cet appareil
club-forget-text = Vous restez membre de « { $name } », mais il vous faudra votre lien privé, ou un nouveau lien d’un autre organisateur, pour y revenir.
club-invited = { $count ->
    [one] Invitation · { $count } membre
   *[other] Invitation · { $count } membres
}
club-join = Rejoindre le club
club-cannot-join = Impossible de rejoindre ce club
club-already = Déjà membre ? Ouvrez plutôt votre lien privé, ou demandez-en un nouveau à un organisateur.
club-swap-title = Ce lien appartient à { $name }
club-swap-text = Sur cet appareil, vous êtes { $old }. Si vous changez, seul votre propre lien privé vous permettra de redevenir { $old }.
club-swap-stay = Rester { $old }
club-swap = Devenir { $name }
club-unsaved = Ce navigateur refuse de retenir votre clé : les données de site sont bloquées, ou saturées. Gardez votre lien privé avant de fermer cet onglet.

## The pages: a club

club-return = Retour au club
club-show-all = Tout afficher ({ $count })
club-alone = Le club est ouvert. Il ne manque que les membres.
club-play-text = Affrontez le prochain membre qui le demande.
club-seeker = { $name } attend un adversaire.
club-seeking = En attente d’un adversaire…
club-stop-seeking = Ne plus attendre
club-call = { $round ->
    [0] Votre partie contre { $name }
   *[other] Ronde { $round }, contre { $name }
}
club-resume = Aller à votre table
club-ready = Votre table est prête
club-seated-in = Vous prendrez place dans { $seconds } s
club-later = Plus tard
club-honour = Le Conseil est masqué jusqu’à la fin de votre partie de club. C’est une affaire d’honneur : rien n’empêche d’utiliser un autre appareil.
club-no-advice = Pas de conseil pendant une partie de club
club-here = Présents : { $here } sur { $count }
club-is-here = en ligne
club-is-away = hors ligne
club-is-playing = en partie
club-is-seeking = attend un adversaire
club-is-organiser = organisateur
club-on-members = Choisissez un membre pour le renommer, changer son rôle ou l’exclure.
club-on-own-name = Choisissez votre nom pour le changer, ou pour quitter le club.
club-keep-link = Gardez aussi votre lien privé : c’est lui qui vous permet de revenir.
club-follow = Voir le tournoi
club-meanwhile = Jouer en attendant
club-tables = Parties en cours
club-on-tables = Choisissez-en une pour la suivre. Vous ne verrez aucune des deux mains.
club-recent = Dernières parties
club-on-recent = Choisissez-en une pour la revoir, cartes sur table.
club-watch = Regarder
club-games = parties : { $score }
club-ended-resignation = par abandon
club-ended-time = au temps
club-ended-abandoned = par absence
club-ended-bye = exempt
club-ended-no_show = absence
club-ended-forfeit = forfait
club-ended-ruling = décision d’un organisateur
club-standings = Classement
club-no-standings = Il commencera avec la première partie terminée.
club-rank = Rang
club-player = Joueur
club-rank-by = Classer par
club-rating = Cote
club-record = { $wins ->
    [one] { $wins } victoire sur { $games }
   *[other] { $wins } victoires sur { $games }
}
club-ungraded = { $count ->
    [one] Il reste { $count } partie à analyser.
   *[other] Il reste { $count } parties à analyser.
}
club-figures = Ce que disent ces chiffres
club-on-rating = La cote suit les résultats. La chance décide de tant de parties qu’une soirée n’apprend presque rien.
club-on-loss = La perte par décision est la part de ses chances de gain qu’un joueur abandonne, en moyenne, à chaque choix, jugée d’après ce qu’il pouvait voir. Plus elle est basse, mieux c’est. Chaque ± vaut une erreur type : deux chiffres dont les marges se recouvrent ne se départagent pas encore.

## The pages: running a club

club-invite = Inviter
club-invite-text = Quiconque ouvre ce lien peut rejoindre le club. Le même lien sert à tous.
club-replace = Remplacer l’invitation
club-replace-text = Le lien actuel et son code ne fonctionneront plus. Les membres déjà inscrits le restent.
club-key-text = Ce lien vous identifie sur un autre appareil, et vous permet de revenir si celui-ci vous oublie. Conservez-le, et gardez-le pour vous : quiconque l’a peut voir vos cartes et les jouer.
club-edit = Modifier
club-terms = Nom, règles et pendule
club-terms-note = Les parties en cours gardent leurs règles et leur pendule.
club-save = Enregistrer
club-member-name = Nom
club-rename = Renommer
club-appoint = Nommer organisateur
club-dismiss = { $own ->
    [true] Ne plus être organisateur
   *[false] Retirer le rôle d’organisateur
}
club-dismiss-text = Seul un autre organisateur pourra vous nommer de nouveau.
club-reissue = Créer un nouveau lien privé
club-reissue-text = En cas de téléphone ou de lien perdu. Le lien actuel cessera aussitôt de fonctionner, sur tous les appareils. { $name } garde toutes ses parties et ses résultats.
club-reissued = Donnez ce lien à { $name }, et à personne d’autre. Il ne sera affiché qu’une fois.
club-remove = { $own ->
    [true] Quitter le club
   *[false] Exclure du club
}
club-remove-text = { $own ->
    [true] Vous perdrez toute partie de club en cours. Si vous revenez, vous repartirez de zéro.
   *[false] { $name } perdra toute partie de club en cours, et ne pourra revenir que par l’invitation : remplacez-la pour l’en empêcher.
}

## The pages: a tournament

club-tournaments = Tournois
club-no-tournaments = Aucun pour l’instant.
club-announce = Nouveau tournoi
club-announce-submit = Ouvrir les inscriptions
club-optional = Facultatif
club-system = Formule
club-system-swiss = Système suisse
club-system-swiss-note = Quelques rondes, entre joueurs de scores voisins
club-system-round_robin = Toutes rondes
club-system-round_robin-note = Chacun rencontre une fois tous les autres
club-rounds = Rondes
club-rounds-chosen = { $count ->
    [0] Selon le nombre de joueurs
   *[other] { $count }
}
club-pause = Pause entre les rondes
club-no-pause = Aucune
club-playing-too = Je joue aussi
club-untitled = Tournoi du { $date }
club-entrants = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
club-open = { $rounds ->
    [0] Inscriptions ouvertes
    [one] Inscriptions ouvertes : 1 ronde
   *[other] Inscriptions ouvertes : { $rounds } rondes
}
club-round = Ronde { $round }
club-round-of = Ronde { $round } sur { $rounds }
club-round-previous = Ronde précédente
club-round-next = Ronde suivante
club-won-by = { $count ->
    [0] Terminé
    [one] { $names } l’emporte
   *[other] { $names } se partagent la première place
}
club-next-in = La ronde { $round } commence dans { $clock }
club-next-on = La ronde { $round } commence le { $date }
club-enter = S’inscrire
club-entered = Inscrit
club-come-back = Reprendre le tournoi
club-late = Vous pouvez encore vous inscrire, et jouer dès la prochaine ronde.
club-stand-by = { $state ->
    [open] Votre inscription est faite. Dès le début du tournoi, votre table s’ouvrira d’elle-même.
    [bye] Vous ne jouez pas cette ronde, et marquez un point. Votre prochaine table s’ouvrira d’elle-même.
    [last] Vous n’avez plus de partie à jouer. Les autres tables terminent.
   *[between] Votre prochaine table s’ouvrira d’elle-même.
}
club-placed = Vous terminez au rang { $rank } sur { $count }, avec { $points ->
    [one] { $points } point.
   *[other] { $points } points.
}
club-withdraw = Se retirer
club-withdraw-other = Retirer { $name }
club-withdraw-text = Les points acquis restent, et l’on peut reprendre le tournoi. Une partie où le joueur a déjà joué continue s’il est encore là ; toute autre est perdue par forfait.
club-withdrawn = retrait
club-start = Lancer le tournoi
club-cancel = Annuler le tournoi
club-cancel-text = Le tournoi et ses inscriptions seront supprimés.
club-next-now = Lancer la ronde suivante
club-stop = Finir après cette ronde
club-stop-text = La ronde { $round } sera la dernière. Ce choix est définitif.
club-rule = Fixer le résultat
club-rule-on = Fixer le résultat de { $names }
club-amend = Le classement suivra. Les rondes déjà appariées ne changent pas.
club-end = Cette partie est en cours. En fixer le résultat y met fin.
club-wins = { $name } gagne
club-no-point = Personne ne marque
club-entries = Inscrits
club-no-entries = Personne n’est encore inscrit.
club-pairings = Tables
club-points = Points
club-tiebreak = Départage
club-on-points = Une victoire ou une exemption vaut 1 point. Le départage est le Sonneborn-Berger : la somme des points des adversaires battus.
club-file-standings = Classement (CSV)
club-file-pairings = Appariements (CSV)
club-file-record = Toutes les parties
club-projector = Projection
club-full-screen = Plein écran
club-scan = Scannez pour rejoindre le club
