"""Real bot processes that start in a moment, and a balancer to put several behind one webhook."""

import asyncio
import itertools
import multiprocessing
import os
import time
from pathlib import Path

import aiohttp
from aiohttp import web

from tests.support.processes import eventually, free_port
from tgbot.common.config import Config
from tgbot.common.logs import set_up_logs
from tgbot.hosting.cli.lifetime import keep_running
from tgbot.hosting.serve import serving
from tgbot.intake.web import SECRET_HEADER


def _serve(settings, log, preparations):
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    for prepare in preparations:
        prepare()
    config = Config(**settings)
    set_up_logs(config.log_level, config.log_format)
    keep_running(serving(config, lasting=False))


class Worker:
    """What `sleeping-queens run` runs, forked from a process that has done the imports and nothing else.

    `preparations` are called in the new process before the bot starts.
    """

    def __init__(self, settings, directory, *preparations):
        self.settings = settings
        self._preparations = preparations
        self._log = Path(directory) / f"worker-{time.time_ns()}.log"
        self._log.touch()
        self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.kill()

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    @property
    def running(self):
        return self._process is not None and self._process.is_alive()

    @property
    def pid(self):
        return self._process.pid

    async def launch(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.support.preloaded"])
        process = context.Process(
            target=_serve, args=(self.settings, self._log, self._preparations), daemon=True
        )
        await asyncio.to_thread(process.start)
        self._process = process

    async def start(self):
        starts = self.output.count("Ready to play")
        await self.launch()
        await eventually(lambda: self.output.count("Ready to play") > starts or not self.running, 40)
        assert self.running, self.output

    def kill(self):
        """kill -9."""
        if self.running:
            self._process.kill()
            self._process.join()


class Balancer:
    """Hands each update to the next worker in turn, or with `to_all` to every worker at once."""

    def __init__(self):
        self.to_all = False
        self.ports = []
        self._port = free_port()
        self._turns = itertools.count()

    def settings(self):
        """For one more worker."""
        self.ports.append(free_port())
        url = f"http://127.0.0.1:{self._port}/"
        return {"webhook_url": url, "port": self.ports[-1], "listen_host": "127.0.0.1"}

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        app = web.Application()
        app.router.add_post("/", self._relay)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        await self._session.close()

    async def _relay(self, request):
        try:
            body = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        headers = {SECRET_HEADER: request.headers[SECRET_HEADER]}
        ports = self.ports if self.to_all else [self.ports[next(self._turns) % len(self.ports)]]
        statuses = await asyncio.gather(*(self._post(port, body, headers) for port in ports))
        return web.Response(status=min(statuses))

    async def _post(self, port, body, headers):
        try:
            async with self._session.post(f"http://127.0.0.1:{port}/", data=body, headers=headers) as answer:
                return answer.status
        except aiohttp.ClientError:
            return 502
