from ecarte.bots.expert import ExpertBot
from ecarte.core import Action, View
from ecarte.engine import Network, Plan, analyse, ranked

_PLAN = Plan(doubt=0.02, race_work=120_000, second_look_work=40_000)


class MasterBot(ExpertBot):
    """`expert`, overruled where search shows a better move."""

    def __init__(self, seed: int, weights: Network | None = None, plan: Plan = _PLAN) -> None:
        super().__init__(seed, weights)
        self.plan = plan

    def decide(self, view: View) -> Action:
        instinct = super().decide(view)
        if len(view.legal_actions) == 1:
            return instinct
        others = [action for action in ranked(view, self._weights) if action != instinct]
        among = [instinct, *others]
        return analyse(view, self.plan, self._seed, among=among, weights=self._weights).best.action
