"""What `run` does: start the bot, and tell the host how it is going."""

import logging
from contextlib import nullcontext
from functools import partial

from tgbot.common import envfile
from tgbot.common.config import Config
from tgbot.common.host import Phrase
from tgbot.hosting.cli.lifetime import keep_running
from tgbot.hosting.serve import serving
from tgbot.hosting.setup import instance

log = logging.getLogger(__name__)


def run_bot(config: Config, *, unless_running: bool) -> None:
    """A folder with a .env is one family's. Workers that share a webhook are meant to be many."""
    is_one_of_a_kind = envfile.locate().is_file() and not config.webhook_url
    with instance.claimed() if is_one_of_a_kind else nullcontext(True) as is_first:
        if is_first or not unless_running:
            keep_running(serving(config, tell=partial(_tell, config)), config)
        else:
            _tell(config, Phrase("host-already-running"))


def _tell(config: Config, news: Phrase) -> None:
    if config.log_format == "json":  # A program is reading, and expects nothing but JSON.
        log.warning(news.english)
    else:
        print(news, flush=True)
