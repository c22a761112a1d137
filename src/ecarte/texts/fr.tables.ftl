## Clocks and rubbers

error-bad_clock = Le temps d’un coup va de 1 seconde à { $days } jours, et la réserve ne peut dépasser { $days } jours
error-bad_best_of = Une partie liée se joue en 1, 3, 5 ou 7 parties
error-out_of_time = Le temps imparti pour ce coup était écoulé
error-clock_decides = On ne réclame pas une partie qui laisse tant de temps par coup : elle prend fin quand un joueur a épuisé son temps
cli-timed_table = La partie { $game } se joue à la pendule, que seul un navigateur affiche
prompt-next-game = Appuyez sur Entrée pour la partie suivante.
