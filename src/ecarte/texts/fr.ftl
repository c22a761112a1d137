## Les mots du jeu

cards = { CARDS($cards) }
suit-S = pique
suit-H = cœur
suit-D = carreau
suit-C = trèfle
you = Vous
player-numbered = Joueur { $number }
role-dealer = donneur
role-doubled = double
level-novice = Novice
level-book = Joueur de club
level-expert = Expert
level-master = Maître
level-stood-in = L’Expert remplace le Maître, dont la recherche n’est pas prête.
deal-numbered = Donne { $number }
game-to = partie en { $target }
count-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
count-tricks = { $count ->
    [one] { $count } levée
   *[other] { $count } levées
}
count-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
count-drawn = écart { $counts }

## Ce qui s’est passé

told-turn-up = { $who ->
    [you] Vous retournez { $card } : atout { $suit }.
   *[other] { $name } retourne { $card } : atout { $suit }.
}
told-propose = { $who ->
    [you] Vous proposez.
   *[other] { $name } propose.
}
told-stand = { $who ->
    [you] Vous décidez de jouer.
   *[other] { $name } décide de jouer.
}
told-accept = { $who ->
    [you] Vous acceptez.
   *[other] { $name } accepte.
}
told-refuse = { $who ->
    [you] Vous refusez.
   *[other] { $name } refuse.
}
told-doubled = { $who ->
    [you] Vous comptez double.
   *[other] { $name } compte double.
}
told-keep = { $who ->
    [you] Vous gardez vos cartes.
   *[other] { $name } garde ses cartes.
}
told-discard = { $who ->
    [you] Vous changez { count-cards }.
   *[other] { $name } change { count-cards }.
}
told-exchange = { $who ->
    [you] Vous écartez { $cards } et tirez { $drawn }.
   *[other] { $name } écarte { $cards } et tire { $drawn }.
}
told-announce = { $who ->
    [you] Vous annoncez le roi : 1 point.
   *[other] { $name } annonce le roi : 1 point.
}
told-declare = { $who ->
    [you] Vous déclarez la retourne : 1 point.
   *[other] { $name } déclare la retourne : 1 point.
}
told-waive = { $who ->
    [you] Vous renoncez au point de la retourne.
   *[other] { $name } renonce au point de la retourne.
}
told-lead = { $who ->
    [you] Vous entamez { $card }.
   *[other] { $name } entame { $card }.
}
told-play = { $who ->
    [you] Vous jouez { $card }.
   *[other] { $name } joue { $card }.
}
told-trick = { $who ->
    [you] Vous prenez { $lost } avec { $card }.
   *[other] { $name } prend { $lost } avec { $card }.
}
award-reason = { $reason ->
    [turn_up] la retourne
    [king] le roi d’atout
    [vole] la vole (les 5 levées)
    [double] { $count } levées, comptées double
   *[point] { $count } levées
}
told-award = { $who ->
    [you] Vous marquez { $points } pour { award-reason }.
   *[other] { $name } marque { $points } pour { award-reason }.
}
told-win = { $who ->
    [you] Vous gagnez la partie
   *[other] { $name } gagne la partie
}
told-ending = { $ending ->
    [turn_up] { told-win } { $score } sur la retourne : { $card } vaut 1 point au donneur.
    [king] { told-win } { $score } avec le roi d’atout, { $card }.
    [resignation] { told-win } : { $loser } a abandonné.
    [you_resigned] { told-win } : vous avez abandonné.
    [abandoned] { told-win } : { $loser } a quitté la table.
    [time] { told-win } : { $loser } a dépassé son temps.
    [ruling] Le club a arrêté la partie.
    [you_abandoned] { told-win } : vous avez quitté la table.
    [you_time] { told-win } : vous avez dépassé votre temps.
   *[target] { told-win } { $score }.
}

## Les questions, les choix et leurs effets

ask-propose = Proposer ou jouer ?
ask-answer = Accepter ou refuser ?
ask-discard = Votre écart ?
ask-lead = Votre entame ?
ask-play = Votre carte ?
ask-declare = Déclarer ou renoncer ?
ask-forfeit = Vous avez le roi d’atout. Annoncez-le maintenant pour marquer 1 point ; une fois votre carte jouée, il sera trop tard.
choice-propose = Proposer
choice-stand = Jouer
choice-accept = Accepter
choice-refuse = Refuser
choice-discard = Écarter
choice-keep = Garder
choice-lead = Entamer
choice-play = Jouer
choice-announce = Annoncer
choice-declare = Déclarer
choice-waive = Renoncer
choice-announce-and-play = Annoncer, puis jouer
choice-keep-secret = Le taire
effect-doubling = { $who ->
    [you] trois levées vous vaudraient 2
   *[other] trois levées vaudraient 2 à { $name }
}
effect-doubled = sans écarter ; { effect-doubling }
effect-undoubled = avec ces cartes ; personne ne compte double
effect-propose = demander à changer des cartes
effect-propose-doubling = demander à écarter ; un refus double aussi le donneur
effect-accept = chacun pourra changer des cartes
effect-keep = les cinq cartes
effect-announce = { $card }, le roi d’atout, pour 1 point, avant de jouer
effect-declare = { $card }, la retourne, pour 1 point
effect-waive = se passer de ce point

## Chaque choix en détail

explain-propose = Il vous faut trois des cinq levées. Proposer, c’est demander à changer des cartes. Si c’est accepté, vous en changez au moins une, et { $other } peut en changer aussi.
explain-if-refused = En cas de refus, vous jouez ces cartes.
explain-if-refused-doubling = En cas de refus, vous jouez ces cartes et { effect-doubling }.
explain-stand = Jouer met fin à l’écart, et vous entamez.
explain-stand-doubling = Le donneur compte alors double : { effect-doubling }, au lieu de 1. { $refusal_doubles ->
    [dealer] Un refus aurait le même effet.
   *[non_dealer] Il y faut donc un beau jeu.
}
explain-undoubled = On a déjà écarté, donc personne ne compte double : trois levées valent 1.
explain-accept = Il vous faut trois des cinq levées. Accepter laisse { $other } changer de une à cinq cartes ; vous voyez combien, puis en changez jusqu’à cinq. Personne ne compte double ensuite.
explain-refuse = Refuser met fin à l’écart, et { $other } entame.
explain-refuse-doubling = { $who ->
    [you] Vous comptez alors double : { effect-doubling }, au lieu de 1.
   *[other] { $name } compte alors double : trois levées lui vaudraient 2, au lieu de 1.
}
explain-discard = Votre écart reste caché, et vous tirez autant de cartes du talon, qui en compte { $stock }. Votre adversaire n’en connaît que le nombre. { $least ->
    [0] Vous pouvez tout garder.
   *[other] Vous avez proposé : il faut changer au moins une carte.
}
explain-discard-habit = On garde d’ordinaire les atouts et les rois, et l’on jette le reste.
explain-play = L’ordre des cartes est R D V A 10 9 8 7, et { $suit } bat les autres couleurs. Le second doit fournir, et monter s’il le peut ; faute de la couleur, { $must_trump ->
    [true] il doit couper s’il le peut.
   *[false] il joue ce qu’il veut.
} Qui fait la levée entame la suivante.
explain-tricks = Trois ou quatre levées valent 1, et les cinq valent 2.
explain-tricks-doubling = Dans cette donne, { effect-doubling }.
explain-announce = Annoncer rapporte 1 point pour { $card } ; vous jouez ensuite toute carte permise. Votre adversaire saura que vous avez le roi. { $turn ->
    [lead] Si vous jouez d’abord, le point est perdu, à moins d’entamer { $card } lui-même.
   *[play] Si vous jouez d’abord, le point est perdu.
}
explain-declare = Déclarer rapporte 1 point pour la retourne, { $card }. Vous le pouvez à tout moment de la donne, sans perdre votre tour. La question vous sera reposée après la dernière levée.
explain-waive = Déclarer rapporte 1 point pour la retourne, { $card }. Renoncer abandonne ce point. C’est votre dernière chance avant la donne suivante.

## La règle du jeu

rules-lead = Deux joueurs reçoivent cinq cartes chacun, changent les mauvaises s’ils en sont d’accord, et jouent cinq levées. Celui qui en fait trois ou plus marque.
rules-target = Le premier à { $target ->
    [one] 1 point
   *[other] { $target } points
} gagne aussitôt, même en pleine donne.
rules-deal = La donne
rules-deal-ranks = Il y a 32 cartes, dans l’ordre R D V A 10 9 8 7 à chaque couleur : le roi est la plus forte, et l’as se place entre le valet et le dix.
rules-deal-dealer = Le premier donneur est tiré au sort, puis on donne à tour de rôle. Chacun reçoit cinq cartes.
rules-deal-turn-up = La carte suivante, la retourne, désigne l’atout. { $turn_up_scores ->
    [king] Si c’est un roi, le donneur marque 1 point.
   *[any_but_ace] Sauf si c’est un as, le donneur marque 1 point.
} Personne ne la tire jamais.
rules-deal-declare = Le donneur doit déclarer ce point, à tout moment de la donne, que ce soit son tour ou non. S’il ne l’a pas fait après la dernière levée, il le déclare alors, ou y renonce.
rules-deal-stock = Les 21 autres cartes, face cachée, forment le talon.
rules-exchange = L’écart
rules-exchange-propose = Le premier en cartes, celui qui ne donne pas, joue d’autorité ou propose d’écarter, c’est-à-dire de changer des cartes.
rules-exchange-answer = Le donneur peut refuser, et l’on joue, ou accepter, sans savoir combien de cartes on lui demande.
rules-exchange-discard = S’il accepte, le premier écarte de 1 à 5 cartes, face cachée, et en tire autant. Le donneur en change ensuite de 0 à 5. Chacun ne connaît que le nombre de l’autre.
rules-exchange-again = Le premier peut proposer de nouveau, tant que le donneur accepte. On n’écarte pas plus de cartes qu’il n’en reste au talon, et l’on joue dès qu’il est vide.
rules-king = Le roi
rules-king-announce = Si vous avez le roi d’atout, vous pouvez l’annoncer, pour 1 point, juste avant de jouer votre première carte. Ensuite il est trop tard. Vous pouvez aussi le taire.
rules-king-lead = L’entamer à la première levée vaut annonce.
rules-play = Les levées
rules-play-lead = Une levée, c’est une carte de chaque joueur. Le premier en cartes entame comme il veut, puis celui qui fait une levée entame la suivante.
rules-play-follow = Il faut fournir à la couleur demandée, et forcer, c’est-à-dire monter, si on le peut. Sur 10♥, avec A♥ et 7♥ en main, vous devez jouer A♥.
rules-play-void = { $must_trump ->
    [true] Si vous ne pouvez pas fournir, vous devez couper si vous avez de l’atout.
   *[false] Si vous ne pouvez pas fournir, jouez ce que vous voulez : couper n’est pas obligatoire.
}
rules-play-winner = Le plus fort atout l’emporte ; à défaut, la plus forte carte de la couleur demandée.
rules-score = La marque
rules-score-tricks = Trois ou quatre levées valent 1 (le point). Les cinq valent 2 (la vole).
rules-score-doubled = Quand on joue sans avoir écarté, l’un des joueurs compte double : il marque 2 avec trois levées ou plus. La vole n’y ajoute rien, et l’autre marque comme d’habitude.
rules-score-who = Si le premier a joué d’autorité, c’est le donneur qui compte double. { $refusal_doubles ->
    [dealer] Si le donneur a refusé la première proposition, c’est encore lui.
   *[non_dealer] Si le donneur a refusé la première proposition, c’est le premier en cartes.
}
rules-score-exchanged = Après un écart, personne ne compte double.

## Le choix des règles

preset-house = Règles maison
preset-classic = Règles classiques
preset-custom = Règles sur mesure
preset-house-note = Toute retourne marque, sauf l’as. Couper est libre. Refuser double le donneur.
preset-classic-note = Le jeu historique. Seul un roi retourné marque. Il faut couper. Refuser double le non-donneur.
switch-target = Points pour gagner
switch-turn_up_scores = La retourne marque si c’est
switch-turn_up_scores-any_but_ace = Tout sauf un as
switch-turn_up_scores-king = Un roi
switch-must_trump = Quand on ne peut pas fournir
switch-must_trump-false = Carte au choix
switch-must_trump-true = Il faut couper
switch-refusal_doubles = Au premier refus, compte double
switch-refusal_doubles-dealer = Le donneur
switch-refusal_doubles-non_dealer = Son adversaire
switch-declare_turn_up = Le point de la retourne
switch-declare_turn_up-false = Se marque aussitôt
switch-declare_turn_up-true = Doit être déclaré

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
ui-too_large = C’est trop volumineux pour être lu ici.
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

start-tagline = Un jeu de cartes vif, pour deux. Cinq cartes chacun, et l’audace de les jouer.
start-learn = cinq minutes, cartes en main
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
    [ruling] Arrêtée par le club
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

## La table dans le navigateur

table-title = La table
table-your-turn = À vous
table-closed = Cette table vous est fermée
table-reconnecting = Reconnexion… Rien n’est perdu.
table-reconnecting-timed = Reconnexion… La pendule tourne peut-être.
table-score = { $points ->
    [one] { $points } point
   *[other] { $points } points
} sur { $target }
table-to-act = A le trait
table-king = Roi +1
table-stand-in = L’Expert remplace
table-tally = Parties : { $first } { $won }, { $second } { $lost }
table-trumps = Atout
table-turn-up = Retourne
table-stock = Talon { $count }
table-trick = Sur le tapis
table-last-trick = Dernière levée
table-no-trick = Aucune
table-won-by = { $who ->
    [you] pour vous
   *[other] pour { $name }
}
table-hand = { $who ->
    [you] Votre main
   *[other] Main de { $name }
}
table-face-down = { count-cards } face cachée
table-barred = { $card }, injouable
table-the-card = { $rank ->
    [A] l’{ $card }
    [Q] la { $card }
   *[other] le { $card }
}
table-told-hand = { table-hand } : { $cards }.
table-told-led = { table-trick } : { $card }.
table-told-deal = Atout : { $suit }. { table-stock }. { $who ->
    [you] Vous donnez.
   *[other] { $name } donne.
}
table-told-standing = { $who ->
    [you] Vous avez { table-score } et { count-tricks }.
   *[other] { $name } a { table-score } et { count-tricks }.
}
table-ask-lead = À vous d’entamer.
table-ask-reply = À vous de jouer.
table-ask-discard = { $count ->
    [one] Choisissez une carte à écarter.
   *[other] Écartez jusqu’à { $count } cartes.
}
table-discard = { $count ->
    [0] Tout garder
   *[other] Écarter { count-cards }
}
table-effect-discard = { $count ->
    [0] vous ne tirez aucune carte
   *[other] vous en tirez { $count }, sans retour possible
}
table-effect-propose = écarter ; en cas de refus, perdre coûte 2 aussi
table-effect-choose = choisissez d’abord vos cartes
table-effect-doubled = { $who ->
    [you] sans écart ; si vous gagnez, vous marquez 2
   *[other] sans écart ; si vous perdez, l’adversaire marque 2
}
table-effect-announce = le roi vaut 1 point, mais l’adversaire le saura
table-effect-declare = la retourne vaut 1 point
table-declare = Déclarer +1
table-forfeit = Annoncer le roi ?
table-waiting = { $name } réfléchit…
table-pass = Passez l’appareil à { $name }
table-show = Voir mes cartes
table-drawn = Voici vos nouvelles cartes.
table-hide = Cacher mes cartes
table-menu = Cette table
table-rules = Les règles de cette table
table-download = Télécharger les donnes jouées
table-resign = Abandonner
table-resign-text = { $name } gagnera la partie. Pour faire une pause, il suffit de partir : la partie est enregistrée.

## L’ami qui est parti

table-span = { $unit ->
    [minutes] { $count } min
    [hours] { $count } h
   *[days] { $count } jours
}
table-away = { $unit ->
    [none] Hors ligne
   *[other] Hors ligne { table-span }
}
table-is-away = { $unit ->
    [none] { $name } est hors ligne.
   *[other] { $name } est hors ligne depuis { table-span }.
}
table-leave = Faire une pause
table-leave-note = à reprendre dans Mes parties
table-claim = Réclamer le gain
table-claim-note = { $count ->
    [0] vous gagnez aussitôt
   *[other] possible dans { $count } min
}
table-claim-text = La partie s’arrête ici, et { $name } la perd par forfait.

## Les résultats et la revanche

result-takes = { $who ->
    [you] Vous faites { result-taken }
   *[other] { $name } fait { result-taken }
}
result-taken = { $count ->
    [5] la vole
   *[other] le point
}
result-resignation = { $who ->
    [you] Vous avez abandonné.
   *[other] { $name } a abandonné.
}
result-stopped = La partie est arrêtée
result-ruling = Un organisateur en a fixé le résultat, ou l’un des joueurs a été retiré.
result-abandoned = { $who ->
    [you] Vous avez quitté la table.
   *[other] { $name } a quitté la table.
}
result-on-turn-up = { $who ->
    [you] Vous avez retourné { $card }.
   *[other] { $name } a retourné { $card }.
} Le donneur marque 1 point et arrive à { $target } : le coup ne se joue pas.
result-on-declaration = { told-declare } Cela porte la marque à { $target } : le coup s’arrête là.
result-on-king = Le roi d’atout compte aussitôt et porte la marque à { $target } : le coup s’arrête là.
result-next = Donne suivante
rematch-button = { $stage ->
    [none] Revanche
    [offered] Accepter la revanche
    [finished] Voir la revanche
   *[other] Aller à la revanche
}
rematch-asked = { $who ->
    [you] Vous avez demandé la revanche.
   *[other] { $name } demande sa revanche.
}
rematch-decline = Refuser
rematch-withdraw = Retirer l’offre
rematch-title = La revanche
rematch-waiting = On attend que { $name } accepte…
rematch-off = La revanche a été refusée ou retirée

## L’invitation et le lien privé

link-invite-title = Inviter un ami
link-invite = Lien d’invitation
link-invite-text = { $qr ->
    [true] Envoyez ce lien, ou faites scanner le code. Les cartes seront données dès que votre ami aura pris place.
   *[false] Les cartes seront données dès que quelqu’un aura ouvert ce lien et pris place.
}
link-waiting = En attente de votre ami…
link-withdraw = Retirer l’invitation
link-withdrawn = L’invitation a été retirée
link-move = Changer d’appareil
link-seat = Lien privé
link-seat-text = Ce lien ouvre votre place sur un autre appareil. Gardez-le pour vous : il permet de voir vos cartes et de les jouer.
link-qr = Code QR du lien
link-network = Il fonctionne sur les appareils du même réseau que le serveur.
link-loopback = Un autre appareil ne peut pas ouvrir ce lien, car le serveur n’écoute que sur cet ordinateur. Arrêtez-le et relancez-le avec cette commande. Rien ne sera perdu.
link-offline = Un autre appareil ne peut pas ouvrir ce lien, car cet ordinateur n’est sur aucun réseau. Connectez-le, puis rechargez la page.

## Le sceau du paquet

seal-title = Le sceau du paquet
seal-sealed = La donne { $deal } est scellée par cette empreinte du paquet battu. À la fin de la donne, cette page reçoit le paquet et le vérifie.
seal-changed = L’empreinte du paquet a changé depuis le début de la donne. Le paquet a peut-être changé aussi.
seal-proves = La concordance prouve que le paquet n’a pas changé pendant la donne. Elle ne prouve ni qu’il a été bien battu, ni que personne ne l’a regardé.
seal-verdict = { $verdict ->
    [intact] Paquet vérifié : inchangé
    [unchecked] Paquet dévoilé, sans sceau antérieur à vérifier
   *[broken] Le paquet ne correspond pas à son sceau
}
seal-short = { $verdict ->
    [intact] Sceau intact
    [unchecked] Sceau
    [changed] Sceau changé
   *[broken] Sceau rompu
}
seal-hash = Empreinte (SHA-256)
seal-first-hash = Empreinte au début de la donne
seal-salt = Sel
seal-pack = Le paquet, depuis le dessus
seal-yourself = Pour vérifier vous-même

## Le conseil et le tuteur à la table

hint-title = Conseil
hint-weighing = Le coach pèse vos choix…
hint-noted = Jugé sur ce que vous voyez, et noté au relevé.
tutor-title = Vous êtes sûr ?
tutor-costs = { $move } coûte { $loss } de chances de gagner la partie.
tutor-rethink = Réfléchir encore
tutor-show = Voir pourquoi
tutor-insist = Le faire quand même
tutor-absent = Le tuteur n’a pas pu vérifier ce coup.

## Revoir une partie

replay-previous-deal = Donne précédente
replay-previous = Coup précédent
replay-next = Coup suivant
replay-next-deal = Donne suivante
replay-position = Position dans la partie
replay-hinted = (après un conseil)
replay-stops = Le relevé s’arrête ici.
replay-empty = Rien à revoir
replay-empty-text = Aucune donne de cette partie n’a encore été jouée.
replay-which = Partie de ce fichier
replay-game = Partie { $number } sur { $games }

## The coach: actions, marks and figures. What may stand inside a sentence is in lower case.

action-name = { $kind ->
    [propose] proposer
    [stand] jouer d’autorité
    [accept] accepter
    [refuse] refuser
    [announce] annoncer
    [king] annoncer le roi
    [declare] déclarer la retourne
    [waive] renoncer au point
    [keep] tout garder
    [discard] écarter { CARDS($cards) }
    [count] écarter { $size }
   *[play] jouer { CARDS($cards) }
}
action-doing = { action-name }
mark-name = { $mark ->
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}
mark-plural = { $mark ->
    [inaccuracy] Imprécisions
    [mistake] Erreurs
   *[blunder] Gaffes
}
figure-rough = { PERCENT($value, digits: 0) }{ $points ->
    [0] {""}
   *[other] {" "}±{ $points }
}
coach-choice = Choix
coach-best = meilleur
coach-opponent = L’adversaire
coach-per-decision = Perte par décision
coach-kind = { $kind ->
    [stand] Jouer ou proposer ?
    [refuse] Accepter ou refuser ?
    [discard] Quoi écarter ?
    [lead] Quelle entame ?
   *[reply] Quelle réponse ?
}

## Why the best choice beats its rival. Whoever shows a reason gives it its capital.

reason-fact = { $fact ->
    [point] fait le point
    [vole] fait la vole
    [vole_against] concède la vole
    [king_drawn] fait rentrer le roi d’atout
    [game_won] gagne la partie sur cette donne
    [game_lost] perd la partie sur cette donne
   *[chance] gagne la partie
}
reason-compared = { $best } { reason-fact } dans { $ours } des cas ; { $rival }, dans { $theirs }.
reason-averted = { $rival } { reason-fact } dans { $theirs } des cas ; { $best } ramène ce risque à { $ours }.
reason-then = il en est ainsi dans { $share } des donnes, et alors { $reason }
reason-price = en contrepartie, { $reason }
reason-price-overall = en contrepartie, sur l’ensemble des donnes, { $reason }
reason-forced = il n’y a pas d’autre choix.
reason-equal = { $best } ou { $rival } revient au même dans toutes les donnes essayées.
reason-close = entre { $best } et { $rival }, la différence est trop faible pour trancher.
reason-uncertain = trop peu de donnes ont été essayées pour départager { $best } et { $rival }.
reason-depends = l’écart entre { $best } et { $rival } dépend beaucoup du style de l’adversaire.
reason-spread = selon le style de l’adversaire, vos chances de gagner la partie varient d’environ { $share } en plus ou en moins.
reason-declares = déclarer la retourne marque 1 point, et ne coûte rien.
reason-hides_king = { $best } tient le roi secret, ce qui vaut ici plus que son point.
reason-doubles_you = { $action } fait compter double vos trois levées.
reason-doubles_opponent = { $action } fait compter double trois levées de l’adversaire.
reason-opponent_king = l’adversaire a le roi d’atout dans { $share } des cas.

cause-scores_king = { $kind ->
    [announce] annoncer { CARDS($king) } : il marque 1 point, que { $rival } laisse perdre.
   *[play] { $move } : c’est l’annoncer, et marquer 1 point que { $rival } laisse perdre.
}
cause-keeps_king = garder { CARDS($king) } : l’annoncer marque 1 point, et c’est le meilleur atout.
cause-keeps_trumps = garder { CARDS($trumps, join: "and") }, car les atouts sont rares : une carte du talon n’en est un que dans { $share } des cas.
cause-keeps_higher = garder { CARDS($kept, join: "and") } plutôt que { CARDS($changed, join: "and") }, de moindre rang.
cause-keeps_cards = garder { CARDS($kept, join: "and") } : une carte du talon ne serait meilleure que dans { $share } des cas.
cause-changes_cards = changer { CARDS($changed, join: "and") } : une carte du talon serait meilleure dans { $share } des cas.
cause-draws_more = changer { CARDS($changed, join: "and") }, pour avoir plus de chances de tirer un atout : chaque carte du talon en est un dans { $share } des cas.
cause-equal = { CARDS($card) } et { CARDS($other) } se valent : il ne peut avoir aucune carte entre les deux.
cause-small_cards = { $move } : votre main est affaiblie par { CARDS($small, join: "and") }, et chaque carte du talon est un atout ou un roi dans { $share } des cas.
cause-good_cards = { $move } : vous avez déjà { CARDS($good, join: "and") }, et un écart lui donnerait aussi des cartes.
cause-keeps_suit = garder { CARDS($kept, join: "and") }, pour tenir ensemble { CARDS($length) }.
cause-keeps_lead = { $move } : s’il n’a pas d’atout plus haut, vous faites la levée et gardez la main.
cause-no_trump = { $move } : vous y gagnez surtout s’il n’a aucun atout.
cause-few_trumps = { $move } : vous y gagnez surtout s’il a au plus un atout.
cause-many_trumps = { $move } : vous y gagnez surtout s’il a deux atouts ou plus.
cause-hidden_king = { $move } : s’il a caché le roi, il prendrait votre { CARDS($other) }.
cause-overtaken = { $move }, et réserver { CARDS($other) } : { $how_many ->
    [many] s’il a un { $other_suit } plus haut, il prendrait cette carte.
   *[few] s’il a { CARDS($above, join: "or") }, il prendrait cette carte.
}
cause-overtaken_between = { $move } : si son meilleur { $suit } est { CARDS($above, join: "or") }, il prendrait votre { CARDS($other) }, mais pas votre { CARDS($card) }.
cause-trumped = { $move } : s’il a de l’atout et pas de { $other_suit }, il pourrait couper votre { CARDS($other) }.
cause-draws_trump = { $move } : s’il a de l’atout, mais plus bas, vous faites la levée et lui en prenez un.
cause-must_follow = { $move } : s’il a du { $suit }, mais plus bas, il doit fournir, et vous faites la levée.
cause-costs_trump = { $move } : s’il a de l’atout et pas de { $suit }, la levée lui coûtera un atout.
cause-drives_out = { $move } : s’il a { CARDS($over, join: "or") }, il doit y laisser une haute carte, et il vous reste { CARDS($other) }.
cause-takes_trick = { $move } : vous faites la levée, que { CARDS($other) } abandonnerait.
cause-wins_cheaply = { $move } : cela suffit pour faire la levée, et vous gardez { CARDS($other) }.
cause-saves_trump = { $move }, et réserver votre atout { CARDS($other) } pour une autre levée.
cause-guards_suit = { $move }, et garder { CARDS($other) } : s’il a un { $other_suit } plus bas, vous pourrez le prendre.
cause-stays_good = { $move }, et garder { CARDS($other) } : si rien chez lui ne bat cette carte, elle fera une levée quand vous aurez la main.

## A review's accounts, and a learner's record

review-title = Analyse
review-start = Chances au départ
review-luck = Hasard
review-own-losses = Ses propres pertes
review-other-losses = Pertes adverses
review-result = Résultat
review-end = Chances à la fin
review-decisions = Décisions
review-hinted = Coups après un conseil
progress-title = Votre bilan
progress-right = Justes
progress-drills = Tous les exercices
progress-games = { $n ->
    [one] { $n } partie analysée
   *[other] { $n } parties analysées
}
progress-over-time = { $of ->
    [drills] Perte par décision aux exercices
   *[games] Perte par décision en partie
}

## Positions that no deal could reach

position-move = Coup { $number } ({ $action }) : { $why }
position-too-long = C’est plus qu’il ne peut s’en passer dans une donne
position-kept = Dites ce qui a été écarté, et non ce qui a été gardé
position-stray-draw = On tire après son écart, comme dans « écarte 7♣ 8♦ tire R♠ 9♥ »
position-unreadable = Impossible de lire { $text } : un coup est propose, d’autorité, accepte, refuse, « écarte 7♣ 8♦ » (vous), « écarte 2 » (l’adversaire), annonce, ou une carte comme R♥
position-draw_size = Vous avez écarté { $size } cartes, mais en avez tiré { $drawn }
position-bad_score = Avant une donne d’une partie en { $target }, la marque va de 0 à { $most }
position-stray = { CARDS($cards) } vous revient dans ces coups, mais n’est pas dans votre main : vérifiez leur ordre, et qui a donné
position-old-hand = Donnez votre main actuelle, ou dites ce que vous avez tiré : « écarte 7♣ 8♦ tire R♠ 9♥ »
position-hand_size = Il devrait vous rester { $size } cartes, et non { $held }
position-repeated_card = { CARDS($cards) } figure à deux endroits
position-never-held = L’adversaire n’a pas pu annoncer le roi : il n’a jamais eu { CARDS($cards) }
position-no_such_hand = Il ne reste aucune carte que l’adversaire puisse avoir
position-game-ended = La partie est finie, à { $yours }-{ $theirs }. La marque à donner est celle d’avant la retourne
position-deal-ended = La donne est finie : il n’y a plus rien à choisir
position-not_your_turn = L’adversaire doit d’abord { position-due } : ajoutez-le aux coups
position-due = { $phase ->
    [propose] proposer ou jouer d’autorité
    [answer] accepter ou refuser
    [discard] écarter
   *[play] jouer une carte
}
position-game_over = la partie était déjà finie
position-deal_over = la donne était déjà finie
position-out_of_place = { $seat ->
    [0] vous deviez d’abord { position-due }
   *[1] l’adversaire devait d’abord { position-due }
}
position-late_announce = le roi s’annonce une seule fois, juste avant la première carte de celui qui l’a
position-discard_size = { $seat ->
    [0] vous pouviez écarter de { $least } à { $most } cartes
   *[1] l’adversaire pouvait écarter de { $least } à { $most } cartes
}
position-unnamed_discard = cet écart est le vôtre : nommez les cartes, comme dans « écarte 7♣ 8♦ »
position-named_discard = cet écart est celui de l’adversaire : n’en donnez que le nombre, « écarte { $size } »
position-not_held = vous avez écarté une carte avant de l’avoir tirée
position-no_king = il faut avoir le roi d’atout pour l’annoncer
position-nothing_to_declare = le donneur n’avait pas de point à déclarer
position-must_follow = { $seat ->
    [0] vous deviez fournir, avec { CARDS($cards, join: "or") }
   *[1] l’adversaire avait { CARDS($cards, join: "and") }, et devait donc fournir
}
position-must_win = { $seat ->
    [0] vous deviez forcer, avec { CARDS($cards, join: "or") }
   *[1] l’adversaire avait { CARDS($cards, join: "and") }, et devait donc forcer
}
position-must_trump = { $seat ->
    [0] vous deviez couper, avec { CARDS($cards, join: "or") }
   *[1] l’adversaire avait { CARDS($cards, join: "and") }, et devait donc couper
}

## The coach in the browser

coach-chance = Gagne la partie
coach-as-good = Aussi bon
coach-chosen = choisi
coach-show-all = Voir les { $n } choix
coach-weighing = Le coach pèse vos choix…
coach-warming_up = Le coach se prépare. Cela n’arrive qu’une fois, et dure une demi-minute environ…
coach-busy = Le coach s’occupe d’autres joueurs. Votre tour arrive…
coach-turn-up = Retourne
coach-change-rules = Changer les règles
coach-done = Terminé
story-title = Jusqu’ici

advise-dealer = Qui a donné
advise-dealer-me = Moi
advise-dealer-other = L’autre
advise-my-score = Ma marque
advise-their-score = La sienne
advise-score-note = La marque avant la retourne.
advise-hand = Les cartes que j’ai reçues
advise-correct = Corriger
advise-take-back = Retirer : { $card }
advise-pick = { $left ->
    [0] Désignez maintenant la retourne
   *[other] Désignez votre main : encore { $left }
}
advise-yours = À vous : que faites-vous ?
advise-theirs = { $phase ->
    [play] Quelle carte l’adversaire a-t-il jouée ?
    [discard] Combien de cartes l’adversaire a-t-il prises ?
   *[other] Qu’a fait l’adversaire ?
}
advise-did = { $kind ->
    [propose] Il a proposé
    [stand] Il a joué d’autorité
    [accept] Il a accepté
    [refuse] Il a refusé
   *[announce] Il a annoncé le roi
}
advise-discard = { $count ->
    [0] Écarter
   *[other] Écarter { count-cards }
}
advise-drew = { $count ->
    [one] Désignez la carte tirée
   *[other] Désignez les { $count } cartes tirées
}
advise-back = Retour
advise-undo = Annuler le dernier coup
advise-clear = Recommencer
advise-restore = Remettre comme avant
advise-set-aside = { $count ->
    [one] Le dernier coup est mis de côté, tant qu’il ne convient pas et que vous n’en entrez pas d’autre.
   *[other] Les { $count } derniers coups sont mis de côté, tant qu’ils ne conviennent pas et que vous n’en entrez pas d’autre.
}
advise-deal-over = La donne est finie
advise-next-deal = Donne suivante
advise-advice = L’avis du coach
advise-reading = Lecture de la position…
advise-no-advice = { $turn ->
    [theirs] C’est à l’adversaire. Le conseil viendra à votre tour.
    [over] Il n’y a plus rien à choisir dans cette donne.
   *[none] Vous jouez avec de vraies cartes ? Entrez votre main et la retourne, puis ce qui s’est passé : chaque choix sera classé ici.
}
advise-note = Jugé sur ce que vous pouviez savoir ; ± est l’erreur type.
advise-ready = Le conseil est prêt. Le meilleur choix gagne { $chance } des parties.

drills-kind = Exercice
drills-mine = Mes erreurs
drills-finding = Le coach cherche une position instructive…
drills-missed = Vous l’aviez manquée
drills-weighing = Le coach pèse votre réponse…
drills-right = Juste
drills-next = Position suivante
drills-none = { $why ->
    [rules] Pas d’exercice de ce genre avec ces règles
    [missed] C’était la seule en attente
   *[mended] Aucune erreur en attente
}
drills-none-text = { $why ->
    [rules] Elles ne laissent pas de choix net de ce genre. Changez d’exercice ou de règles.
    [missed] Elle reviendra parmi les autres exercices, quand sa réponse sera moins fraîche.
   *[mended] Faites analyser une de vos parties, ou manquez un exercice : ces positions reviendront ici jusqu’à ce que vous les réussissiez.
}
drills-again = La reprendre tout de suite
progress-none = Vos réponses, et les parties que vous faites analyser, seront comptées ici.
progress-waiting = Erreurs à retravailler : { $mistakes }.
progress-lower = Plus c’est bas, mieux c’est.
progress-soon = La courbe de votre perte apparaîtra avec un peu plus de pratique.
progress-whose = Seul ce navigateur connaît ce bilan.

review-working = Analyse de la partie
review-queued = { $place ->
    [0] En attente du coach…
    [1] La vôtre est la prochaine dans la file d’attente.
   *[other] La vôtre est en { $place }e position dans la file d’attente.
}
review-progress = Décisions pesées : { $done } sur { $total }
review-empty = Rien à analyser
review-empty-text = Aucune donne de cette partie n’a encore été jouée. Une donne en cours n’est jamais analysée.
review-measure = Mesure
review-more = D’où vient le résultat
review-about = Chaque chiffre est une chance de gagner la partie, jugée sur ce que le joueur pouvait savoir ; ± en donne l’erreur type. Une perte de { $inaccuracy } est une imprécision, de { $mistake } une erreur et de { $blunder } une gaffe, sauf si elle reste dans la marge d’erreur ou tient au style de l’adversaire. Le hasard est tout ce que les décisions n’expliquent pas, cumulé sur la partie : il peut dépasser 100 %.
review-practise = Travailler mes erreurs
review-practise-as = S’exercer comme { $name }
review-all = Toutes ({ $n })
review-marked = Signalées ({ $n })
review-sound = Aucune perte
review-instead = Mieux : { $action }
review-after-hint = après un conseil
review-deal = Donne
review-led = Carte jouée
review-next = À suivre, { $name } :
review-graph = Chances de gain
review-graph-told = Chances de gain : { $name }. Avant chaque donne : { $before }. À la fin : { $end }.

## Le terminal : les commandes

cli-no_language = Choisissez l’une de ces langues : { $known }
cli-usage = { $cause }
    Voir « { $command } --help ».
cli-bug = { $error }
    C’est un défaut d’ecarte. Avec ECARTE_DEBUG=1, vous verrez où il s’est produit.
cli-system = { $code ->
    [ENOENT] Ce fichier ou ce dossier n’existe pas
    [EISDIR] C’est un dossier
    [EACCES] Accès refusé
    [ENOSPC] Le disque est plein
   *[other] { $message }
}
cli-in_file = { $place } : { $cause }
cli-standard-input = entrée standard
cli-no_games = Aucune partie n’est encore enregistrée. Pour en commencer une : { $program } play
cli-exists = { $file } existe déjà, et n’a pas été modifié
cli-wrote = { $file } est écrit
cli-unfinished = La partie n’est pas finie : la donne en cours est omise.
cli-player = Joueur
cli-too_many_names = Donnez --name une fois, ou deux fois avec --opponent human
cli-needs_numba = { $bot } a besoin de Numba, qui n’est pas installé : choisissez expert
cli-no_hints = Il n’y a ni conseil ni tuteur contre un ami
cli-resumed_setting = Une partie reprise garde ses réglages : retirez { $flag }
cli-needs_resume = Pour reprendre la partie { $game } : { $program } play --resume { $game }
cli-nothing_to_resume = Aucune partie n’est en cours. Pour en commencer une : { $program } play
cli-friends_table = La partie { $game } se joue entre amis : on n’y prend place que dans un navigateur
cli-game_over = La partie { $game } est finie. Pour la revoir : { $program } replay { $game }
cli-to-resume = La partie { $game } est enregistrée. Pour la reprendre : { $program } play --resume { $game }
cli-to-replay = Pour voir ce qu’a coûté chaque décision : { $program } review { $game }
    Pour voir toutes les mains : { $program } replay { $game }
cli-stopped = { $cause }.
    { $next }
cli-bot_raised = { $bot } a levé l’exception { $error } ({ $file }, ligne { $line })
cli-bot_illegal = { $bot } a choisi un coup interdit : { $rule }
cli-bot_returned = { $bot } a renvoyé { $what }, qui n’est pas un coup
rulebook-title = L’écarté, règles { $rules }
rulebook-next = Pour apprendre en jouant (« ? » explique chaque choix) : { $command }
saved-game = Partie
saved-played = Jouée le
saved-players = Joueurs
saved-score = Score
saved-result = Résultat
saved-rules = Règles
saved-versus = { $name } – { $other }
saved-ending = { $ending ->
    [resignation] { $loser } a abandonné
    [ruling] arrêtée par le club
    [abandoned] { $loser } a quitté la table
   *[target] { $name } a gagné
}
saved-unfinished = en cours
saved-in-browser = en cours dans un navigateur
saved-more = Ce sont les { $shown } dernières sur { $total } : --last N en montre plus.
saved-next = Pour reprendre : { $program } play --resume N. Pour revoir : { $program } replay N.
recital-title = { $first } contre { $second }, règles { $rules }
recital-deal = { deal-numbered }, à { $score }
recital-broken-seal = Ces cartes ne correspondent pas au sceau montré au moment de la donne.
recital-turn-up = { $name } donne et retourne { $card } : atout { $suit }.
recital-announce = { $name } annonce le roi.
recital-declare = { $name } déclare la retourne.
recital-hinted = { $move } (après un conseil)
recital-trick = Levée { $number } : { $plays }.
recital-trick-won = { recital-trick } { $name } la fait.
recital-unfinished = Partie inachevée : { $score }.

## Le terminal : ce que l’on peut taper, avec ou sans accents

typed-propose = proposer
typed-stand = jouer j
typed-accept = accepter
typed-refuse = refuser
typed-announce = annoncer roi
typed-declare = déclarer
typed-waive = renoncer r
typed-discard = écarter
typed-play = jouer entamer
typed-all = tout toutes
typed-none = aucune rien garder
typed-yes = o oui
typed-no = non
typed-help = ? aide
typed-rules = règles
typed-resign = abandonner
typed-hint = conseil
typed-tutor = tuteur
typed-quit = q quitter
cli-type_to_propose = Tapez 1 pour proposer, 2 pour jouer, ou « ? » pour une explication
cli-type_to_answer = Tapez 1 pour accepter, 2 pour refuser, ou « ? » pour une explication
cli-type_to_declare = Tapez 1 pour déclarer, 2 pour renoncer, ou « ? » pour une explication
cli-type_to_discard = Nommez les cartes à écarter, ou tapez « ? » pour une explication
cli-type_to_play = Choisissez une seule carte, par son numéro ou par son nom
cli-no_such_card = Il n’y a pas de carte { $number } : vous avez { count-cards }
cli-two_ways = { $card } peut désigner deux cartes : donnez son numéro, le symbole de sa couleur ou son nom, comme « as de cœur »

## Le terminal : la table

welcome-players = { $first } contre { $second }
welcome-terms = règles { $rules }, partie en { count-points }
welcome-highest = la plus forte
welcome-lowest = la plus faible
welcome-basics = Faites trois des cinq levées pour marquer. On peut d’abord changer des cartes.
    Le roi est la plus forte carte, et l’as vient après le valet.
welcome-help = explique chaque choix, et ce qu’il risque
welcome-hint = classe vos choix ; tuteur vous prévient avant une erreur
welcome-rules = montre toute la règle du jeu
welcome-quit = quitte ; la partie est enregistrée à chaque coup
welcome-deal = Appuyez sur Entrée pour donner.
welcome-more = Appuyez sur Entrée pour continuer.
prompt-keys = À chaque question, « ? » l’explique, et « q » enregistre et quitte.
prompt-also = Vous pouvez aussi taper règles, abandonner, ou q pour reprendre plus tard.
prompt-also-coach = Vous pouvez aussi taper conseil, tuteur, règles, abandonner, ou q pour quitter.
prompt-example = par numéro ou par nom : { $numbers } ou { $cards }
prompt-discard = { $most ->
    [one] 1 carte, { $example }
   *[other] de 1 à { $most } cartes, { $example }
}
prompt-any-card = au choix, { $example }
prompt-forced = { $card }, ou simplement Entrée
prompt-yes = o
prompt-announce = L’annoncer d’abord ? (o/n)
prompt-resign = Abandonner et perdre la partie ? (o/n)
prompt-may-declare = { $name } peut taper d à tout moment pour déclarer la retourne.
prompt-thinking = { $name } réfléchit…
prompt-pass = Passez le clavier à { $name }, et détournez les yeux.
prompt-uncover = { $name }, appuyez sur Entrée pour voir vos cartes.
prompt-next-deal = Appuyez sur Entrée pour la donne suivante.
prompt-tutor-on = Le tuteur est là, et vous arrêtera avant une erreur.
prompt-tutor-off = Le tuteur n’intervient plus.
prompt-tutor = Tuteur : { $action } est une { $mark }, qui vous coûte { $loss } de chances.
prompt-think-again = Réfléchissez, tapez conseil, ou répétez ce coup pour le jouer.
brief-position = { $deal }, { game-to }. Retourne { $card } (atout { $suit }). Talon { $stock }.
brief-player = { $name } : { $points }, { count-tricks }, { count-drawn }.
brief-last-trick = Dernière levée : { $trick }
brief-led = Entame : { $card }
brief-hand = Votre main : { $cards }
brief-points = { felt-points } :
brief-score = Marque : { $score }.
felt-new = +
felt-stock = talon
felt-trumps = atout
felt-last-trick = levée passée
felt-led = { $who ->
    [you] votre entame
   *[other] entamé par { $name }
}
felt-won = { $who ->
    [you] pour vous
   *[other] pour { $name }
}
felt-points = Points de la donne { $number }
felt-award = pour { award-reason }
felt-no-points = Aucun
felt-keys = ? aide · q quitter

## Ce que les règles interdisent

illegal-game_over = La partie est terminée
illegal-deal_due = Les cartes ne sont pas encore données
illegal-deal_in_play = Cette donne n’est pas terminée
illegal-not_your_turn = Ce n’est pas à vous de jouer
illegal-must_propose_or_stand = Il faut d’abord proposer ou jouer d’autorité
illegal-must_accept_or_refuse = Il faut d’abord accepter ou refuser la proposition
illegal-must_discard = Il faut d’abord choisir votre écart
illegal-must_play = L’écart est terminé : il faut jouer une carte
illegal-must_declare_or_waive = Il faut d’abord déclarer le point de la retourne ou y renoncer
illegal-not_held = Vous ne pouvez jouer ou écarter que vos propres cartes
illegal-repeated_card = Vous avez désigné deux fois la même carte
illegal-empty_discard = Vous avez proposé : il faut écarter au moins une carte
illegal-stock_too_small = Vous ne pouvez pas écarter plus de cartes qu’il n’en reste au talon
illegal-stock_unknown = Le talon n’est pas noté assez loin pour tirer autant de cartes
illegal-no_king = Il faut avoir le roi d’atout pour l’annoncer
illegal-already_announced = Vous avez déjà annoncé le roi
illegal-late_announce = Le roi ne s’annonce qu’avant de jouer sa première carte
illegal-not_dealer = Seul le donneur peut déclarer le point de la retourne
illegal-nothing_to_declare = Il n’y a pas de point à déclarer dans cette donne
illegal-already_declared = Le point de la retourne a déjà été déclaré
illegal-must_follow = Il faut fournir à la couleur demandée{ play-instead }
illegal-must_win = Il faut forcer quand on le peut{ play-instead }
illegal-must_trump = Vous ne pouvez pas fournir, il faut donc couper{ play-instead }
play-instead = { $count ->
    [0] {""}
   *[other] {" "}: jouez { CARDS($cards, join: "or") }
}

## Cartes, coups et règles illisibles

read-not_a_card = { $text } n’est pas une carte : donnez une valeur (R D V A 10 9 8 7) et une couleur (♠ ♥ ♦ ♣), comme R♥ ou roi de cœur
read-hearts_or_diamonds = { $text } est ambigu, car C peut être cœur ou carreau : écrivez la couleur par son symbole (♠ ♥ ♦ ♣)
read-ambiguous_card = { $text } se lit autrement en anglais, et { $french } est en français : écrivez la couleur par son symbole (♠ ♥ ♦ ♣)
read-not_an_action = { $text } n’est pas un coup : écrivez { $kinds }
read-one_card = « play » est suivi d’une seule carte, comme dans « play R♥ »
read-no_cards = « { $kind } » n’est suivi d’aucune carte
read-no_preset = Les règles commencent par house ou classic, comme dans « classic target=7 », et non par { $text }
read-not_a_rule = { $text } n’est pas une règle : écrivez nom=valeur, avec un nom parmi { $fields }
read-repeated_rule = { $field } figure deux fois
read-bad_rule = { $field } doit valoir { $field ->
    [target] un nombre entier de 1 à { $most }
    [turn_up_scores] any_but_ace ou king
    [refusal_doubles] dealer ou non_dealer
   *[other] true ou false
}, et non { $text }

## Noms et relevés

name-control = Un nom ne peut pas contenir de caractère de contrôle ({ $character })
name-too_long = Un nom compte au plus { $most } caractères
name-blank = Un nom ne peut pas être vide
record-bad_record = { $line ->
    [none] { $cause }
   *[other] ligne { $line } : { $cause }
}
record-too_large = Le fichier dépasse la limite de { $size } Mio : partagez-le en plusieurs
record-not_text = Ce n’est pas du texte, donc pas un relevé
record-document = Ce fichier est { $kind ->
    [rtf] un document en texte enrichi
    [zip] un document de traitement de texte ou une archive
    [doc] un document de traitement de texte
   *[pdf] un PDF
} : enregistrez le relevé en texte brut
record-damaged = Le texte est abîmé : ce n’est plus de l’UTF-{ $bits } à cet endroit
record-empty = Il n’y a pas de partie : le relevé est vide
record-second_game = Une deuxième partie commence ici, alors qu’une seule était attendue
record-open_brace = Ce commentaire n’est pas refermé : terminez-le par {"}"}
record-unreadable = Impossible de lire { $text } : on attend une balise comme [Rules "house"], « Deal 1 », « Dealer: », « Score: », « Hand 1: », « Hand 2: », « Turn-up: », « Stock: », un coup comme « 1: play R♥ », ou un commentaire après un point-virgule
record-near_miss = { $text } ressemble à { $name }, qui manque à cette partie : écrivez { $name ->
    [Dealer] « Dealer: 1 » ou « Dealer: 2 » au-dessus des cartes
    [Score] la marque de départ au-dessus des cartes, comme « Score: 0-0 »
    [Rules] [Rules "house"] ou [Rules "classic"]
    [Format] [Format "1"]
   *[other] [{ $name } "nom"]
}
record-not_a_tag = { $text } n’est pas une balise : écrivez [Nom "valeur"]
record-stray_tag = Cette balise n’appartient à aucune partie : placez-la au-dessus de « Deal 1 »
record-repeated_tag = Cette partie a déjà une balise { $name }
record-control = La balise { $name } ne peut pas contenir de caractère de contrôle ({ $character })
record-bad_format = { $text } n’est pas un format de relevé : écrivez [Format "{ $format }"]
record-newer_format = Ce relevé est au format { $given }, plus récent que le format { $format } que lit cette version : mettez ecarte à jour
record-wrong_deal = C’est la donne { $due } qui vient ensuite, et non la donne { $given }
record-bad_dealer = Le donneur est le joueur 1 ou 2, et non { $text }
record-no_dealer = Il manque « Dealer: 1 » ou « Dealer: 2 » au-dessus des coups de la première donne
record-wrong_dealer = Le donneur est le joueur { $dealer }, et non le { $given } : { $line ->
    [none] on donne à tour de rôle
   *[other] voyez la ligne { $line }
}
record-bad_score = { $text } n’est pas une marque : écrivez 3-4, en commençant par le joueur 1
record-no_score = Un relevé qui commence à la donne { $deal } a besoin d’une ligne « Score: »
record-already_over = À { $given }, une partie en { $target } est déjà finie : indiquez la marque d’avant la donne
record-wrong_score = La marque { $phase ->
    [over] finale
   *[other] avant cette donne et sa retourne
} est de { $score }, et non de { $given }
record-no_line = Il manque une ligne « { $name }: » au-dessus des coups de la donne { $deal }
record-repeated_line = Cette donne a déjà une ligne « { $name }: »
record-wrong_size = { $size ->
    [1] La retourne est une seule carte
   *[5] Une main compte cinq cartes
}, et non { $given }
record-repeated_card = { CARDS($card) } figure deux fois : cette carte est aussi dans { $name }, à la ligne { $line }
record-deal_in_play = { $name ->
    [Deal] Une nouvelle donne ne peut pas commencer ici
    [Dealer] « Dealer: » se place au-dessus des cartes
    [Score] « Score: » se place au-dessus des cartes
   *[other] « { $name }: » s’écrit une seule fois, au-dessus des coups
} : la donne { $deal } n’est pas finie, et c’est au joueur { $player } de jouer
record-deal_finished = La donne { $deal } est finie : commencez la suivante par « Deal { $due } » et ses cartes
record-not_an_action = { $text } n’est pas un coup : écrivez propose, stand, accept, refuse, discard et ses cartes, announce, play et une carte, ou resign
record-resign_alone = « resign » s’écrit seul : un commentaire commence par un point-virgule
record-wrong_turn = C’est au joueur { $turn } de jouer, et non au joueur { $player }
record-illegal = Le coup « { $action } » n’est pas permis au joueur { $player }. { $code ->
    [stock_unknown] { $why } : ajoutez-les à « Stock: »
   *[other] { $why }
}
record-deal_after_end = { $ending } : une autre partie commence par ses propres balises
record-move_after_end = { $ending } : aucun coup ne peut suivre
record-resigned = La partie est finie, car le joueur { $player } a abandonné
record-won = La partie est finie, gagnée { $reason ->
    [turn_up] { $score } sur la retourne
    [king] { $score } sur le roi
   *[other] { $score }
}

## Le coach du terminal : conseils

cli-bad_score = Une marque est la vôtre puis celle de l’adversaire, comme 3-4, et non { $text }
coaching-getting-ready = Le coach se prépare. Cela prend une demi-minute, la première fois seulement.
coaching-score = Marque actuelle : { $score }, règles { $rules }.
coaching-chance = Gagne la partie
coaching-loss = Perte
coaching-fact = { $fact ->
    [point] Point
   *[vole] Vole
}
coaching-yours = { $action } (vous)
coaching-more = { $count ->
    [one] et un autre choix, qui ne vaut pas mieux
   *[other] et { $count } autres choix, qui ne valent pas mieux
}
odds-result = Avec { CARDS($card) } en retourne, { CARDS($hand) } bat { $wins } des { $hands } mains possibles : { PERCENT($share, digits: 1) }.
odds-tricks = Levées
odds-hands = Mains
odds-count = { $n }
odds-share = { PERCENT($n, digits: 1) }

## Le coach du terminal : analyses

cli-nothing_to_review = La partie { $game } n’a aucune donne finie, et une donne en cours n’est jamais analysée
cli-no_such_player = { $text } n’est pas l’un des joueurs : indiquez 1 ({ $first }) ou 2 ({ $second })
report-working = { $count ->
    [one] Analyse
   *[other] Analyse de la partie { $number } sur { $count }
}
report-not-kept = l’analyse ne sera pas conservée. { $cause }
report-deal = { recital-deal }. { $name } retourne { $card }.
report-hinted = { $action } (conseil)
report-better = mieux : { $best }
report-doubtful = trop incertain pour juger ; peut-être { $best }
report-fault = { $name }, vous aviez { $hand }.
report-led = L’adversaire avait joué { $card }.
report-best = Il fallait { $best }.
report-depends = cela dépend de l’adversaire ; peut-être { $best }
report-graph = Chances de gagner, d’après ce que { $name } pouvait savoir
report-axis = donne
report-sign = { $mark ->
    [inaccuracy] i
    [mistake] E
   *[blunder] G
}
report-costliest = Ce qui a coûté le plus
report-instead = { $action } (mieux : { $best })
report-practise = Pour les travailler : { $program } drill --mistakes
report-name-yourself = Pour travailler vos erreurs, relancez l’analyse avec --player NOM.

## Le coach du terminal : exercices

cli-json_alone = --json ne va qu’avec --record
cli-not_offered = Ce n’est pas l’un de vos choix ici : tapez ? pour qu’ils soient expliqués
practice-looking = Recherche d’une position…
practice-numbered = Ex. { $number }
practice-share = { $number } sur { $count }
practice-title = { $source ->
    [missed] { practice-share }, règles { $rules }. Vous l’aviez manqué.
   *[fresh] { practice-share }, règles { $rules }.
}
practice-right = C’est juste.
practice-near = C’est presque aussi bon.
practice-wrong = C’est une { mark-name }.
practice-best = Le mieux : { $best }.
practice-next = Entrée pour le suivant, ou q pour arrêter.
practice-done = Réponses justes : { $right } sur { $count }, et une perte de { $loss } par décision.
    Pour voir votre bilan : { $program } drill --record
practice-no-mistakes = Aucune erreur n’attend. Pour en trouver dans votre dernière partie : { $program } review
practice-no-record = Vous n’avez pas encore de bilan. Pour le commencer : { $program } drill
practice-over-time = { progress-over-time }, la plus récente en dernier
practice-waiting = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
} à reprendre : { $program } drill --mistakes

## L’ordinateur et le coach

level-stood-in-failed = L’Expert remplace le Maître, dont la recherche n’a pas pu être chargée : { $cause }
error-no_numba = Il faut pour cela Numba, qui n’est pas installé ici (il n’existe pas pour les Mac Intel). L’ordinateur joue tout de même jusqu’au niveau Expert.
error-no_coach = Le coach a besoin de Numba, qui n’est pas installé ici (il n’existe pas pour les Mac Intel)
error-coach_failed = La recherche n’a pas pu être chargée : { $cause }
error-no_drill = Ces règles n’ont donné aucun exercice « { $kind } »
error-unknown_drill = { $kind } n’est pas un exercice : choisissez parmi { $kinds }
error-nothing_to_choose = Il n’y a rien à choisir : ce n’est pas à ce joueur d’agir
error-not_a_choice = « { $action } » ne fait pas partie des choix possibles ici
error-twice_in_hand = { $card } figure deux fois dans la main
error-not_five_cards = Une main compte cinq cartes, et non { $count }
error-turn_up_in_hand = { $card } ne peut pas être à la fois en main et retournée
error-unknown_bot = Aucun robot ne s’appelle { $name } : choisissez parmi { $names }, ou donnez le vôtre sous la forme paquet.module:Classe ou weights.npz
error-bot_argument = { $name } n’a pas d’argument { $argument } : { $takes ->
        [none] il n’en prend aucun
       *[other] il ne prend que { $takes }
    }
error-bot_argument_twice = { $name } donne deux fois { $argument }
error-bot_seed = { $name } donne une graine, or un robot reçoit la sienne à chaque partie : utilisez --seed
error-sampler_worlds = L’argument worlds de sampler est un entier de 1 à { $most }, et non { $worlds }
error-not_a_policy = { $name } ne donne pas de probabilités : prenez random, expert, weights.npz, ou une politique sous la forme paquet.module:nom
policy-not_numbers = La politique a renvoyé un objet { $type } qui n’est pas un tableau de nombres : { $cause }
policy-shape = La politique a renvoyé la mauvaise forme : { $given }, alors que les masques ont { $wanted }
policy-nan = La politique a renvoyé NaN pour l’action { $action } à la ligne { $row }
policy-range = La politique a renvoyé { $value } pour l’action { $action } à la ligne { $row } : une probabilité va de 0 à 1
policy-illegal = La politique a donné le poids { $value } à l’action illégale { $action } à la ligne { $row }, qui permet { $legal }
policy-total = Les probabilités de la politique à la ligne { $row } ont pour somme { $total }, et non 1
error-bot_is_a_file = Impossible de charger { $name } : nommez le module comme pour l’importer, avec des points au lieu des barres et sans .py
error-bot_not_here = Impossible de charger { $name } : aucun module « { $module } » n’est installé ni présent dans le dossier courant. Enregistrez-y le robot dans my_bot.py, et nommez-le my_bot:Classe.
error-bot_not_loaded = Impossible de charger { $name } : { $cause }
error-missing_extra = Il faut pour cela l’extra « { $extra } » d’ecarte ({ $cause }). Ajoutez-le à cette installation avec : { $command }
error-weights_unreadable = Impossible de lire les poids dans { $path } : { $cause }
error-weights_unfit = Les poids de { $path } ont été entraînés pour les réseaux d’une autre version

## L’arène

arena-games = Parties
arena-result =
    { $first } a gagné { $wins } des { $games } parties contre { $second } : { $rate } (intervalle à 95 % : de { $low } à { $high }).
    Paires gagnées : { $won } ; partagées : { $split } ; perdues : { $lost }. Règles : { $rules }. Graine : { $seed }.
arena-stronger = { $name } est le plus fort.
arena-level = Ce match ne les départage pas. Quatre fois plus de parties réduisent l’intervalle de moitié.
arena-raised = a levé { $cause }
arena-illegal = a choisi { $action }, ce qui n’est pas permis : { $cause }
arena-policy = n’a pas donné de probabilités valides. { $cause }
arena-killed = a tué le processus dans lequel il jouait
error-bot_fault = { $report }
arena-fault =
    { $name } { $offence }
    C’était le joueur { $player }, créé avec seed={ $seed }, dans la partie { $game } du match de graine { $match }.
    { $evidence }
error-odd_games = Les parties se jouent par paires : donnez un nombre pair, 2 au moins, et non { $games }
error-too_many_games = Un match compte au plus { $most } parties
error-no_workers = Il faut au moins 1 processus pour un match, et non { $workers }
error-workers_and_cluster = Une grappe fournit ses propres processus : indiquez un nombre de processus ou une grappe, pas les deux
error-not_a_bot_class = Un match recrée chaque robot pour chaque partie : donnez son nom ou sa classe, et non un objet de type { $type }
error-bot_not_portable = La classe d’un robot utilise quelque chose qui ne peut pas être envoyé à un autre processus : placez-la dans un module, et donnez-la sous la forme paquet.module:Classe
error-worker_died = Un processus est mort pendant le chargement des robots
error-cluster_address = { $address } n’est pas l’adresse d’un ordonnanceur Dask, telle que tcp://10.0.0.5:8786
error-cluster_silent = Aucun ordonnanceur Dask ne répond à { $address } : { $cause }
error-cluster_empty = La grappe { $address } n’a plus aucun processus depuis { $seconds } s
error-cluster_lost = Le contact est perdu avec l’ordonnanceur Dask { $address }
error-cluster_release = Un processus a ecarte { $theirs } et cette machine { $ours } : leurs robots pourraient jouer différemment, installez donc la même version partout
error-cluster_worker = Sur un processus de la grappe : { $cause }
league-bot = Robot
league-rating = Cote
league-key = Cotes Elo, de moyenne 0. Les pourcentages sont les victoires de la ligne.
league-terms = { $games } parties par match. Règles : { $rules }. Graine : { $seed }.
league-axis = Cote (Elo), avec son intervalle à 95 %
league-against = Parties gagnées contre le robot numéro
league-resuming = Reprise à { $done } parties sur { $total }.
league-kept = { $done } parties sur { $total } sont conservées. Relancez la même commande pour continuer.
league-unkept = Cette ligue ne pourra pas reprendre après une interruption : { $cause }
error-league_size = Une ligue compte de 2 à { $most } robots, et non { $bots }
error-league_games = Une ligue compte au plus { $most } parties en tout
error-league_twice = { $name } figure deux fois dans la ligue
cli-plot_kind = Impossible de dessiner { $file } : donnez un nom qui finit par .png, .svg ou .pdf
cli-not_records = { $file } n’est pas un fichier de parties, et n’a pas été modifié : donnez un autre --records
cli-not_parquet = { $file } n’est pas un fichier Parquet, et n’a pas été modifié : donnez un autre --output
dataset-wrote = { $file } est écrit. Parties : { $games }. Coups : { $moves }.

## La meilleure réponse

exploit-hands = Mains
exploit-gain = Une meilleure réponse gagne { NUMBER($gain, minimumFractionDigits: 3, maximumFractionDigits: 3) } point par donne contre { $bot }. Une seule main ne donne pas d’erreur type.
exploit-gain-and-error = Une meilleure réponse gagne { NUMBER($gain, minimumFractionDigits: 3, maximumFractionDigits: 3) } ± { NUMBER($error, minimumFractionDigits: 3, maximumFractionDigits: 3) } point par donne contre { $bot }.
exploit-details =
    En ne déviant qu’à partir de la 2e levée, elle gagne { NUMBER($second, minimumFractionDigits: 3, maximumFractionDigits: 3) } ; de la 3e, { NUMBER($third, minimumFractionDigits: 3, maximumFractionDigits: 3) } ; de la 4e, { NUMBER($fourth, minimumFractionDigits: 3, maximumFractionDigits: 3) }.
    Un point vaut un centième de partie, et ± est une erreur type.
    Donnes jouées sans écart : { $covered }. Les autres comptent pour un gain nul.
    Mains : { $hands }. Règles : { $rules }. Graine : { $seed }.
exploit-stopped = Interrompu. D’après les mains terminées :
error-exploit_hands = --hands va de 1 à { $most }, et non { $hands }
error-exploit_no_policy = { $name } ne fait que choisir ses coups, or une meilleure réponse exacte demande des millions de ses probabilités. Donnez random, expert, weights.npz, ou une politique par lots sous la forme paquet.module:nom. Pour évaluer un autre robot, utilisez l’arène.
error-policy_raised = La politique a levé { $cause }
error-worker_keeps_dying = Un processus est mort deux fois sur la même tâche : le robot le fait planter, ou la mémoire manque

## L’apprentissage

train-deals = Donnes
train-starting = Démarrage. La compilation vient d’abord, et peut prendre une minute.
train-resuming = Reprise après { $deals } donnes. La compilation vient d’abord, et peut prendre une minute.
train-saved = Enregistré après { $deals } donnes. Relancez la même commande pour continuer.
train-done = Entraîné sur { $deals } donnes. Poids : { $path }
train-done-already = Déjà entraîné sur { $deals } donnes : { $path }
error-checkpoint_damaged = Impossible de reprendre depuis { $path } : ce fichier est abîmé, ou n’est pas un point de reprise. Entraînez dans un nouveau dossier.
error-checkpoint_unfit = Impossible de reprendre depuis { $path } : ses réseaux ont une autre forme. Entraînez dans un nouveau dossier.
error-first_stage_short = L’apprentissage de { $path } a fini sa première étape après { $first } donnes, trop peu pour { $deals } en tout. Entraînez dans un nouveau dossier.

## Strategy: the card to learn

strategy-card-for = L’aide-mémoire pour { $rules }
strategy-topic-count = Compte
strategy-topic-non_dealer = Premier en cartes
strategy-topic-dealer = Donneur
strategy-topic-again = Après un écart
strategy-topic-discard = Écart
strategy-topic-king = Roi d’atout
strategy-topic-lead = Entame
strategy-topic-last_two = Deux dernières cartes
strategy-topic-second = En second
strategy-rank-K = roi
strategy-rank-Q = dame
strategy-rank-J = valet
strategy-rank-A = as
strategy-rank-T = dix
strategy-count-trumps = Chaque atout : { $worth }.
strategy-count-odd-trumps = Chaque atout : { $worth }, sauf { $odd }.
strategy-count-plain = Hors atout : { $values }.
strategy-count-void = Chaque autre couleur absente : { $worth }.
strategy-example = Atout cœur, { CARDS("9H 7H QS TS 8D") } comptent { $void ->
    [0] { $sum }
   *[other] { $sum }, plus { $void } faute de trèfle
}, soit { $total }.
strategy-stand = { $mark ->
    [0] Jouez toujours sans proposer.
   *[other] Jouez à partir de { $mark } ; sinon, proposez.
}
strategy-refuse = { $mark ->
    [0] Refusez toujours.
   *[other] Refusez à partir de { $mark } ; sinon, acceptez.
}
strategy-again = { $mark ->
    [0] Jouez, ou refusez, avec n’importe quelle main.
   *[other] Jouez, ou refusez, à partir de { $mark }.
}
strategy-eager = Mais face à un joueur qui propose souvent, acceptez à moins de { $mark }.
strategy-when-king_held = Roi d’atout en main
strategy-when-king_turned = Roi retourné
strategy-when-he = L’adversaire a { $score }
strategy-when-you = Vous avez { $score }
strategy-more = { $by } de plus
strategy-less = { $by } de moins
strategy-shift-stand = Il faut { $stand } pour jouer.
strategy-shift-refuse = Il faut { $refuse } pour refuser.
strategy-shift-either = Il faut { $stand } pour jouer ou refuser.
strategy-shift-stand_refuse = Il faut { $stand } pour jouer et { $refuse } pour refuser.
strategy-kept-kings = les atouts et les rois
strategy-kept-king_queen = les atouts, les rois, et une dame avec son roi
strategy-kept-queens = les atouts, les rois et les dames
strategy-keep = { $rules ->
    [1] Ne gardez que { $non_dealer }.
   *[2] Ne gardez que { $non_dealer } ; si vous donnez, { $dealer }.
}
strategy-king = Annoncez-le toujours. À { $score }, n’écartez jamais : il gagne la partie.
strategy-lead-trump = Votre plus fort atout si { $trumps ->
   *[three] vous en avez trois ou plus
    [most] plus de la moitié de vos cartes sont des atouts
    [half] la moitié au moins de vos cartes sont des atouts
}{ $master ->
    [1] , ou s’il est maître.
   *[0] .
}
strategy-lead-plain = { $go_on ->
    [1] Sinon, continuez une couleur déjà entamée, ou à défaut jouez
   *[0] Sinon, jouez
} { $plain ->
   *[longest] la tête de votre plus longue couleur.
    [highest] votre plus forte carte hors atout.
}
strategy-last-two = Avec un atout et une autre carte, jouez l’atout, sauf si vous avez juste deux levées.
strategy-second = Prenez au plus juste, ou jetez votre plus petite carte.
strategy-shifts-add = Les corrections s’ajoutent, et la marque comprend le point de la retourne.
strategy-cost = À lui seul, cet aide-mémoire gagne { $wins } parties sur 100 contre l’Expert. Sa première décision, jouer ou refuser, en coûte { $first }.
strategy-first-deal = Le premier donneur gagne { $wins } parties sur 100. À la première donne, sa marque moyenne est de { NUMBER($dealer, minimumFractionDigits: 2, maximumFractionDigits: 2) }, et celle de son adversaire de { NUMBER($non_dealer, minimumFractionDigits: 2, maximumFractionDigits: 2) }.

## Strategy: the screen and the manual's page

strategy-intro = Les jeux de règle, recalculés d’après le jeu de l’Expert en parties en 5. Gains et pertes se comptent en parties gagnées sur 100, et ± est l’erreur type.
strategy-card-title-house = L’aide-mémoire : règles maison
strategy-card-title-classic = L’aide-mémoire : règles classiques
strategy-print = Imprimer
strategy-tile-trump = chaque atout
strategy-tile-odd = d’atout
strategy-tile-plain = hors atout
strategy-tile-void = chaque autre couleur absente
strategy-hands = Les jeux de règle
strategy-lists = Le même conseil à la manière des traités, pour la première donne. Chaque groupe donne, une à une, les plus faibles couleurs hors atout qui suffisent. Les autres cartes sont indifférentes.
strategy-no-lists = Aucune liste ne vaut d’être apprise : jouez, et refusez, toujours.
strategy-trumps = Atouts
strategy-trumps-held = { $trumps ->
    [0] Aucun
    [4] 4 ou 5
   *[other] { $trumps }
}
strategy-trumps-with-king = { $others ->
    [0] Roi sec
    [3] Roi + 3 ou 4
   *[other] Roi + { $others }
}
strategy-with-stand = Jouer avec
strategy-with-refuse = Refuser avec
strategy-or = ou
strategy-anything = tout
strategy-nothing = rien
strategy-curve = Ce que l’on gagne à jouer la main sans écart selon son compte, avec l’erreur, à la première donne et sans le roi d’atout.
strategy-gain-stand = Jouer, plutôt que proposer
strategy-gain-refuse = Refuser, plutôt qu’accepter
strategy-curve-figures = Ces gains en chiffres
strategy-by-score = Ce que la marque y change
strategy-by-score-text = La part des mains que l’Expert joue sans écart et, dessous, le meilleur seuil pour une main sans le roi d’atout. La marque comprend le point de la retourne. Un tiret : trop rare pour juger.
strategy-hands-stand = Mains à jouer d’autorité
strategy-hands-refuse = Mains à refuser
strategy-least = { $mark ->
    [0] tout
   *[other] { $mark }+
}
strategy-his-score = Marque de l’adversaire
strategy-deal = La marque et la donne
strategy-deal-text = Les chiffres ci-dessous se placent avant la retourne.
strategy-chances = Vos chances, si vous donnez
strategy-deal-worth = Ce que la donne y ajoute
strategy-losses = Ce que perd l’aide-mémoire
strategy-losses-text = L’effet sur vos chances contre l’Expert, à partir des 50 % qu’aurait son égal. Le second tableau ne juge que la première décision de chaque donne, et laisse le reste à l’Expert.
strategy-change = Effet
strategy-by-card = En suivant l’aide-mémoire
strategy-part-all = Toutes les décisions
strategy-part-exchange = Jouer et refuser
strategy-part-discard = Écarts
strategy-part-lead = Entames
strategy-part-reply = Jeu en second
strategy-first-by = Jouer et refuser selon
strategy-first-rule-card = L’aide-mémoire
strategy-first-rule-count = Le compte, sans corrections
strategy-first-rule-lists = Les listes de cette page
strategy-first-rule-book_lists = Les listes des traités
strategy-first-rule-books = Leurs listes et leurs conseils
strategy-books = Les traités à l’épreuve
strategy-books-classic = Les traités sont écrits pour les règles classiques.
strategy-books-show = Les voir à l’épreuve
strategy-books-text = Sur { $hands } jeux de règle de l’Encyclopaedia Britannica (1911) et du Foster’s Complete Hoyle (1914), { $right } se révèlent justes et { $wrong } faux ; pour les autres, la différence est trop faible. Chacun est la plus faible main que joue le traité, à zéro partout ; il a tort quand la jouer fait perdre.
strategy-missed = Mains que les traités oublient
strategy-hand = Atouts, et autres couleurs
strategy-no-trump = sans atout
strategy-gain = Gain
strategy-verdict = Verdict
strategy-verdict-right = Juste
strategy-verdict-wrong = Faux
strategy-verdict-close = Serré
strategy-advice = Leurs conseils
strategy-advice-text = Les conseils viennent de ces deux traités et du Hoyle’s Games Modernized (1909). Le gain est celui de toujours suivre un conseil plutôt que jamais, chaque fois qu’il s’applique.
strategy-books-say = Les traités disent
strategy-followed = L’Expert le fait dans { PERCENT($share, digits: 0) } des cas
strategy-saying-keepers_stand = Jouer avec trois cartes ou plus entre atouts et rois
strategy-saying-keepers_refuse = Refuser avec trois cartes ou plus entre atouts et rois
strategy-saying-king_propose = Avec le roi d’atout, proposer même avec un jeu de règle
strategy-saying-king_accept = Avec le roi d’atout, ne pas refuser parce qu’on n’écarterait que deux cartes
strategy-saying-he_at_4_stand = Adversaire à 4, roi inconnu : jouer presque toute main qui a un atout
strategy-saying-he_at_4_refuse = Adversaire à 4, roi inconnu : refuser avec presque toute main qui a un atout
strategy-saying-he_at_3 = Adversaire à 3 : proposer avec un jeu de règle, sauf s’il est très fort
strategy-saying-discard = Tout écarter, sauf les atouts et les rois
strategy-saying-three_trumps = Avec trois atouts, entamer atout
strategy-saying-lead_king = Avec moins, entamer tout de même du roi d’atout
strategy-saying-lead_queen = Entamer de la dame d’atout si le roi est retourné ou n’a pas été annoncé
strategy-saying-lead_jack_ace = Avec le valet et l’as d’atout, entamer de l’un des deux
strategy-saying-long_suit = Sinon, entamer de la tête de sa plus longue couleur
strategy-saying-go_on = Si elle passe, continuer la couleur
strategy-saying-last_two_trump = Reste un atout et une autre carte, une levée faite : jouer l’atout
strategy-saying-last_two_plain = Reste un atout et une autre carte, deux levées faites : jouer l’autre
strategy-saying-hide_king = Donneur à 3 contre 4 et comptant double : taire le roi
strategy-method = Chaque chiffre est mesuré contre l’Expert, qui joue aussi tout ce qu’une règle laisse ouvert. Il est fort sans être parfait, et les erreurs ne couvrent que l’échantillonnage.
strategy-other-rules = Pour d’autres règles, passez par la page Conseil.

## Strategy: the command

strategy-playing = Donnes en cours
strategy-wrote = Fichier écrit : { $path }
strategy-into-alone = cette option accompagne --regenerate
strategy-regenerate-alone = cette option vaut pour les deux règles de base, et n’admet que --into
error-not_a_clone = Ceci n’est pas un clone d’ecarte : dites où écrire, avec --into DOSSIER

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
error-game_begun = La partie a commencé : elle ne peut plus être annulée
error-waiting = L’autre joueur n’est pas encore arrivé
error-stale = La partie a avancé entre-temps
error-too_soon = On ne peut réclamer la partie qu’après { $minutes } minutes d’absence du joueur dont c’est le tour
error-game_not_over = La partie n’est pas terminée
error-same_names = Les deux joueurs s’appellent { $name } : donnez-leur des noms différents
error-no_hints = Les conseils ne sont donnés que contre l’ordinateur
error-bad_opponent = L’adversaire doit être l’un de ceux-ci : { $choices }
error-bad_rules = { $cause }
error-bad_action = { $cause }
error-bad_request = Le serveur n’a pas compris la demande ({ $detail })
error-no_such_record = Il n’y a pas de partie { $game } : le fichier en contient { $games }
error-too_large = C’est trop volumineux : la limite est de { $limit } Kio
error-too_long = Le serveur analyse { $limit } coups au plus. La commande ecarte review est sans limite
error-bad_host = Le serveur ne répond pas à cette adresse. Son responsable peut la déclarer avec --public-url
error-bad_origin = Le serveur prend cette page pour un autre site. Son responsable peut la déclarer avec --public-url
error-not_found = Le serveur ne connaît pas cette page
error-bad_method = Cette adresse attend une autre méthode
error-too_many_tables = Trop de tables ont été ouvertes d’ici : patientez un instant
error-too_many_sockets = Trop de pages sont ouvertes : fermez-en une, ou patientez un instant
error-server_error = Le serveur a rencontré une erreur. Votre partie est intacte
error-warming_up = Le coach se prépare, comme il le fait une fois après l’installation : réessayez dans une demi-minute
error-unavailable = Les parties enregistrées sont inaccessibles : réessayez dans un instant
error-busy = Le serveur est occupé : réessayez dans un instant
error-disk_full = Le disque du serveur est plein : rien n’a été enregistré, et rien n’est perdu

## The database. $detail is empty, or the driver's own words in brackets.

store-damaged = Les parties enregistrées dans { $place } sont endommagées{ $detail }. Rien n’a été modifié : restaurez une sauvegarde, ou déplacez la base pour repartir de zéro
store-locked = Un autre programme a verrouillé les parties enregistrées dans { $place }. Rien n’a été modifié : fermez ce programme et réessayez
store-read_only = Les parties enregistrées dans { $place } sont en lecture seule. Rien n’a été modifié : autorisez-y l’écriture, ou choisissez un autre endroit avec --database ou ECARTE_HOME
store-denied = Cet utilisateur n’a pas accès aux parties enregistrées dans { $place }{ $detail }. Rien n’a été modifié : connectez-vous au nom de leur propriétaire, ou attribuez-les à cet utilisateur
store-standby = { $place } est en lecture seule, comme un serveur de secours. Rien n’a été modifié : connectez-vous au serveur principal
store-newer = Les parties enregistrées dans { $place } viennent d’une version plus récente d’ecarte. Rien n’a été modifié : mettez ecarte à jour pour les ouvrir
store-foreign = { $place } contient les données d’un autre programme, et non des parties. Rien n’a été modifié : déplacez cette base, ou choisissez-en une autre
store-full = Impossible d’utiliser les parties enregistrées dans { $place } : le disque est plein, ou défaillant. Rien de ce qui était enregistré n’est perdu : libérez de la place et réessayez
store-silent = { $place } ne répond pas
store-unavailable = Impossible d’utiliser les parties enregistrées dans { $place }{ $detail }
store-bad_address = Une base de données s’écrit comme un chemin de fichier, sqlite:///CHEMIN, postgresql://UTILISATEUR@HÔTE/NOM ou 'host=HÔTE dbname=NOM'. Mettez ./ devant un nom de fichier qui ressemble à une adresse
store-no_such_game = Il n’y a pas de partie enregistrée { $name }

## Backups

backup-done = Les parties enregistrées sont copiées dans { $file }.
store-backup_exists = { $file } existe déjà, et une sauvegarde ne remplace jamais un fichier : choisissez un autre nom
store-backup_empty = Il n’y a aucune partie à sauvegarder dans { $place }
store-backup_failed = Aucune sauvegarde n’a été écrite dans { $file } : { $reason }
store-backup_needs_pg_dump = Pour sauvegarder PostgreSQL, il faut pg_dump dans le PATH : installez les programmes clients de PostgreSQL

## Starting the server

serve-open = La table est ouverte sur { $url }
serve-already-open = La table est déjà ouverte sur { $url }
serve-elsewhere = Les autres appareils la trouvent sur { $url }
serve-closing = Ctrl-C la ferme. Chaque coup est enregistré au fil du jeu.
serve-public_url = --public-url est l’adresse que tapent les joueurs, par exemple https://club.example
serve-bad_host = Impossible d’écouter sur « { $host } » : ce n’est pas un nom d’hôte
serve-port_taken = Le port { $port } est occupé : arrêtez ce qui l’utilise, ou choisissez-en un autre avec --port
serve-cannot_listen = Impossible d’écouter sur { $host }, port { $port } : { $reason }
serve-workers = Pour plusieurs processus, il faut PostgreSQL : indiquez --database postgresql://…
serve-worker_failed = Un processus n’a pas pu démarrer, et le serveur s’est arrêté

## The table's words, each by what it does to the score

table-doubled = { $who ->
    [you] Vous comptez double : trois levées vous valent 2.
   *[other] { $name } compte double : trois levées lui valent 2.
}
table-effect-undoubled = avec ces cartes ; trois levées valent 1 point
table-over = La partie est finie
means-doubled = { table-doubled } C’est le cas d’un des deux joueurs quand personne n’écarte.
means-dealer = Le donneur accepte ou refuse l’écart, joue en second à la première levée, et marque le point de la retourne s’il y en a un.
means-king = Le roi d’atout vaut aussitôt 1 point à qui l’annonce.
means-turn_up = La carte retournée désigne l’atout. Celle-ci a aussi valu 1 point au donneur.
result-because = { $reason ->
    [turn_up] Elle compte pour le donneur
    [vole] Les cinq valent 2 au lieu de 1
    [double] 2 au lieu de 1, faute d’écart
   *[point] Trois ou quatre font « le point »
}
order-title = L’ordre des cartes
order-text = L’as vient après le valet, dans toutes les couleurs. L’atout bat les autres couleurs ; dans cette donne, c’est { $suit }.
order-term = { $term ->
    [vole] La vole
    [double] Double
    [king] Le roi
   *[point] Le point
}
order-worth = { $term ->
    [vole] Les cinq levées valent 2.
    [double] Quand personne n’écarte, un joueur compte double : trois levées lui valent 2.
    [king] Annoncer le roi d’atout vaut 1.
   *[point] Trois ou quatre levées valent 1.
}

## A hint in a sentence. $reason is the coach's first.

hint-sentence = { $reason ->
    [forced] { $move } : il n’y a pas d’autre choix.
    [declares] { $move } : cela vaut 1 point, et ne coûte rien.
    [equal] { $move }, mais ici tout revient au même.
    [uncertain] { $move }, sans certitude.
    [close] { $move }, mais ici tout se vaut à peu près.
    [scores_king] { $move } : vous marquez 1 point pour le roi d’atout.
    [hides_king] { $move } : taire votre roi vaut ici plus que son point.
    [doubles_you] { $move } : trois levées vous vaudront alors 2.
    [doubles_opponent] { $move } : sinon, trois levées vaudraient 2 à l’adversaire.
    [point] { $move } : vous aurez plus de chances de faire trois levées.
    [vole] { $move } : vous aurez plus de chances de faire les cinq levées.
    [vole_against] { $move } : vous risquez moins de perdre les cinq levées.
    [king_drawn] { $move } : vous aurez plus de chances de tirer le roi d’atout.
    [game_won] { $move } : vous aurez plus de chances de gagner dès cette donne.
    [game_lost] { $move } : vous risquez moins de perdre dès cette donne.
   *[chance] { $move } : c’est votre meilleure chance de gagner la partie.
}
hint-figures = Chiffres

## Sounds and notifications

alerts-sound = Sons
alerts-notify = Me prévenir quand c’est à moi
alerts-refused = Le navigateur n’autorise pas ce site à vous prévenir. Cela se change dans ses réglages pour le site.

## Clocks, rubbers and clubs at the table

clock-left = { $move } pour le coup, { $reserve } en réserve
clock-low = { $count ->
    [one] Il reste { $count } seconde.
   *[other] Il reste { $count } secondes.
}
rubber-resign = Abandonner la partie liée
rubber-resign-text = { $name } gagnera la partie liée, qui s’arrêtera là.
clock-resign-text = { $name } gagnera la partie.
result-time = { $who ->
    [you] Votre temps est écoulé.
   *[other] { $name } a dépassé son temps.
}
table-games = Parties { $won }–{ $lost }
table-to-tournament = Au tournoi
table-to-club = Retour au club
rubber-tally = En { $count } parties : { $first } { $won }, { $second } { $lost }
rubber-next = Partie suivante
rubber-won = { $who ->
    [you] Vous gagnez la partie liée
   *[other] { $name } gagne la partie liée
}
table-say = Dire un mot
table-phrase = { $phrase ->
    [good_luck] Bonne chance !
    [well_played] Bien joué !
    [oops] Oups !
    [thanks] Merci !
    [good_game] Belle partie !
   *[hello] Bonjour !
}
watch-note = Vous regardez la partie, sans voir aucune des deux mains.
watch-members = Seuls les membres du club peuvent regarder ses tables. Ouvrez son invitation, ou votre lien privé.

## Le premier écran

start-way-play = Jouer
start-way-learn = Apprendre
start-play-computer = contre l’ordinateur
start-play-level = { start-play-computer } : { $level }
start-dealing = On bat les cartes…
start-learn-on = reprendre la leçon
start-more = Amis, niveaux et règles
start-clubs = Clubs
start-needs-server = Le jeu par lien et les clubs demandent un serveur. Tout le reste fonctionne sur cet appareil, sans réseau.
start-terms = Pendule et nombre de parties

## La pendule et la partie liée

terms-clock = Pendule
terms-clock-none = Aucune
terms-clock-brisk = Rapide
terms-clock-steady = Normale
terms-clock-relaxed = Tranquille
terms-clock-day = 1 jour
terms-clock-days = 3 jours
terms-span = { $unit ->
    [days] { $count ->
        [one] 1 jour
       *[other] { $count } jours
    }
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
terms-no-clock = Sans pendule
terms-per-move = { $move } par coup
terms-with-reserve = { terms-per-move }, { $reserve } de réserve
terms-clock-note = { $clock }. Qui épuise les deux perd la partie.
terms-rubber = Parties
terms-games = { $count ->
    [1] Une seule
   *[other] { $count } parties
}
terms-rubber-described = { $count ->
    [1] Une seule partie
   *[other] Au meilleur des { $count } parties
}
terms-rubber-note = Partie liée : le premier à gagner { $count } parties l’emporte.

## La leçon

lesson-title = La leçon
lesson-offer = Apprendre cartes en main
lesson-leave = Quitter
lesson-begin = Essayer, cartes en main
lesson-next = Suite
lesson-novice = Faire une partie contre le Novice
lesson-topic-order = L’ordre
lesson-topic-tricks = Les levées
lesson-topic-trumps = L’atout
lesson-topic-exchange = L’écart et le roi
lesson-topic-double = Compter double
lesson-topic-refusal = Le refus
lesson-aim = Deux joueurs, cinq cartes chacun. On marque en remportant la plupart des cinq plis, appelés levées. { $target ->
    [one] Le premier point gagne la partie.
   *[other] Le premier à { $target } points gagne.
}
lesson-order = Chaque couleur suit cet ordre. Attention à l’as : il vient après le valet.
lesson-say-follow = Une levée, c’est une carte chacun. L’adversaire joue D♣ : il faut fournir la même couleur. Jouez votre trèfle.
lesson-say-win = La dame a battu votre as. Voici maintenant A♠. Qui peut monter dans la couleur doit le faire. Jouez V♠.
lesson-say-lead = Le valet bat l’as ! Qui fait une levée entame la suivante. Jouez la carte que vous voulez.
lesson-say-play-on = { $count ->
    [0] Pas encore de levée : il en faut trois.
    [1] Une levée pour vous : il en faut trois.
    [2] Deux levées pour vous : encore une et vous marquez.
   *[other] Vous avez { $count } levées, de quoi marquer.
} { $turn ->
    [lead] Entamez à votre guise.
   *[reply] Répondez par une carte qui n’est pas grisée.
}
lesson-end-tricks =
    Trois levées sur cinq : vous marquez 1 point. Quatre vaudraient autant.
    À retenir : il faut fournir, et monter si on le peut.
lesson-say-declare = Vous avez donné, et retourné R♥. Cette carte vous vaut 1 point si vous la déclarez. Touchez le bouton doré.
lesson-say-trump = La carte retournée désigne l’atout : cœur bat les autres couleurs. Sans pique, { $must_trump ->
    [true] vous devez couper. Jouez 7♥.
   *[false] vous êtes libre. Coupez avec 7♥.
}
lesson-say-trumped = Le plus petit atout a battu un roi. Cela peut vous arriver aussi : entamez R♦.
lesson-end-trumps =
    Faute de carreau, l’adversaire a coupé votre roi. Les atouts sont les cartes à garder.
    Votre point vient de la carte retournée. { $turn_up_scores ->
        [king] Si c’est un roi, le donneur marque 1.
       *[any_but_ace] Sauf si c’est un as, le donneur marque 1.
    }
lesson-say-propose = Atout carreau, et votre jeu est faible. Celui qui n’a pas donné peut demander à changer des cartes : proposez.
lesson-say-discard = C’est accepté. Gardez l’atout et le roi. Touchez 9♠, 8♥ et 7♣, puis écartez-les.
lesson-say-stand = Belle rentrée ! L’adversaire en a changé deux. Vous pourriez proposer encore, mais ce jeu suffit : jouez.
lesson-say-announce = Vous avez tiré R♦, le roi d’atout. Il vaut 1 point si vous l’annoncez avant de jouer votre première carte.
lesson-say-vole = Déjà un point. Visez maintenant les cinq levées. Jouez d’abord vos atouts, pour qu’on ne coupe pas vos rois.
lesson-end-exchange =
    Les cinq levées : c’est la vole, qui vaut 2 points.
    Avec le roi d’atout, cela fait 3 points en une donne.
lesson-say-doubled = L’adversaire joue sans demander de cartes. C’est un pari : vous comptez double, et trois levées vous vaudront 2. Fournissez.
lesson-end-double =
    Trois levées, comptées double : 2 points au lieu de 1.
    La réciproque est vraie : si vous jouez sans proposer et perdez, le donneur marque 2.
lesson-say-refuse = Vous avez donné, et l’on vous propose d’écarter. Accepter laisse chacun changer des cartes. Les vôtres sont fortes : refusez.
lesson-end-refusal =
    { $refusal_doubles ->
        [dealer] Au premier refus, le donneur compte double : trois levées vous vaudraient 2.
       *[non_dealer] Au premier refus, c’est l’adversaire qui compte double : trois levées lui vaudraient 2.
    } Après un écart, personne ne compte double.
    Vous savez tout. À la table, l’ampoule vous donne un conseil.
lesson-astray-play = Dans une partie, ce serait permis. Ici, jouez la carte indiquée.
lesson-astray-declare = Un instant : touchez d’abord « { table-declare } », sur la carte retournée.
lesson-astray-propose = C’est permis, mais avec ce jeu vous perdriez sans doute. Proposez.
lesson-astray-discard = On écarte ce qu’on veut, mais ici, écartez ces trois cartes seulement : 9♠, 8♥ et 7♣.
lesson-astray-stand = C’est permis, mais l’adversaire aurait lui aussi de nouvelles cartes. Jouez.
lesson-astray-announce = Annoncez d’abord le roi. Une fois une autre carte jouée, son point est perdu.
lesson-astray-refuse = C’est permis, mais cela réparerait son jeu, et le vôtre n’a besoin de rien. Refusez.

## Clocks and rubbers

error-bad_clock = Le temps d’un coup va de 1 seconde à { $days } jours, et la réserve ne peut dépasser { $days } jours
error-bad_best_of = Une partie liée se joue en 1, 3, 5 ou 7 parties
error-out_of_time = Le temps imparti pour ce coup était écoulé
error-clock_decides = On ne réclame pas une partie qui laisse tant de temps par coup : elle prend fin quand un joueur a épuisé son temps
cli-timed_table = La partie { $game } se joue à la pendule, que seul un navigateur affiche
prompt-next-game = Appuyez sur Entrée pour la partie suivante.

## Clubs: refusals

error-no_such_club = Ce club n’existe pas. Vérifiez que le lien a été copié en entier
error-no_such_tournament = Ce tournoi n’existe pas, ou a été annulé
error-no_such_member = Ce membre n’existe pas
error-no_such_pairing = Cet appariement n’existe pas dans ce tournoi
error-not_a_member = C’est réservé aux membres du club. Demandez à un organisateur l’invitation, ou un nouveau lien privé
error-not_organiser = Seul un organisateur peut le faire
error-bad_club_invite = Cette invitation n’est pas celle du club, ou a été remplacée. Demandez la nouvelle à un organisateur
error-name_taken = Un membre s’appelle déjà { $name } : choisissez un autre nom. Si c’est vous, demandez un nouveau lien privé à un organisateur
error-last_organiser = Un club a besoin d’un organisateur : nommez-en d’abord un autre
error-own_key = Seul un autre organisateur peut remplacer votre clé
error-club_full = Le club est complet : il compte au plus { $most } membres
error-club_has_no_room = Un club garde au plus { $most } tournois
error-too_many_clubs = Trop de nouveaux clubs depuis votre adresse : attendez une minute
error-too_many_tournaments = Un club a au plus { $most } tournois non terminés : terminez-en ou annulez-en un d’abord
error-tournament_full = Ce tournoi est complet : il accueille au plus { $most } joueurs
error-tournament_over = Ce tournoi est terminé
error-tournament_begun = Le tournoi a commencé et ne peut plus être annulé. Il peut être arrêté après cette ronde
error-tournament_not_begun = Le tournoi n’a pas commencé
error-too_few_entrants = Il faut au moins deux joueurs pour un tournoi
error-no_games_yet = Aucune partie de ce tournoi n’est encore terminée
error-too_chatty = Une phrase à la fois : attendez un instant
error-club_pairs = Les parties d’un club commencent sur sa page : appuyez sur Jouer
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
club-in-play = en cours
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

## The offline app's games

ui-needs_server = Il faut un serveur pour cela. Ici, vous pouvez jouer contre l’ordinateur ou contre quelqu’un à vos côtés.
ui-not_loaded = L’application n’a pas fini de se charger. Vérifiez la connexion, puis réessayez.
ui-no_such_game = Cette partie n’est pas conservée sur cet appareil.
ui-storage_full = Il n’y a plus de place sur cet appareil : cela n’a pas été enregistré. Tout ce qui précède est intact. Libérez de l’espace, puis réessayez.
ui-storage_refused = Ce navigateur refuse de conserver les parties : impossible d’en enregistrer ou d’en ouvrir. Autorisez les données de site pour cette adresse, ou quittez la navigation privée, puis réessayez.
ui-storage_newer = Une version plus récente de l’application a enregistré des parties ici. Fermez tous ses onglets, puis rouvrez-la.
error-saved_newer = Une version plus récente de l’application a enregistré ceci. Fermez tous ses onglets, puis rouvrez-la
error-saved_damaged = Ce que cet appareil a enregistré est endommagé et illisible. Rien n’y a été changé
device-whose = Ces parties ne sont conservées que sur cet appareil. Exportez-les pour en garder une copie ou les emporter sur un autre. Une donne en cours n’est pas exportée, ni une partie qui en est à sa première.
device-export = Tout exporter
device-import = Importer des parties
device-exported = { $games ->
    [0] Rien à exporter pour l’instant : aucune donne n’est terminée.
    [one] Une partie exportée, sur { $of }.
   *[other] { $games } parties exportées, sur { $of }.
}
device-imported = { $games ->
    [0] Rien de nouveau : les parties de ce fichier sont déjà ici.
    [one] Une partie ajoutée ou mise à jour, sur { $of } dans le fichier.
   *[other] { $games } parties ajoutées ou mises à jour, sur { $of } dans le fichier.
}
device-working = Lecture des parties
device-remove-text = À moins de l’avoir exportée, vous perdrez cette partie pour de bon.

## Building the offline app

site-step-fetching = Téléchargement de Pyodide et de NumPy…
site-step-compiling = Compilation de la recherche en WebAssembly…
site-step-preparing = Préparation de Python…
site-done = L’application est dans { $folder }. Déposez ce dossier chez n’importe quel hébergeur de fichiers en HTTPS.
site-no_numba = Il faut Numba pour construire l’application, et il n’est pas installé ici
site-missing = Il faut { $program } pour construire l’application, et il n’est pas dans le PATH
site-occupied = { $file } appartient à un autre site : choisissez un autre dossier
site-wrong_hash = Le fichier téléchargé pour { $package } n’est pas celui attendu : il n’a pas été utilisé
site-unfetched = Un téléchargement a échoué. Vérifiez la connexion, puis relancez la commande.
    { $output }
site-uncompiled = La recherche n’a pas pu être compilée en WebAssembly.
    { $output }
site-unprepared = Pyodide a échoué sous Node.js, dont il faut la version 18 ou une plus récente.
    { $output }

## Keeping it on a device

app-downloading = Téléchargement
app-starting = Démarrage…
app-cut = Le téléchargement s’est interrompu. Ce qui est arrivé est conservé, et il reprendra de là.
app-unkept = Ce navigateur ne peut pas conserver l’application : il faudra une connexion pour l’ouvrir. Le stockage est peut-être plein ou bloqué, ou l’adresse n’est pas en HTTPS.
app-update = Une nouvelle version est prête. Vos parties sont conservées.
app-busy = Pour mettre à jour, fermez d’abord les autres onglets où Écarté est ouvert.
app-reload = Mettre à jour
