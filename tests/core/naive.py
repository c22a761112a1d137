"""The rules said a second time, on plain strings, sharing no code with the core."""

from itertools import combinations


def strength(card):
    return "789TAJQK".index(card[0])


class NaiveGame:
    def __init__(self, rules, dealer):
        self.rules, self.dealer, self.scores = rules, dealer, [0, 0]
        self.turn = self.winner = None

    def deal(self, pack):
        self.elder = 1 - self.dealer
        self.hands = {self.elder: set(pack[:5]), self.dealer: set(pack[5:10])}
        self.trumps, self.stock = pack[10][1], list(pack[11:])
        self.talk, self.table, self.won = [], [], [0, 0]
        self.playing = self.announced = self.owed = False
        self.turn = self.elder
        if pack[10][0] in ("K" if self.rules.turn_up_scores == "king" else "KQJT987"):
            self.owed = self.rules.declare_turn_up
            self.score(self.dealer, 0 if self.owed else 1)

    def score(self, seat, points):
        self.scores[seat] += points
        if self.scores[seat] >= self.rules.target:
            self.winner, self.turn, self.owed = seat, None, False

    def legal(self):
        """Each action as a word and a set of cards."""
        if self.turn is None:
            return set()
        declaring = {("declare", frozenset())} if self.owed and self.turn == self.dealer else set()
        return declaring | (self.usual() if sum(self.won) < 5 else {("waive", frozenset())})

    def usual(self):
        hand = self.hands[self.turn]
        if self.playing:
            plays = {("play", frozenset([card])) for card in hand if self.may_play(card, hand)}
            if len(hand) == 5 and "K" + self.trumps in hand and not self.announced:
                plays.add(("announce", frozenset()))
            return plays
        step = len(self.talk) % 4
        if step < 2:
            words = ("accept", "refuse") if step else ("propose", "stand")
            return {(word, frozenset()) for word in words}
        sizes = [n for n in range(6) if n <= len(self.stock) and (n or step == 3)]
        return {("discard", frozenset(some)) for n in sizes for some in combinations(hand, n)}

    def may_play(self, card, hand):
        if not self.table:
            return True
        led = self.table[0]
        if any(held[1] == led[1] and strength(held) > strength(led) for held in hand):
            return card[1] == led[1] and strength(card) > strength(led)
        if any(held[1] == led[1] for held in hand):
            return card[1] == led[1]
        if self.rules.must_trump and any(held[1] == self.trumps for held in hand):
            return card[1] == self.trumps
        return True

    def apply(self, word, cards):
        seat = self.turn
        self.hands[seat] -= cards
        if word in ("declare", "waive"):
            self.owed = False
            self.score(self.dealer, int(word == "declare"))
            self.pass_the_deal()
        elif word == "announce":
            self.announced = True
            self.score(seat, 1)
        elif word == "play":
            self.play(seat, *cards)
        else:
            self.talk.append(word)
            for _ in cards:
                self.hands[seat].add(self.stock.pop(0))
            self.playing = word in ("stand", "refuse") or not self.stock
            self.turn = self.elder if self.playing else 1 - seat

    def play(self, seat, card):
        self.table.append(card)
        self.turn = 1 - seat
        if len(self.table) == 1:
            if card == "K" + self.trumps and self.won == [0, 0] and not self.announced:
                self.score(seat, 1)
            return
        led, self.table = self.table[0], []
        best = max(led, card, key=lambda c: (c[1] == self.trumps, c[1] == led[1], strength(c)))
        self.turn = seat if best == card else 1 - seat
        self.won[self.turn] += 1
        if sum(self.won) == 5:
            self.settle()

    def settle(self):
        taker = self.won.index(max(self.won))
        role = "dealer" if taker == self.dealer else "non_dealer"
        doubled = (self.talk == ["stand"] and role == "dealer") or (
            self.talk == ["propose", "refuse"] and role == self.rules.refusal_doubles
        )
        self.turn = self.dealer
        self.score(taker, 2 if doubled or max(self.won) == 5 else 1)
        self.pass_the_deal()

    def pass_the_deal(self):
        if sum(self.won) == 5 and not self.owed:
            self.turn, self.dealer = None, self.elder
