"""How long a newcomer waits behind one chat's flood of commands, when Redis is far away."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import cycle, islice

from benchmarks.taps.families import newcomer
from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import bot_for, redis_server, stand_in

REDIS_AWAY = 0.05
LONGEST_DELAY = 1


async def flood(plan: Plan) -> AsyncIterator[Row]:
    for senders in plan.flood_senders:
        alone, behind = await _waits(plan.flood_commands, senders)
        yield Row(
            f"A newcomer's answer behind {plan.flood_commands} /play from {senders}, "
            f"with Redis {1000 * REDIS_AWAY:g} ms away",
            f"{behind:.1f} s, against {alone:.1f} s alone",
            f"at most {LONGEST_DELAY} s more",
            behind - alone <= LONGEST_DELAY,
        )


async def _waits(commands: int, senders: int) -> tuple[float, float]:
    with redis_server() as redis:
        async with (
            _from_afar(redis.port) as url,
            stand_in(at_once=1) as crowd,
            bot_for(crowd, redis, time_scale=1, redis_url=url),
        ):
            playground = crowd.playground
            await newcomer(playground)  # The first one waits for the cover to be drawn.
            alone = await newcomer(playground)
            people = [playground.person(f"Guest {number}") for number in range(senders)]
            group = playground.group("Party", *people)
            await playground.updates.drained()
            for person in islice(cycle(people), commands):
                person.say(group, "/play")
            return alone, await newcomer(playground)


@asynccontextmanager
async def _from_afar(port: int) -> AsyncIterator[str]:
    """The address of a relay that holds back each of Redis's replies."""

    async def pass_on(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: float) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                await asyncio.sleep(delay)
                writer.write(data)
        writer.close()

    async def relay(from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        from_redis, to_redis = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pass_on(from_bot, to_redis, 0), pass_on(from_redis, to_bot, REDIS_AWAY))

    async with await asyncio.start_server(relay, "127.0.0.1") as server:
        yield f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"
