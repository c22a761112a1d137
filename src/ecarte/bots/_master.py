from ecarte._dealing import derive_seed
from ecarte.bots._expert import ExpertBot
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.engine import bridge, network
from ecarte.engine.improve import best_move, shortlist
from ecarte.engine.search import Search


class MasterBot:
    """`expert`, overruled where search shows a better move."""

    CANDIDATES = 6
    WORK = 120_000
    DOUBT = 0.02
    """Keeps every hand possible when the opponent plays unlike the network."""
    MARGIN = 1.0

    def __init__(self, seed: int, weights: network.Network | None = None) -> None:
        self._seed = seed
        self._network = weights or network.shipped()
        self._expert = ExpertBot(seed, self._network)

    def choose(self, view: View) -> Action:
        instinct = self._expert.choose(view)
        if len(view.legal_actions) == 1:
            return instinct
        state = bridge.state_of(view)
        moves, scores = network.scores(self._network, state)
        candidates = shortlist(moves, scores.tolist(), bridge.move_of(instinct), self.CANDIDATES)
        search = Search(view, self._network, derive_seed(self._seed, state), self.DOUBT)
        return bridge.action_of(best_move(search, candidates, self.WORK, self.MARGIN))
