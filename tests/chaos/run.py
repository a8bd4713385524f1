"""One chaos run on one store: SQLite with a polling worker, or Redis with two behind a webhook."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from random import Random

from core import Level, Rule
from tests.chaos import storms
from tests.chaos.audit import audit
from tests.chaos.evidence import NO_ERRORS, Evidence
from tests.chaos.gifts import count_gifts
from tests.chaos.lobby import Seating
from tests.chaos.party import Party
from tests.chaos.sabotage import SABOTAGES
from tests.chaos.secrecy import WatchedPlayground, label_pictures
from tests.chaos.trail import keep_trail, read_trail
from tests.support.home import Home
from tests.support.redis_server import RedisServer
from tests.support.stores import opened_store
from tests.support.workers import Balancer, Worker
from tgbot.common.errors import StoreUnavailable
from tgbot.storage import formats
from tgbot.storage.store.base import ABSENT, Write
from tgbot.table.model import Adding, Child, Family, Pace, Person, Settings, Stage

STORES = ("sqlite", "redis")
NAMES = ("Anna", "Boris", "Clara", "Denis")
RULES = (
    (),
    (Rule.DELUXE,),
    (Rule.TOGETHER,),
    (Rule.PEACEFUL,),
    (Rule.PEACEFUL, Rule.RUNS),
    (Rule.PEACEFUL, Rule.DELUXE),
)
KINDS = ("solo", "group", "forum", "solo", "group", "supergroup")
STEPS = (Adding.TOTAL, Adding.MISSING, Adding.ALONE)
ALL_DAY = 0.2
STAGES = (Stage.LITTLE, Stage.LITTLE, Stage.READER)


@dataclass(frozen=True)
class Plan:
    store: str
    seed: int = 1
    games: int = 1000
    kills: int = 200
    """New games start until both numbers are reached."""
    minutes: int = 120
    """No game starts after this time."""
    chats: int = 40
    pictures: int = 2
    """Chats in a hundred. Drawing slows the run down."""
    taps_a_kill: int = 160
    time_scale: float = 0.05
    messages_a_second: int = 8
    """The bot-wide limit, in scaled time. The players do not speed up enough to reach Telegram's 30."""
    slowest_call: float = 2.6
    """Real seconds. It has to land before the bot repaints after a kill, and that wait is partly scaled."""
    patience: float = 120.0
    """Seconds for which a game may stand still, or a table differ from its record."""
    sabotage: str | None = None


class Run:
    def __init__(self, plan, directory):
        self.plan, self.evidence = plan, Evidence()
        self.playground = WatchedPlayground(
            time_scale=plan.time_scale, record=False, evidence=self.evidence, **storms.HARSH
        )
        self.playground.allowance = storms.CountedLimit(plan.messages_a_second, self.evidence)
        self._directory = directory
        self._numbers = itertools.count()
        self._games_started = 0

    async def play(self):
        """Returns the evidence, audited."""
        began = time.monotonic()
        async with AsyncExitStack() as stack:
            workers, weather = await self._set_up(stack)
            async with asyncio.TaskGroup() as group:
                raging = [group.create_task(storm) for storm in weather]
                await asyncio.gather(*(self._host_families() for _ in range(self.plan.chats)))
                for storm in raging:
                    storm.cancel()
            for worker in workers:
                worker.kill()
                for error in worker.output.split(" ERROR ")[1:]:
                    self.evidence.fail(NO_ERRORS, error[:2000])
            audit(
                self.evidence,
                await self._once_back(lambda: read_trail(self.home.store)),
                self.plan.time_scale,
            )
        counts = self.playground.journal.counts
        self.evidence.figures["API calls"] = counts.total()
        self.evidence.figures["429s and 5xx"] = sum(n for (_, status), n in counts.items() if status >= 429)
        self.evidence.figures["seconds"] = round(time.monotonic() - began)
        return self.evidence

    async def _set_up(self, stack):
        plan, playground = self.plan, await stack.enter_async_context(self.playground)
        settings = {
            "bot_token": playground.token,
            "bot_api_url": playground.url,
            "data_dir": self._directory / "data",
            "time_scale": plan.time_scale,
            "messages_a_second": plan.messages_a_second,
        }
        weather, own_settings = [storms.change_telegram(self, self._luck("telegram"))], [{}]
        if plan.store == "redis":
            server = stack.enter_context(RedisServer(self._directory / "redis"))
            balancer = await stack.enter_async_context(Balancer())
            settings["redis_url"], own_settings = server.url, [balancer.settings() for _ in range(2)]
            weather.append(storms.upset_redis(self, self._luck("redis"), server))
        store = await stack.enter_async_context(opened_store(settings.get("redis_url"), settings["data_dir"]))
        self.home = Home(playground, store)
        preparations = [keep_trail, label_pictures, *([SABOTAGES[plan.sabotage]] if plan.sabotage else [])]
        workers = [
            await stack.enter_async_context(Worker(settings | own, self._directory, *preparations))
            for own in own_settings
        ]
        weather += [storms.supervise(workers), storms.kill_workers(self, self._luck("kills"), workers)]
        return workers, weather

    def _luck(self, purpose):
        return Random(f"{self.plan.seed}:{purpose}")

    async def _host_families(self):
        plan, figures = self.plan, self.evidence.figures
        last_start = time.monotonic() + 60 * plan.minutes
        while time.monotonic() < last_start and (
            self._games_started < plan.games or figures["kills"] < plan.kills
        ):
            number = next(self._numbers)
            luck = self._luck(number)
            parties = self._family(luck, KINDS[number % len(KINDS)])
            self._games_started += len(parties)
            settings = await self._choose_settings(luck, parties[0].chat, RULES[number // 2 % len(RULES)])
            await self._choose_steps(luck, parties[0].people)
            for party in parties:
                party.plays_all_day = settings.pace is Pace.ALL_DAY
            await asyncio.gather(*(party.play() for party in parties))
            if parent := await self._once_back(partial(self.home.person_record, parties[0].people[0])):
                count_gifts(self.evidence, parent, len(parties))

    def _family(self, luck, kind):
        """In a forum the same people play two games at once."""
        language = luck.choice(("en", "ru"))
        size = 1 if kind == "solo" else luck.choice((1, 2, 2, 2, 3, 4))
        people = [self.playground.person(name, language) for name in NAMES[:size]]
        places, in_private = [people[0].private], set()
        if kind != "solo":
            group = self.playground.group("Family", *people, kind=kind)
            places = [group.topic("Kitchen"), group.topic("Garden")] if kind == "forum" else [group]
            in_private = {person for person in people if luck.random() < 0.25}
        for person in people:
            person.private.started = luck.random() < 0.5
        child = luck.choice(STAGES) if luck.random() < 0.4 else None
        children = int(child is not None)
        # A solo lobby opens with one computer seated.
        fewest = int(size + children < 2 and kind != "solo")
        computers = min(max(fewest, luck.choice((0, 0, 1, 2))), 5 - size - children - (kind == "solo"))
        seating = Seating(child, computers)
        return [Party(self, Random(luck.random()), place, people, seating, in_private) for place in places]

    async def _choose_settings(self, luck, chat, rules):
        settings = Settings(
            rules=rules,
            level=luck.choice((Level.GENTLE, Level.NORMAL)),
            pace=Pace.ALL_DAY if luck.random() < ALL_DAY else Pace.NORMAL,
            pictures=100 * luck.random() < self.plan.pictures,
            always_ask=luck.random() < 0.2,
        )
        self.evidence.figures["chats that play all day"] += settings.pace is Pace.ALL_DAY
        self.evidence.figures["chats that play together"] += settings.together
        await self._store(Family(chat.id, settings=settings))
        return settings

    async def _choose_steps(self, luck, people):
        """Half of the people work their sums out, and the host may have a saved child who does."""
        for person in people:
            if luck.random() < 0.5:
                child = Child(1, reads=luck.random() < 0.5, adding=luck.choice(STEPS))
                record = Person(person.id, children=[child], children_added=1, adding=luck.choice(STEPS))
                await self._store(record)

    async def _store(self, record):
        write = Write(record.key, ABSENT, formats.encode(record))
        await self._once_back(lambda: self.home.store.commit([write]))

    async def _once_back(self, ask_store):
        while True:
            try:
                return await ask_store()
            except StoreUnavailable:
                await asyncio.sleep(0.3)
