"""What each reason's sentence claims, in either language, checked against the whole state and the engine."""

from core import Card, Discard, Reason, apply, legal_moves
from core.cards import DEFENCE
from core.discards import legal_discards
from core.moves import Allow, Defend, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import points_of
from core.tuples import without


class Advised:
    """A state and the hint that was given in it."""

    def __init__(self, state, given):
        self.state, self.given, self.move = state, given, given.move
        self.seat = state.to_move
        self.hand = state.hands[self.seat]
        self.thrown = self.move.cards if isinstance(self.move, Discard) else ()
        self.kept = without(self.hand, self.thrown)
        self.attack = {PlayKnight: Card.KNIGHT, PlayPotion: Card.POTION}.get(type(self.move))
        others = [hand for seat, hand in enumerate(state.hands) if seat != self.seat]
        self.unseen = set(state.deck).union(*others)

    def after(self, *moves):
        state = self.state
        for move in moves:
            state, _ = apply(state, move)
        return state

    def plays(self, kind):
        return isinstance(self.move, kind)

    def can(self, kind):
        return any(isinstance(move, kind) for move in legal_moves(self.state))

    def throws_numbers(self):
        return sum(1 for card in self.thrown if card.number)

    def throws_pictures(self):
        return len(self.thrown) - self.throws_numbers()

    def would_join(self, queen):
        return queen.rival not in self.state.awake[self.seat]

    def king_can_wake(self):
        return any(self.would_join(self.state.beds[bed - 1]) for bed in self.state.asleep)

    def king_would_lose(self):
        if len(self.state.asleep) > 1:
            return False
        winners = self.after(PlayKing(), Wake(self.state.asleep[0])).winners
        return bool(winners) and self.seat not in winners

    def king_is_passed_over(self):
        return self.can(PlayKing) and not self.plays(PlayKing)

    def king_waits(self):
        worth_playing = self.king_is_passed_over() and self.king_can_wake() and not self.king_would_lose()
        return worth_playing and Card.KING in self.kept

    def bed_is_known(self):
        bed, state = self.given.bed, self.state
        return bed in state.asleep and state.known_beds[bed - 1] is self.given.queen is state.beds[bed - 1]

    def attacks(self, kind=PlayKnight | PlayPotion, *, guarded=False):
        """The hint names the move's queen and her owner, who was or was not seen to get the defence."""
        queen, owner = self.given.queen, self.given.seat
        return (
            self.plays(kind)
            and self.move.queen is queen
            and queen in self.state.awake[owner]
            and (DEFENCE[self.attack] in self.state.clues[owner].shown) == guarded
        )

    def owner_allowed_the_last(self):
        clues = self.state.clues[self.given.seat]
        return (clues.allowed_knight_at if self.plays(PlayKnight) else clues.allowed_potion_at) is not None

    def owner_is_close(self):
        goal, queens = self.state.book.goal(self.state.players), self.state.awake[self.given.seat]
        return len(queens) + 1 == goal.queens or (goal.points and points_of(queens) + 10 >= goal.points)

    def kept_numbers_may_grow(self):
        def largest(cards):
            return max(len(discard.cards) for discard in legal_discards(cards, self.state.rules))

        numbers = [card for card in self.kept if card.number]
        draws = [card for card in self.unseen if card.number]
        return len(numbers) > 1 and any(largest([*numbers, card]) > largest(numbers) for card in draws)


FACTS = {
    Reason.KING: lambda a: a.plays(PlayKing) and a.king_can_wake() and not a.king_would_lose(),
    Reason.KING_FOR_CARD: lambda a: a.plays(PlayKing) and len(a.state.asleep) == 1 and not a.king_can_wake(),
    Reason.KNOWN_BED: lambda a: (
        a.move in (PlayKing(), Wake(a.given.bed)) and a.bed_is_known() and a.would_join(a.given.queen)
    ),
    Reason.NEW_BED: lambda a: a.move == Wake(a.given.bed) and a.state.known_beds[a.given.bed - 1] is None,
    Reason.LAST_BED: lambda a: a.move == Wake(a.given.bed) and a.state.asleep == (a.given.bed,),
    Reason.RIVAL_BED: lambda a: (
        a.move == Wake(a.given.bed) and a.bed_is_known() and a.after(a.move).asleep == a.state.asleep
    ),
    Reason.WINNING_STEAL: lambda a: a.attacks(PlayKnight) and a.after(a.move, Allow()).winners == (a.seat,),
    Reason.STEAL: lambda a: a.attacks(PlayKnight),
    Reason.SLEEP: lambda a: a.attacks(PlayPotion),
    Reason.SLEEP_THEN_WAKE: lambda a: (
        a.attacks(PlayPotion) and Card.KING in a.hand and a.would_join(a.given.queen)
    ),
    Reason.UNGUARDED: lambda a: a.attacks() and a.owner_allowed_the_last(),
    Reason.GUARDED: lambda a: a.attacks(guarded=True) and Defend() in legal_moves(a.after(a.move)),
    Reason.STOP_LEADER: lambda a: a.attacks() and a.owner_is_close(),
    Reason.DEFEND: lambda a: a.plays(Defend) and a.given.queen is a.state.pending.queen,
    Reason.NO_DEFENCE: lambda a: not a.can(Defend) and a.given.queen is a.state.pending.queen,
    Reason.JESTER: lambda a: a.plays(PlayJester),
    Reason.JESTER_RISKY: lambda a: a.thrown and a.can(PlayJester),
    Reason.KING_WOULD_LOSE: lambda a: a.king_is_passed_over() and a.king_would_lose(),
    Reason.KING_NO_USE: lambda a: (
        a.king_is_passed_over() and len(a.state.asleep) == 1 and not a.king_can_wake()
    ),
    Reason.KING_CAN_WAIT: lambda a: a.thrown and a.king_waits(),
    Reason.JESTER_FIRST: lambda a: a.plays(PlayJester) and a.king_waits(),
    Reason.STEAL_FIRST: lambda a: a.attacks(PlayKnight) and a.king_waits(),
    Reason.SLEEP_FIRST: lambda a: a.attacks(PlayPotion) and a.king_waits(),
    Reason.KNIGHT_CAN_WAIT: lambda a: a.throws_numbers() and a.can(PlayKnight),
    Reason.POTION_CAN_WAIT: lambda a: a.throws_numbers() and a.can(PlayPotion),
    Reason.MANY_CARDS: lambda a: a.throws_numbers() > 1,
    Reason.KEEP_NUMBERS: lambda a: a.throws_numbers() and a.kept_numbers_may_grow(),
    Reason.NEW_CARD: lambda a: a.throws_numbers() == 1,
    Reason.NO_KNIGHTS: lambda a: Card.DRAGON in a.thrown and Card.KNIGHT not in a.unseen,
    Reason.NO_POTIONS: lambda a: Card.WAND in a.thrown and Card.POTION not in a.unseen,
    Reason.NO_TARGET: lambda a: (
        (Card.KNIGHT in a.thrown and not a.can(PlayKnight))
        or (Card.POTION in a.thrown and not a.can(PlayPotion))
    ),
    Reason.SAVE_CANDLE: lambda a: a.throws_numbers() and a.after(a.move).candles == a.state.candles > 0,
    Reason.SPEND_CANDLE: lambda a: all(
        a.after(move).candles < a.state.candles for move in legal_moves(a.state)
    ),
    Reason.SPARE_PAIR: lambda a: a.throws_pictures() == 2,
    Reason.SPARE_CARD: lambda a: a.throws_pictures() == 1,
}

SPEAK_OF_A_KING = {reason for reason in Reason if "king" in reason or "first" in reason}
URGENT = {Reason.WINNING_STEAL, Reason.STOP_LEADER, Reason.SLEEP_THEN_WAKE, Reason.GUARDED}
SPEAK_OF_NUMBERS_ALONE = {Reason.MANY_CARDS, Reason.KEEP_NUMBERS, Reason.NEW_CARD}


def check(state, given):
    """The reason is true, and it does not pass in silence over a card that could have been played."""
    advised = Advised(state, given)
    assert FACTS[given.reason](advised), (given, state)
    is_idle_in_a_team = state.book.team and not advised.king_can_wake()
    if advised.king_is_passed_over() and Card.KING in advised.kept and not is_idle_in_a_team:
        assert given.reason in SPEAK_OF_A_KING | URGENT, (given, state)
    if advised.can(PlayKnight | PlayPotion | PlayJester):
        assert given.reason not in SPEAK_OF_NUMBERS_ALONE, (given, state)
