## The pages: what every screen shares

ui-close = Fermer
ui-cancel = Annuler
ui-copy = Copier
ui-copied = Lien copié.
ui-copy-by-hand = Le lien est sélectionné : copiez-le depuis le champ.
ui-retry = Réessayer
ui-new-game = Nouvelle partie
ui-download = Télécharger
ui-step-through = Revoir
ui-review = Analyser
ui-your-name = Votre nom
ui-no-such-page = Cette page n’existe pas
ui-cannot-open = Impossible d’ouvrir cette page
ui-unexpected = Une erreur est survenue. Vous pouvez recharger la page sans rien perdre.
ui-offline = Le serveur est injoignable pour le moment.
ui-too_large = C’est trop volumineux pour le serveur.
ui-no_seat = Ce navigateur n’a pas de place à cette table. Ouvrez votre lien privé ou demandez une invitation.
ui-no_record = Aucun relevé n’est ouvert dans cet onglet. Ouvrez-en un depuis Mes parties.
ui-card = { $rank ->
    [K] roi
    [Q] dame
    [J] valet
    [A] as
    [T] dix
    [9] neuf
    [8] huit
   *[7] sept
} de { $suit }
unsaved-title = Gardez ce lien
unsaved-text = Ce navigateur refuse de retenir votre place : les données de site sont bloquées, ou saturées. Une fois cet onglet fermé, seul ce lien privé vous ramènera à la partie.
unsaved-link = Lien privé
nav-menu = Menu
nav-play = Jouer
nav-games = Mes parties
nav-rules = Règles
nav-drills = Exercices
nav-advise = Conseil
nav-strategy = Stratégie
settings-title = Réglages
settings-speed = Vitesse du jeu
settings-speed-slow = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-speed-instant = Immédiate
settings-pack = Jeu de cartes
settings-two-colours = Deux couleurs
settings-four-colours = Quatre couleurs
settings-tutor = Tuteur : m’arrêter avant une grosse erreur
settings-keys = Clavier
settings-enter = Entrée
settings-key-card = Jouer ou choisir une carte
settings-key-move = Parcourir les cartes et les boutons
settings-key-press = Valider
settings-key-read = Faire lire l’état de la table

## The pages: starting, joining and finding a game

start-tagline = Cinq cartes, un roi, et l’audace de jouer d’autorité.
start-learn = Apprendre en deux minutes
start-against = Jouer contre
start-against-computer = L’ordinateur
start-against-friend = Un ami, par lien
start-against-local = À deux sur cet appareil
start-level = Niveau
start-first = Premier joueur
start-second = Second joueur
start-deal = Donner les cartes
start-invite = Créer une invitation
start-carry-on = Reprendre
picker-house = Maison
picker-classic = Classiques
picker-declare = Le donneur doit déclarer la retourne
picker-more = Points à atteindre et variantes
picker-described = { $rules }, { game-to }{ $declared ->
    [true] , retourne à déclarer
   *[false] {""}
}
join-title = { $name } vous invite à une partie d’écarté
join-sit = Prendre place
join-seated = Ce navigateur a déjà sa place ici. Pour prendre l’autre, ouvrez une fenêtre privée.
join-cannot = Impossible de rejoindre cette table
mine-upload = Ouvrir un relevé
mine-offers = Revanche proposée
mine-accept = Accepter
mine-decline = Refuser
mine-unfinished = En cours
mine-finished = Terminées
mine-none = Aucune partie pour l’instant. Celles que vous jouerez dans ce navigateur s’afficheront ici.
mine-whose = Seul ce navigateur connaît ces parties. Pour en emporter une, choisissez « Changer d’appareil » dans le menu de la table.
mine-against = Contre { $name }
mine-between = { $first } et { $second }
mine-invite = Invitation ouverte
mine-waiting = En attente
mine-rematch-asked = Vous avez demandé la revanche
mine-rematch-offered = Demande la revanche
mine-your-turn = À vous
mine-in-play = En cours
mine-won = Gagnée
mine-lost = Perdue
mine-won-by = { $name } a gagné
mine-ended = { $ending ->
    [resignation] { $outcome } par abandon
    [abandoned] { $outcome } par forfait
    [time] { $outcome } au temps
   *[target] { $outcome }
}
mine-remove-title = Retirer de ce navigateur
mine-remove-text = { $kind ->
    [waiting] L’invitation sera annulée, pour que personne ne s’assoie à une table vide.
    [live] Cette partie est en cours, et { $name } vous attendrait en vain. Sans son lien privé, vous ne pourrez plus l’ouvrir.
    [playing] Cette partie n’est pas terminée. Sans son lien privé, vous ne pourrez plus l’ouvrir.
   *[finished] Sans son lien privé, vous ne pourrez plus ouvrir cette partie.
}
mine-remove = Retirer
mine-withdraw = Annuler l’invitation
mine-resign = Abandonner et retirer

## The pages: the illustrated rules

lessons-title = Comment jouer
lessons-cards = Les cartes
lessons-highest = La plus forte
lessons-lowest = La plus faible
lessons-stock = Talon
lessons-dealer-scores = Donneur +1
lessons-no-point = Pas de point
lessons-keep = Gardez atouts et rois
lessons-discard = Écartez le reste
lessons-announced = Annoncé : +1
lessons-led = Entame
lessons-must-win = Seule la dame convient
lessons-void = { $must_trump ->
    [true] Sans pique, il faut couper
   *[false] Sans pique, carte au choix
}
lessons-hearts = Sur ces images, l’atout est cœur.
lessons-worth-point = Trois ou quatre levées : le point
lessons-worth-vole = Les cinq levées : la vole
lessons-worth-double = Trois levées ou plus quand on compte double
lessons-worth-king = Le roi d’atout annoncé
lessons-worth-turn_up = { $turn_up_scores ->
    [king] Un roi retourné, pour le donneur
   *[any_but_ace] Toute retourne sauf l’as, pour le donneur
}
lessons-house = Ce que donnent les règles maison
lessons-house-text =
    Entre experts, environ un tiers des parties en 5 finissent sur la retourne, avant qu’une carte de la donne soit jouée.
    Ils écartent dans moins d’une donne sur 800, contre près d’une sur deux avec les règles classiques.
lessons-fine = Précisions
lessons-readings =
    Le roi et les levées valent au plus 3 points par donne. Celui de la retourne vient en plus.
    Seul le refus de la première proposition fait compter double.
    Qui propose doit changer au moins une carte.
    Le tour de donne, la valeur de quatre levées et la fin du talon suivent les anciens traités.
lessons-declare = La règle maison laisse le donneur déclarer le point de la retourne à tout moment avant la donne suivante. Attendre ne sert jamais : il est donc marqué aussitôt, sauf si vous choisissez qu’il doit être déclaré.
lessons-law-24 = L’article 24 du code des cercles permet au donneur dont la première carte est le roi de l’annoncer juste après. Ici, il faut l’annoncer avant.
lessons-start = Faire une partie
