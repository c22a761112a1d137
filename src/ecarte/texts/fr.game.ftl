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
    [you_abandoned] { told-win } : vous avez quitté la table.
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
