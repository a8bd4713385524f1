"""From any screen that can be reached, no single tap by anyone ends a dealt game or erases anything.

A family stumbles about at random. Wherever it gets to, everyone tries every button that any message has or
once had, and the world is put back after each try. A yes counts only on the message of a question that its
tapper has opened, and only until they play on.
"""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from tests.support.offline import ANONYMOUS, DAD, GRAN, GROUP, GUEST, MUM, PEOPLE, Offline, Shown
from tgbot.handlers import questions as question_messages
from tgbot.handlers import taps
from tgbot.screens import buttons, callback_data
from tgbot.screens.screen import Screen
from tgbot.storage.ledger import opening
from tgbot.table import children, questions
from tgbot.table.model import Phase, Question

STEPS = 60
COMMANDS = ("play", "play", "start", "stop", "stop", "learn", "forget", "table", "settings")
ENDINGS = (buttons.AnswerStop, buttons.Forget, buttons.EditChild, buttons.AnswerSeat)


class Slip(AssertionError):
    pass


def first_release(table):
    """Its buttons that ended or erased at once, as they still stand in chats."""
    game = f"{table.game_id}.{table.topic}".removesuffix(".0")
    found = [f"leave:{game}", f"stop:{game}:1", f"again:{game}", "new:me", "new:all", "new:1", "learn:start"]
    return found + [f"kid:{game}:{seat.id}:erase" for seat in table.seats]


def belongings(bot):
    found = games(bot, Phase.PLAYING)
    for person in bot.people():
        found |= {("child", person.user, child.id, child.name) for child in person.children}
        found |= {("person", person.user), *(("queen", person.user, queen) for queen in person.album)}
    for family in bot.families():
        found |= {("played", family.chat, f.user, f.child, n) for f in family.fame for n in range(f.games)}
        found.add(("chat", family.chat))
    return found


def games(bot, phase):
    """Whose each seat of each game is, be they present or not."""
    tables = [table for table in bot.tables() if table.phase is phase]
    return {("game", table.game_id, seat.id, seat.user) for table in tables for seat in table.seats}


def subject(data):
    """What this button answers, if it stands under a question that can end or erase."""
    match callback_data.parse(data):
        case buttons.AnswerStop(game=game):
            return "stop", game.game_id
        case buttons.AnswerSeat(game=game):
            return "seat", game.game_id
        case buttons.Forget(asker=asker):
            return "forget", asker
        case buttons.EditChild(what="erase", game=game, seat=seat):
            return "child", game.game_id, seat
    return None


def is_yes(data):
    command = callback_data.parse(data)
    return getattr(command, "yes", True) and getattr(command, "whose", "") != "no"


class Walk:
    def __init__(self, seed):
        self.bot, self.luck = Offline(), Random(seed)
        self.asked = set()
        """Who has opened which question, on which message, and has neither answered nor played on."""
        self.history = {}
        """The newest buttons that the tables' messages have had."""
        self.tried, self.seen = set(), Counter()

    async def run(self):
        await self.begin()
        for _ in range(STEPS):
            await self.try_everything()
            await self.stumble()

    async def begin(self):
        """So that there is something to lose: children, a result, and a game in each kind of chat."""
        bot = self.bot
        await bot.lobby(DAD, GRAN)
        await bot.add_child(DAD, GROUP)
        await self.try_everything()
        await bot.press(DAD, GROUP, "deal")
        await bot.play_out()
        await self.try_everything()
        await bot.press(DAD, GROUP, "again", "deal")
        await bot.deal_in_private()
        await bot.command(GRAN, GRAN, "learn")
        await self.leave_questions_behind()

    async def leave_questions_behind(self):
        """A player asks to stop and plays on, then asks again. An onlooker asks for a seat that is left."""
        bot, user = self.bot, self.bot.table().awaited.user
        await self.asking(user, bot.command(user, GROUP, "stop"))
        await self.tap(user, bot.hand(user), bot.hand(user).data("hint") or bot.hand(user).data("move"))
        await self.try_everything()
        await self.asking(user, bot.command(user, GROUP, "stop"))
        await bot.leave(GRAN if user == DAD else DAD)
        await bot.wait(300)
        await self.tap(GUEST, bot.main(), bot.main().data("join"))

    async def stumble(self):
        bot, luck, dice = self.bot, self.luck, self.luck.random()
        user = luck.choice((MUM, DAD, DAD, GRAN, GUEST))
        running = [table for table in bot.tables() if table.phase is Phase.PLAYING and not table.is_lesson]
        if dice < 0.03 and running:
            await bot.play_out(luck.choice(running).chat)
        elif dice < 0.1:
            await bot.wait(luck.choice((10, 500, 4000)))
        elif dice < 0.13:
            await self.asking(MUM, bot.command(ANONYMOUS, GROUP, "stop"))
        elif dice < 0.4:
            await self.asking(user, bot.command(user, luck.choice((GROUP, user)), luck.choice(COMMANDS)))
        else:
            # By verb, or the many cards would crowd out the rest. A yes is rare, or nothing would last.
            offered = [each for each in self.on_screen() if each[0].chat in (GROUP, user)]
            offered = [e for e in offered if not (subject(e[1]) and is_yes(e[1])) or luck.random() < 0.1]
            verb = luck.choice(sorted({data.partition(":")[0] for _, data in offered}) or [""])
            if choices := [each for each in offered if each[1].startswith(verb)]:
                await self.tap(user, *luck.choice(choices))

    async def tap(self, user, shown, data):
        command, before = callback_data.parse(data), self.bot.tables()
        if not data.startswith("forget"):  # That question is closed by taking its buttons away.
            self.asked.discard((user, subject(data), shown.id))
        await self.asking(user, self.bot.send(user, shown, data))
        if isinstance(command, buttons.Move | buttons.Hint) and self.bot.tables() != before:
            self.asked = {each for each in self.asked if each[:2] != (user, ("stop", command.game.game_id))}

    async def asking(self, user, deed):
        before = {(shown.id, data) for shown, data in self.on_screen()}
        await deed
        fresh = {(shown.id, data) for shown, data in self.on_screen()} - before
        self.asked |= {(user, subject(data), message) for message, data in fresh if subject(data)}

    def on_screen(self):
        messages = [*self.bot.everything(), *list(self.bot.pages.values())[-8:]]
        return [(shown, button.data) for shown in messages for button in shown.buttons]

    async def try_everything(self):
        bot = self.bot
        self.history |= {(shown.chat, data): shown for shown, data in self.on_screen()}
        self.history = dict(list(self.history.items())[-100:])
        offered = self.on_screen() + [(shown, data) for (_, data), shown in self.history.items()]
        for table in bot.tables():
            offered += [(Shown(table.chat, 3, Screen("")), data) for data in first_release(table)]

        saved, before, tables = bot.saved(), belongings(bot), {table.key: table for table in bot.tables()}
        for shown, data in offered:
            command = callback_data.parse(data)
            key = command.game.key(shown.chat) if hasattr(command, "game") else (shown.chat, 0)
            for user in PEOPLE if shown.chat == GROUP else [shown.chat]:
                case = self.case(user, shown, command, tables.get(key))
                if case not in self.tried:
                    self.tried.add(case)
                    await bot.send(user, shown, data)
                    if bot.records != saved[0]:
                        self.judge(user, shown, data, before - belongings(bot) - games(bot, Phase.WON))
                    bot.restore(saved)

    def case(self, user, shown, command, table):
        """Taps that are alike in all of this are tried once."""
        kind = (
            type(command),
            *(getattr(command, name, 0) for name in ("action", "what", "yes", "whose", "who")),
        )
        where = (
            shown.chat == GROUP,
            user == MUM,
            getattr(command, "asker", 0) in (0, user),
            getattr(command, "over", ""),
        )
        if table is None or (hasattr(command, "game") and command.game.game_id != table.game_id):
            return kind, where
        if target := table.seat(getattr(command, "seat", 0)):
            kind += (target.user == user, bool(target.child))
        state = table.phase, table.in_group, table.is_lesson, table.paused, table.is_resting
        seat = bool(table.seats_of(user)), table.awaited in table.seats_of(user)
        if not isinstance(command, (*ENDINGS, buttons.AnswerLeave, buttons.Leave, buttons.NewGame)):
            return kind, where[0], state, seat
        asked = frozenset((q.kind, q.user == user, not q.user, q.then) for q in table.questions)
        is_old = self.bot.ledger.now - table.used_at > 3600
        return (
            kind,
            where,
            state,
            seat[0],
            asked,
            is_old,
            self.bot.is_there(shown),
            (user, subject(command.data), shown.id) in self.asked,
            len(table.phones),
            table.lobby.editing and table.lobby.editing.page,
        )

    def judge(self, user, shown, data, lost):
        if not lost:
            return
        if not (is_yes(data) and (user, subject(data), shown.id) in self.asked):
            raise Slip(f"{data} by user {user} cost {sorted(map(str, lost))}")
        self.seen[subject(data)[0]] += 1


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(
        opening, "secrets", SimpleNamespace(randbits=Random(0).getrandbits, choice=Random(0).choice)
    )


async def test_no_single_tap_ends_a_game_or_erases_anything():
    walks = [Walk(seed) for seed in range(3)]
    for walk in walks:
        walk.tried = walks[0].tried
        await walk.run()

    untried = set(taps.HANDLERS) - {case[0][0] for case in walks[0].tried}
    assert not untried & {*ENDINGS, buttons.AnswerLeave, buttons.NewGame, buttons.Rematch, buttons.TakeSeat}
    assert len(untried) < len(taps.HANDLERS) / 3, untried
    assert {kind for walk in walks for kind in walk.seen} >= {"stop", "forget", "seat"}, "no yes ever counted"


@pytest.mark.parametrize(
    ("module", "name", "breakage"),
    [
        (questions, "answer", lambda table, asked, user, **_: Question("stop", user, 0)),
        (questions, "lapse", lambda table, user: None),
        (question_messages, "_may_show", lambda *_: True),
        (
            children,
            "confirm_forgetting",
            lambda table, parent, seat: table.seat(seat) and table.seat(seat).child,
        ),
    ],
    ids=[
        "a yes needs no question",
        "a question outlives a move",
        "an old message answers",
        "a child is erased unasked",
    ],
)
async def test_the_walk_finds_a_slip_that_is_put_in(monkeypatch, module, name, breakage):
    monkeypatch.setattr(module, name, breakage)

    with pytest.raises(Slip):
        await Walk(0).run()
