"""A real redis-server on a free loopback port, and the mishaps that can befall it."""

import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.certificates import self_signed
from tests.support.processes import free_port


class RedisServer:
    """Started by `with`. With `durable`, every write reaches the append-only file before it is answered."""

    def __init__(self, directory, *options, durable=True, tls=False, password=None):
        self.directory = Path(directory)
        self.directory.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis{'s' * tls}://{f':{password}@' if password else ''}127.0.0.1:{self.port}/0"
        self._options = ["--bind", "127.0.0.1", "--dir", self.directory, "--save", "", *options]
        if durable:
            self._options += ["--appendonly", "yes", "--appendfsync", "always"]
        if password:
            self._options += ["--requirepass", password]
        if tls:
            certificate, key = self_signed(self.directory)
            self._options += ["--port", 0, "--tls-port", self.port, "--tls-auth-clients", "no"]
            self._options += ["--tls-cert-file", certificate, "--tls-key-file", key]
            self.url += f"?ssl_ca_certs={certificate}"
        else:
            self._options += ["--port", self.port]
        self.client = redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0))
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Start, or start again on the same port with the same files."""
        log = self.directory / "redis.log"
        self._process = subprocess.Popen(["redis-server", *map(str, self._options), "--logfile", log])
        deadline = time.monotonic() + 20
        while True:
            try:
                self.client.ping()
                return
            except redis.ConnectionError:
                assert self._process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.01)

    def stop(self):
        self._end(signal.SIGTERM)

    def kill(self):
        self._end(signal.SIGKILL)

    def freeze(self):
        """Connections stay open and take bytes, but nothing answers."""
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    @contextmanager
    def frozen(self):
        self.freeze()
        try:
            yield
        finally:
            self.thaw()

    def _end(self, how):
        self.client.connection_pool.disconnect()
        self._process.send_signal(how)
        self._process.wait()
