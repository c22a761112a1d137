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
reason-compared-again = ce choix { reason-fact } dans { $ours } des cas, contre { $theirs }.
reason-price = en contrepartie, { $reason }
reason-forced = il n’y a pas d’autre choix.
reason-equal = { $best } ou { $rival } revient au même dans toutes les donnes essayées.
reason-close = entre { $best } et { $rival }, la différence est trop faible pour trancher.
reason-scores_king = { $best } marque le point du roi, que { $rival } laisse perdre.
reason-declares = déclarer la retourne marque 1 point, et ne coûte rien.
reason-hides_king = { $best } tient le roi secret, ce qui vaut ici plus que son point.
reason-doubles_you = { $action } fait compter double vos trois levées.
reason-doubles_opponent = { $action } fait compter double trois levées de l’adversaire.
reason-opponent_king = l’adversaire a le roi d’atout dans { $ours } des cas.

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
review-queued = En attente du coach…
review-progress = Décisions pesées : { $done } sur { $total }
review-empty = Rien à analyser
review-empty-text = Aucune donne de cette partie n’a encore été jouée. Une donne en cours n’est jamais analysée.
review-measure = Mesure
review-more = D’où vient le résultat
review-about = Chaque chiffre est une chance de gagner la partie, jugée sur ce que le joueur pouvait savoir ; ± en donne l’erreur type. Une perte de { $inaccuracy } est une imprécision, de { $mistake } une erreur et de { $blunder } une gaffe, sauf si elle reste dans la marge d’erreur. Le hasard est tout ce que les décisions n’expliquent pas.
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
