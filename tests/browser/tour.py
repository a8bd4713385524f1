"""A walk past every screen of the real bot, on the first phone of the playground's page."""

from itertools import count

from core import Rule
from tests.support.players import PATIENCE, Player, action
from tests.support.positions import play, position
from tgbot.screens.rules import PAGES

LONG_NAMES = {
    "en": ("Wilhelmina-Maude", "Maximilian-James", "Grandma Margaret", "Christopher Owen"),
    "ru": ("Александра-Мария", "Максим Шаповалов", "Бабушка Людмила", "Машенька Младшая"),
}
PAIR = ("cat rose", "moon heart")
CROWD = ("starfish ladybug moon", "heart cake rainbow", "cat sunflower", "peacock", "pancake")


def crowd(hand, *, seat=0, rules=()):
    """Five seats late in a game, of which `seat` holds `hand` and is to move."""
    hands = [hand if each == seat else "" for each in range(len(CROWD))]
    return position(*hands, awake=CROWD, beds="dog", rules=rules, turn=seat)


def after_a_round(state):
    """Everyone else has discarded a card, so the story is at its usual length."""
    start = state.to_move
    for _ in state.hands:
        state = play(state, f"discard {state.hands[state.to_move][-1]}")
    assert state.to_move == start
    return state


def lit(message):
    return next((button for button in message.buttons if button.style == "success"), None)


class Tour:
    """Awaits `look(name, message)` at each stop."""

    def __init__(self, home, language, look):
        family = home.playground.family(language)
        self.home, self.look, self.names = home, look, LONG_NAMES[language]
        self.group, (self.mum, self.dad, self.granny) = family.group, family.people
        self.place = self.cards = self.mum.private

    async def walk(self):
        await self.alone()
        await self.lesson()
        self.place = self.cards = self.group
        await self.stop("greeting", "new")
        await self.two_seats()
        await self.lobby_of_five()
        await self.five_seats()
        await self.pages()
        await self.open_hands()
        self.place = self.cards = self.mum.private
        await self.say("/start", "new:all", "start-with-a-child")

    async def two_seats(self):
        await self.say("/play", "deal", "lobby-of-one")
        await self.home.press(self.dad, self.group, "join")
        await self.stop("lobby-of-two", "deal")
        await self.tap("deal", "table-dealt", then="hand")
        await Player(self.mum, self.group).open_hand()
        await self.hand_in(position("king 3 1 4 knight", "", awake=PAIR, beds="peacock"), "hand")
        await self.step("⚔️", "hand-knight-menu")
        await self.step("back")
        await self.step("trash", "hand-trash-menu")
        await self.step("back")
        await self.step("👑", "hand-beds")
        await self.stop("table-beds", "hand")
        await self.step("wake", "hand-waiting")
        await self.stop("table", "hand")
        await self.stop("table-kept-waiting", "auto")
        for attack in ("knight", "potion"):
            state = position("dragon wand 2 2 jester", "knight potion", awake=PAIR, turn=1)
            await self.hand_in(play(state, f"{attack} cat"), f"hand-against-{attack}")
        await self.tap("pause", "table-paused", then="hand")
        await self.say("/stop", "stop", "stop-question")
        await self.win(position("king", "", awake=("cat heart moon", "cake"), beds="peacock"), "result")

    async def lobby_of_five(self):
        for person, name in zip((self.mum, self.dad, self.granny), self.names, strict=False):
            person.name = name
        await self.say("/play", "deal")
        for person in (self.dad, self.granny):
            await self.home.press(person, self.group, "join")
        await self.tap("child", "lobby-child")
        await self.mum.tap(await self.stop(None, "kid"), "kid")
        question = await self.mum.until(lambda: next((m for m in self.group.messages if m.force_reply), None))
        self.mum.say(self.group, self.names[-1], reply_to=question)
        await self.mum.wait_for(self.group, "deal", text=self.names[-1])
        await self.tap("sums")
        await self.tap("secret", "lobby-child-changed")
        await self.tap("🗑", "lobby-forget-child", then="kid")
        await self.tap("⬅️")
        await self.tap("👌")
        await self.tap("bot", "lobby-of-five", then="deal")
        await self.tap("deal", then="hand")

    async def five_seats(self):
        await Player(self.mum, self.group).open_hand()
        await self.hand_in(after_a_round(crowd("1 2 3 potion", seat=3)), "curtain")
        await self.stop("table-of-five", "hand")
        await self.step("peek", "hand-own-sums")
        await self.step("tick")
        await self.step("tick", "hand-ticked")
        await self.step("back")
        await self.step("🧪", "hand-potion-menu")
        await self.step("back")
        await self.home.press(self.granny, self.group, "leave")
        await self.stop("table-vacant-seat", "join")
        await self.home.press(self.granny, self.group, "join")

        self.cards = self.mum.private
        self.mum.follow((await self.mum.tap(await self.stop(None, "dm"), "dm")).url)
        await self.hand_in(after_a_round(crowd("king 3 1 4")), None)
        await self.unveil()
        await self.look("cards-in-private", self.hand())
        await self.mum.tap(self.hand(), "dm")
        self.cards = self.group
        await Player(self.mum, self.group).open_hand()
        await self.win(crowd("king"), "result-of-five")

    async def pages(self):
        await self.say("/stats", "stats", "stats")
        await self.say("/rules", "rules", "rules-goal")
        for number, page in enumerate(PAGES[1:], start=2):
            await self.tap(f"rules:{number}", f"rules-{page}", then="rules")
        await self.say("/language", "lang:en:page", "language")
        await self.say("/learn", "🎓", "lesson-invitation")
        await self.say("/forget", "forget", "forget")
        await self.say("/help", "", "help", text="/forget")
        await self.say("/privacy", "", "privacy", text="🔒")
        await self.say("/settings", "set", "settings")
        await self.tap("set:preset:little_ones", "settings-little-ones", then="set:pace")
        await self.tap("set:preset:classic")
        await self.tap("set:pace", "settings-changed", then="set:pace")
        await self.tap("set:open_hands")
        await self.tap("set:page:rules", "settings-rules", then="set:page:main")

    async def open_hands(self):
        await self.tap("again", "lobby-open-hands", then="deal")
        await self.tap("deal", then="hand")
        await Player(self.mum, self.group).open_hand()
        rules = (Rule.BOTH_SIDES, Rule.PRODUCTS, Rule.RUNS, Rule.DELUXE)
        await self.hand_in(crowd("6 7 8 9 10", rules=rules), "open-hand")
        await self.stop("open-table", "hand")
        await self.hand_in(crowd("1 2 3 4 10", rules=rules), "open-hand-many-sums")
        await self.hand_in(play(crowd("king", rules=rules), "king"), "open-hand-sixteen-beds")

    async def lesson(self):
        await self.say("/learn", "move")
        for number in count(1):
            message = await self.mum.until(self.lit_or_won)
            await self.look(f"lesson-{number}", message)
            if not lit(message):
                return
            await self.home.press(self.mum, self.place, lit(message).data)

    def lit_or_won(self):
        message = self.mum.sees(self.place)[-1]
        return message if lit(message) or message.button("new") else None

    async def alone(self):
        await self.say("/start", "learn", "start")
        await self.tap("new:me", "solo-lobby", then="deal")
        await self.tap("deal", then="move")
        await self.hand_in(after_a_round(position("king 3 1 4", "", awake=PAIR, beds="peacock")), "solo")
        await self.step("👑", "solo-beds")
        await self.say("/start", "show", "start-in-a-game")
        await self.tap("show", then="move")
        await self.win(position("king", "", awake=("cat heart moon", "cake"), beds="peacock"), "solo-result")
        await self.tap("new:me", then="deal")
        for _ in range(3):
            await self.tap("bot")
        await self.tap("deal", then="move")
        await self.hand_in(after_a_round(crowd("king 3 1 4")), "solo-of-five")
        await self.step("👑", "solo-beds-of-five")
        await self.say("/stop", "stop")
        await self.tap("stop", "stopped", then="new:me")

    async def stop(self, name, button, text=""):
        await self.mum.wait_for(self.place, button, text=text, within=PATIENCE)
        await self.settled()
        message = self.mum.find(self.place, button, text=text)
        if name:
            await self.look(name, message)
        return message

    async def settled(self):
        if await self.home.table(self.place):
            await self.home.painted(self.place)

    async def say(self, command, button, name=None, text=""):
        said = self.mum.say(self.place, command)
        await self.mum.until(
            lambda: (found := self.mum.find(self.place, button, text=text)) and found.serial > said.serial
        )
        await self.stop(name, button, text)

    async def tap(self, button, name=None, then=None):
        await self.home.press(self.mum, self.place, button)
        await self.stop(name, then or "")

    def hand(self):
        return Player(self.mum, self.place, cards=self.cards).hand()

    async def hand_in(self, state, name):
        await self.home.arrange(self.place, state)
        if name:
            await self.look(name, self.hand())

    async def step(self, wanted, name=None):
        """Tap the hand's first button with this label or action."""
        hand = self.hand()
        await self.mum.tap(hand, next(each for each in hand.buttons if wanted in (each.text, action(each))))
        await self.mum.until(lambda: self.hand() != hand)
        await self.settled()
        if name:
            await self.look(name, self.hand())

    async def unveil(self):
        if any(action(button) == "peek" for button in self.hand().buttons):
            await self.step("peek")

    async def win(self, state, name):
        """In `state`, the first seat wins by waking the queen of bed 1."""
        await self.hand_in(play(state, "king"), None)
        await self.unveil()
        await self.step("wake")
        await self.stop(name, "again")
