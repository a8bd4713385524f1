"""What `run` does: start the bot, and tell the host how it is going."""

import logging
import sys
from contextlib import nullcontext
from functools import partial

from tgbot.common import envfile, logfile
from tgbot.common.config import Config
from tgbot.common.host import Phrase, SetupError
from tgbot.common.logs import set_up_logs
from tgbot.hosting.awake import KeepAwake
from tgbot.hosting.cli.lifetime import keep_running
from tgbot.hosting.serve import serving
from tgbot.hosting.setup import instance

log = logging.getLogger(__name__)


def run_bot(config: Config, *, for_a_parent: bool) -> None:
    """A parent starts the bot by a double-click, by `make run` or with the computer, and may do so twice."""
    in_a_window = sys.stderr.isatty() or (for_a_parent and not logfile.is_in_use())
    if in_a_window and not config.model_fields_set & {"log_level", "log_format"}:
        set_up_logs("WARNING", "window")
    else:
        set_up_logs(config.log_level, config.log_format)
    # A folder with a .env holds one bot. Workers that share a webhook are meant to be many.
    is_one_of_a_kind = envfile.exists() and not config.webhook_url
    # A script that restarts the bot may not wait for the old copy to stop.
    wait = 1 if for_a_parent else instance.STOPS_WITHIN
    with instance.claimed(wait) if is_one_of_a_kind else nullcontext(True) as is_only_copy:
        if is_only_copy:
            keep_running(serving(config, tell=partial(_tell, config), on_tap=KeepAwake()))
        elif for_a_parent:
            _tell(config, Phrase("host-already-running"))
        else:
            raise SetupError(Phrase("host-second-in-folder", pid=str(instance.running_pid())))


def _tell(config: Config, news: Phrase) -> None:
    if config.log_format == "json":  # A program is reading, and expects nothing but JSON.
        log.warning(news)
    else:
        print(news, flush=True)
