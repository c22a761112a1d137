## The clock and the rubber

terms-clock = Clock
terms-clock-none = None
terms-clock-brisk = Brisk
terms-clock-steady = Steady
terms-clock-relaxed = Relaxed
terms-clock-day = 1 day
terms-clock-days = 3 days
terms-span = { $unit ->
    [days] { $count ->
        [one] 1 day
       *[other] { $count } days
    }
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
terms-no-clock = No clock
terms-per-move = { $move } a move
terms-with-reserve = { terms-per-move }, { $reserve } in reserve
terms-clock-note = { $clock }. Whoever runs out of both loses the game.
terms-rubber = Games
terms-games = { $count ->
    [1] One
   *[other] Best of { $count }
}
terms-rubber-described = { $count ->
    [1] One game
   *[other] Best of { $count }
}
terms-rubber-note = The first to win { $count } games takes the rubber.
