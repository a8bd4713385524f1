"""Holds what people tapped and saw against the trail. Only `core` is trusted, for the rules."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import core
from core import Card, Queen
from tgbot.playground import Playground
from tgbot.playground.messages import Message, Toast
from tgbot.screens.labels import CARDS, MASCOTS

ENDS = "every game ends"
ONCE = "every accepted move is applied exactly once"
SECRET = "no hand is seen by the wrong person"
MATCHES = "every table matches its record"
NO_ERRORS = "no worker logs an error"
CHECKS = (ENDS, ONCE, SECRET, MATCHES, NO_ERRORS)
MOST_DETAILS = 10

_HAND_LINE = re.compile(r"(\S+) (?:My cards|Мои карты): (.*)")
_CARD_OF = {sign: card for card, sign in CARDS.items()}


class Press(NamedTuple):
    """What a `move` button's data says."""

    game_id: str
    step: int
    action: str
    argument: str

    @classmethod
    def of(cls, data):
        _, address, step, action, *argument = data.split(":")
        return cls(address[:6], int(step), action, "".join(argument))


class Sighting(NamedTuple):
    user: int
    game_id: str
    step: int
    mascot: str
    cards: str


@dataclass
class Evidence:
    figures: Counter = field(default_factory=Counter)
    failures: defaultdict = field(default_factory=lambda: defaultdict(list))
    taps: defaultdict = field(default_factory=lambda: defaultdict(list))
    """By game and step, each with its press."""
    sightings: set = field(default_factory=set)
    finished: set = field(default_factory=set)

    def fail(self, check, detail):
        self.failures[check].append(detail)
        if len(self.failures[check]) <= MOST_DETAILS:
            print(f"Not so that {check}: {detail}", flush=True)


@dataclass(kw_only=True, eq=False, repr=False)
class WatchedPlayground(Playground):
    """Notes each hand that reaches any phone, however briefly."""

    evidence: Evidence

    def show(self, account, sight):
        if not (line := _HAND_LINE.search(sight.text)):
            return
        button = sight.button("move") if isinstance(sight, Message) else None
        if button is None or not (sight.ephemeral or sight.chat_id > 0):
            self.evidence.fail(SECRET, f"{account.id} saw cards outside a hand: {sight.text!r}")
        else:
            self.evidence.sightings.add(Sighting(account.id, *Press.of(button.data)[:2], *line.groups()))


def audit(evidence, trail):
    for game_id in evidence.finished:
        if game_id not in trail or not trail[game_id][-1].state.winners:
            evidence.fail(ENDS, f"{game_id} showed a result, but nobody has won")
    for changes in trail.values():
        _audit_moves(evidence, changes)
    for (game_id, step), taps in evidence.taps.items():
        if _accepted(taps) and not any(change.step == step for change in trail.get(game_id, ())):
            evidence.fail(ONCE, f"{game_id} accepted a tap for step {step}, which never was")
    for sighting in evidence.sightings:
        if not _is_own_hand(sighting, trail.get(sighting.game_id, ())):
            evidence.fail(SECRET, f"{sighting} is not that person's hand")
    evidence.figures["hands checked"] = len(evidence.sightings)


def _audit_moves(evidence, changes):
    if [change.from_step for change in changes] != [-1, *(change.step for change in changes[:-1])]:
        steps = [(change.from_step, change.step) for change in changes]
        evidence.fail(ONCE, f"{changes[0].game_id} forks or goes back: {steps}")
        return
    evidence.figures["moves"] += changes[-1].step
    for before, after in zip(changes, [*changes[1:], None], strict=True):
        if fault := _fault_in(before, after, evidence.taps.get((before.game_id, before.step), ())):
            evidence.fail(ONCE, f"{before.game_id} at step {before.step}: {fault}")


def _fault_in(before, after, taps):
    state = before.state
    if state.winners:
        return "the game went on after its end" if after else None
    moves = {tap: move for tap, press in taps if (move := _move_of(press, state))}
    accepted = [tap for tap in _accepted(taps) if tap in moves]
    if len(accepted) > 1:
        return f"{len(accepted)} taps were accepted"
    if after is None:
        return "an accepted move was not applied" if accepted else None
    seat, count = after.seats[state.to_move], after.step - before.step
    if seat.level and not accepted:
        return None if _leads_to(state, after, count) else "the computers' moves do not lead there"
    # If the answer was lost, any of the player's taps may be the one that counted.
    own = [moves[tap] for tap in accepted or moves if tap.person.id == seat.user]
    if not any(_makes(state, move, count) == after.state for move in own):
        return f"the game changed, but not by {own or 'a tap of its player'}"
    return None


def _accepted(taps):
    """A refusal always has words."""
    return [tap for tap, _ in taps if tap.toast == Toast()]


def _move_of(press, state):
    """None for a step through a menu."""
    hand = core.view(state, state.to_move).hand
    match press.action:
        case "card" if isinstance(state.pending, core.Attack):
            return core.Defend()
        case "card":
            card = hand[int(press.argument)]
            plays = {Card.KING: core.PlayKing(), Card.JESTER: core.PlayJester()}
            return core.Discard((card,)) if card.number else plays.get(card)
        case "drop":
            return core.Discard(tuple(hand[int(place)] for place in press.argument))
        case "wake":
            return core.Wake(int(press.argument))
        case "knight":
            return core.PlayKnight(Queen(press.argument))
        case "potion":
            return core.PlayPotion(Queen(press.argument))
    return {"defend": core.Defend(), "allow": core.Allow()}.get(press.action)


def _makes(state, move, count):
    """The state after a person's move, and after the bot's answer for a target who has no defence."""
    if move not in core.legal_moves(state) or count > 2:
        return None
    state = core.apply(state, move)[0]
    if count == 2:
        return core.apply(state, core.Allow())[0] if _is_helpless(state) else None
    return state


def _leads_to(state, after, count):
    """Whether exactly `count` legal moves, none of them a person's choice, give that state."""
    goal = after.state
    if count <= 0 or state.winners:
        return count == 0 and state == goal
    if state.shuffles == goal.shuffles and not Counter(state.discards) <= Counter(goal.discards):
        return False
    if not after.seats[state.to_move].level and not _is_helpless(state):
        return False
    return any(_leads_to(core.apply(state, move)[0], after, count - 1) for move in core.legal_moves(state))


def _is_helpless(state):
    return list(core.legal_moves(state)) == [core.Allow()]


def _is_own_hand(sighting, changes):
    signs = (name.split()[0] for name in sighting.cards.split(", "))
    cards = sorted(_CARD_OF.get(sign) or Card(sign) for sign in signs)
    return any(
        (seat.user, MASCOTS[seat.mascot], sorted(hand)) == (sighting.user, sighting.mascot, cards)
        for change in changes
        if change.step == sighting.step
        for seat, hand in zip(change.seats, change.state.hands, strict=True)
    )
