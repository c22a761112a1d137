"""A bot of your own. From its folder, rate it with: ecarte arena my_bot:TrumpCounter random"""

from ecarte import Action, View


class TrumpCounter:
    """Plays on two trumps, and otherwise exchanges everything but trumps and kings."""

    def __init__(self, seed: int) -> None:
        """Take any random choice from `random.Random(seed)`, so that a match repeats."""

    def choose(self, view: View) -> Action:
        trumps = [card for card in view.hand if card.suit is view.turn_up.suit]
        keep = {*trumps, *(card for card in view.hand if card.rank.letter == "K")}
        content = len(trumps) >= 2 or len(keep) == 5

        def merit(action: Action) -> float:
            match action.kind:
                case "announce":
                    return 100
                case "stand" | "refuse":
                    return 1 if content else -1
                case "discard":
                    return sum(-1 if card in keep else 1 for card in action.cards)
                case "play":  # Lead high and answer low: the rules make it win when it can.
                    return action.cards[0].rank * (-1 if view.lead else 1)
            return 0

        return max(view.legal_actions, key=merit)
