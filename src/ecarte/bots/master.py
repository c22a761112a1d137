from ecarte.bots.expert import ExpertBot
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.dealing import derive_seed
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
    SECOND_LOOK_WORK = 40_000
    """Checks that an overruling also pays if his moves so far told little about his hand."""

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
        own, seed = bridge.move_of(instinct), derive_seed(self._seed, state)
        candidates = shortlist(moves, scores.tolist(), own, self.CANDIDATES)
        search = Search(view, self._network, seed, self.DOUBT)
        best = best_move(search, candidates, self.WORK, self.MARGIN)
        if best != own and self.SECOND_LOOK_WORK:
            # A gain that rests on reading the network's own habits is a loss against anyone else.
            search = Search(view, self._network, derive_seed(seed, "again"), doubt=1.0)
            best = best_move(search, [own, best], self.SECOND_LOOK_WORK, margin=0.0)
        return bridge.action_of(best)
