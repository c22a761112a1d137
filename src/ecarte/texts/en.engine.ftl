## The computer and the coach

level-stood-in-failed = Expert is playing for Master, whose search could not be loaded: { $cause }
error-no_numba = This needs Numba, which is not installed here (it has no build for Intel Macs). The computer still plays up to the expert level.
error-no_coach = The coach needs Numba, which is not installed here (it has no build for Intel Macs)
error-coach_failed = The search could not be loaded: { $cause }
error-no_drill = No '{ $kind }' drill was found under these rules
error-unknown_drill = { $kind } is not a drill: choose from { $kinds }
error-nothing_to_choose = There is nothing to choose: it is not this seat's turn
error-not_a_choice = '{ $action }' is not among the choices here
error-twice_in_hand = { $card } is in the hand twice
error-not_five_cards = A hand has five cards, not { $count }
error-turn_up_in_hand = { $card } cannot be both in the hand and turned up
error-unknown_bot = There is no bot called { $name }: choose { $names }, or give your own as package.module:Class
error-bot_is_a_file = Cannot load { $name }: name the module as you would import it, with dots for slashes and without .py
error-bot_not_here = Cannot load { $name }: No module named '{ $module }' is installed or in the current folder. Save the bot there as my_bot.py, and name it as my_bot:Class.
error-bot_not_loaded = Cannot load { $name }: { $cause }
error-missing_extra = This needs ecarte's '{ $extra }' extra ({ $cause }). Add it to this installation with: { $command }
error-weights_unreadable = Cannot read weights from { $path }: { $cause }
error-weights_unfit = The weights in { $path } were trained for another release's networks

## The arena

arena-games = Games
arena-result =
    { $first } won { $wins } of { $games } games against { $second }: { $rate } (95% interval { $low } to { $high }).
    Pairs: { $won } won, { $split } split, { $lost } lost. Rules: { $rules }. Seed: { $seed }.
arena-stronger = { $name } is the stronger.
arena-level = This match cannot tell them apart. Four times the games halves the interval.
arena-raised = raised { $cause }
arena-illegal = chose { $action }, which is not allowed: { $cause }
arena-killed = killed the process that it ran in
error-bot_fault = { $report }
arena-fault =
    { $name } { $offence }
    It was player { $player }, built with seed={ $seed }, in game { $game } of the match with seed { $match }.
    { $evidence }
error-odd_games = Games are played in pairs: give an even number from 2 up, not { $games }
error-too_many_games = A match has at most { $most } games
error-no_workers = A match needs at least 1 worker, not { $workers }
error-workers_and_cluster = A cluster brings its own workers: give workers or a cluster, not both
error-not_a_bot_class = A match builds each bot afresh for every game: give its name or its class, not an object of type { $type }
error-bot_not_portable = A bot's class uses something that cannot be sent to another process: put the class in a module, and give it as package.module:Class
error-worker_died = A worker died while it was loading the bots
error-cluster_address = { $address } is not a Dask scheduler's address, such as tcp://10.0.0.5:8786
error-cluster_silent = No Dask scheduler answers at { $address }: { $cause }
error-cluster_empty = The cluster at { $address } has had no workers for { $seconds } s
error-cluster_lost = Lost touch with the Dask scheduler at { $address }
error-cluster_release = A worker has ecarte { $theirs } and this machine has { $ours }: their bots may play differently, so install the same release everywhere
error-cluster_worker = On a worker of the cluster: { $cause }

## Training

train-deals = Deals
train-starting = Starting. Compiling comes first, and can take a minute.
train-resuming = Resuming after { $deals } deals. Compiling comes first, and can take a minute.
train-saved = Saved after { $deals } deals. Run the same command to go on.
train-done = Trained on { $deals } deals. Weights: { $path }
train-done-already = Already trained on { $deals } deals: { $path }
error-checkpoint_damaged = Cannot resume from { $path }: it is damaged, or is not a checkpoint. Train in a new folder.
error-checkpoint_unfit = Cannot resume from { $path }: its networks have another shape. Train in a new folder.
error-first_stage_short = The run in { $path } ended its first stage after { $first } deals, too few for { $deals } in all. Train in a new folder.
