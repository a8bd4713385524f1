"""What `run` does: start the bot, and tell the host how it is going."""

import logging
from functools import partial

from tgbot.cli.lifetime import keep_running
from tgbot.config import Config
from tgbot.host import Phrase
from tgbot.serve import serving

log = logging.getLogger(__name__)


def run_bot(config: Config) -> None:
    keep_running(serving(config, tell=partial(_tell, config)), config)


def _tell(config: Config, news: Phrase) -> None:
    if config.log_format == "json":  # A program is reading, and expects nothing but JSON.
        log.warning(news.english)
    else:
        print(news, flush=True)
