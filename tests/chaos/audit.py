"""Holds what people tapped and saw against the trail. Only `core` is trusted, for the rules."""

from collections import Counter, defaultdict

import core
from core import Card, Queen
from tests.chaos.evidence import BY_THE_RULES, ENDS, ONCE, SECRET
from tests.chaos.secrecy import holders_of, is_own_hand
from tests.chaos.taps import Press, accepted

AROUND = 5
"""Seconds of history that a failure prints on each side."""
PLAYS = {
    Card.KING: core.PlayKing,
    Card.JESTER: core.PlayJester,
    Card.KNIGHT: core.PlayKnight,
    Card.POTION: core.PlayPotion,
}


def audit(evidence, trail, time_scale):
    for game_id in evidence.finished:
        if game_id not in trail.changes or not trail.changes[game_id][-1].state.is_over:
            evidence.fail(ENDS, f"{game_id} showed a result, but is not over")
    for game_id in trail.lost:
        evidence.fail(BY_THE_RULES, f"{game_id} was ended or erased before its end")
    _audit_taps(evidence, trail.changes, time_scale)
    for sighting, seen_at in evidence.sightings.items():
        changes = trail.changes.get(sighting.game_id, ())
        if not is_own_hand(sighting, seen_at, changes):
            held = [(seat.user, seat.mascot, change.step) for change, seat in holders_of(sighting, changes)]
            evidence.fail(SECRET, f"{sighting} is not that person's hand. Who held it, and when: {held}")
    evidence.figures["hands checked"] = len(evidence.sightings)


def _audit_taps(evidence, games, time_scale):
    presses, known = defaultdict(dict), set()
    for touches in evidence.touches.values():
        known |= accepted(touches, evidence.kills, time_scale)
        for touch in touches:
            if press := Press.of(touch.data):
                presses[press.game_id, press.step][touch.tap] = press
    for (game_id, step), taps in presses.items():
        if known & taps.keys() and not any(change.step == step for change in games.get(game_id, ())):
            evidence.fail(ONCE, f"{game_id} accepted a tap for step {step}, which never was")
    for changes in games.values():
        _audit_moves(evidence, changes, presses, known)


def _audit_moves(evidence, changes, presses, known):
    if [change.from_step for change in changes] != [-1, *(change.step for change in changes[:-1])]:
        steps = [(change.from_step, change.step) for change in changes]
        evidence.fail(ONCE, f"{changes[0].game_id} forks or goes back: {steps}")
        return
    evidence.figures["moves"] += changes[-1].step
    for before, after in zip(changes, [*changes[1:], None], strict=True):
        taps = {} if before.state.is_over else presses.get((before.game_id, before.step), {})
        moves = {tap: _moves_of(press, before) for tap, press in taps.items()}
        if before.state.candles == 1:
            moves = _at_the_last_candle(before.state, taps, moves)
        granted = {tap for tap in known & moves.keys() if moves[tap] and _is_final(taps[tap], before.state)}
        evidence.figures["moves known to be accepted"] += len(granted)
        if fault := _fault_in(before, after, moves, granted):
            history = _history(evidence, before, after)
            evidence.fail(ONCE, f"{before.game_id} at step {before.step}: {fault}\n{history}")


def _history(evidence, before, after):
    """The game's taps and the kills around a decision, in seconds from its start. No run can be repeated."""
    told = [(kill, "kill") for kill in evidence.kills] + ([(after.at, "the move")] if after else [])
    for user, touches in evidence.touches.items():
        for each in (touch for touch in touches if before.game_id in touch.data):
            answer = f"{each.tap.toast}, done by {each.done_at - before.at:.3f}"
            told.append(
                (each.sent_at, f"{user} {'resends' if each.is_resent else 'taps'} {each.data}: {answer}")
            )
    until = (after or before).at + AROUND
    return "\n".join(
        f"  {at - before.at:.3f} {what}" for at, what in sorted(told) if before.at - AROUND < at < until
    )


def _fault_in(before, after, moves, granted):
    state = before.state
    if state.is_over:
        return "the game went on after its end" if after else None
    if len(granted) > 1:
        return f"{len(granted)} taps were accepted"
    if after is None:
        return "an accepted move was not applied" if granted else None
    seat, count = after.seats[state.to_move], after.step - before.step
    if seat.level and not granted:
        return None if _leads_to(state, after, count) else "the computers' moves do not lead there"
    # If no answer tells, any of the player's taps may be the one that counted.
    own = [move for tap in granted or moves if tap.person.id == seat.user for move in moves[tap]]
    if not any(_makes(state, move, count) == after.state for move in own):
        return f"the game changed, but not by {own or 'a tap of its player'}"
    return None


def _moves_of(press, change):
    """The moves that a tap can have made. A step through a menu makes none."""
    state = change.state
    hand, legal = core.view(state, state.to_move).hand, core.legal_moves(state)
    match press.action:
        case "card" if isinstance(state.pending, core.Attack):
            return [core.Defend()]
        case "card":
            card = hand[int(press.argument)]
            found = [move for move in legal if isinstance(move, PLAYS.get(card, ()))]
            return [core.Discard((card,))] if card.number else found if len(found) == 1 else []
        case "drop":
            move = core.Discard(tuple(hand[int(place)] for place in press.argument))
            is_asked = change.seats[state.to_move].adding in ("total", "missing") and _is_sum(move)
            return [move] if move in legal and not is_asked else []
        case "answer":
            sums = (move for move in legal if isinstance(move, core.Discard) and _is_sum(move))
            return [move for move in sums if press.argument in move.cards]
        case "wake":
            return [core.Wake(int(press.argument))]
        case "knight" | "potion":
            return [PLAYS[Card(press.action)](Queen(press.argument))]
        case "allow":
            return [core.Allow()] if press.argument or core.Defend() not in legal else []
    return [core.Defend()] if press.action == "defend" else []


def _at_the_last_candle(state, taps, moves):
    """Where another move would save the candle, a swap only asks. A yes makes one of those asked about."""
    wasteful = [move for move in core.legal_moves(state) if _puts_out_a_candle(move)]
    if len(wasteful) == len(core.legal_moves(state)):
        return moves
    asked = [move for made in moves.values() for move in made if move in wasteful]
    return {
        tap: asked if taps[tap].action == "allow" else [move for move in made if move not in wasteful]
        for tap, made in moves.items()
    }


def _puts_out_a_candle(move):
    return isinstance(move, core.Discard) and len(move.cards) <= 2


def _is_final(press, state):
    """An answer may be wrong, and the second yes to giving up a queen counts only on its own page."""
    return press.action != "answer" and not (
        press.action == "allow" and core.Defend() in core.legal_moves(state)
    )


def _is_sum(move):
    *addends, total = sorted(card.number or 0 for card in move.cards)
    return len(addends) > 1 and sum(addends) == total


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
    if count <= 0 or state.is_over:
        return count == 0 and state == goal
    if state.shuffles == goal.shuffles and not Counter(state.discards) <= Counter(goal.discards):
        return False
    if not after.seats[state.to_move].level and not _is_helpless(state):
        return False
    return any(_leads_to(core.apply(state, move)[0], after, count - 1) for move in core.legal_moves(state))


def _is_helpless(state):
    return list(core.legal_moves(state)) == [core.Allow()]
