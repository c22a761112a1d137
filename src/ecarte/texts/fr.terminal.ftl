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
