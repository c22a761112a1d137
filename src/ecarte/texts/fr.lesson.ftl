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
