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
report-fault = { $name }, vous aviez { $hand }. Il fallait { $best }.
report-graph = Chances de gagner, d’après ce que { $name } pouvait savoir
report-axis = donne
report-sign = { $mark ->
    [inaccuracy] i
    [mistake] E
   *[blunder] G
}
report-costliest = Ce qui a coûté le plus
report-instead = { $action } plutôt que { $best }
report-practise = Pour les travailler : { $program } drill --mistakes
report-name-yourself = Pour travailler vos erreurs, relancez l’analyse avec --player NOM.

## Le coach du terminal : exercices

cli-json_alone = --json ne va qu’avec --record
cli-not_offered = Ce n’est pas l’un de vos choix ici : tapez ? pour qu’ils soient expliqués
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
