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
