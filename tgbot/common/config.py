"""The host's settings, from the environment and a .env file."""

import hashlib
import hmac
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, ValidationError

from tgbot.common.envfile import ENV_FILE
from tgbot.common.environment import QUOTES, Given, gather
from tgbot.common.host import Phrase, SetupError
from tgbot.common.redis_url import plain_redis_url

DEFAULT_PORT = 8080


def _matching(pattern: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError
        return secret

    return AfterValidator(check)


def _url(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in schemes or not parts.hostname or parts.port == 0 or re.search(r"\s", url):
            raise ValueError
        return url

    return AfterValidator(check)


def _api_root(url: str) -> str:
    if re.search(r"/bot(\d+:.*)?/?$", urlsplit(url).path):
        raise ValueError
    return url.rstrip("/")


def _with_port(url: str) -> str:
    if url.startswith("socks") and urlsplit(url).port is None:
        raise ValueError
    return url


def _possible_path(path: Path) -> Path:
    if b"\0" in os.fsencode(path):  # fsencode itself fails on letters that the locale lacks.
        raise ValueError
    return path


def _chat_ids(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    ids = [part.strip(QUOTES) for part in re.findall(r"[^\s,;\[\]]+", value.replace("−", "-"))]
    if not ids:  # Reading a list of nobody as "everybody" would open a private bot.
        raise ValueError
    return ids


class Config(BaseModel):
    """The checked settings, which `load_config` reads. A bad one gets the message `host-must-be-FIELD`."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    bot_token: Annotated[SecretStr, _matching(r"\d+:[\w-]+")] = SecretStr("")
    redis_url: Annotated[str, AfterValidator(plain_redis_url)] | None = Field(default=None, repr=False)
    redis_self_signed: bool = False
    data_dir: Annotated[Path, AfterValidator(_possible_path)] = Path("data")
    bot_api_url: Annotated[str, _url("http", "https"), AfterValidator(_api_root)] = "https://api.telegram.org"
    bot_proxy: (
        Annotated[str, _url("http", "https", "socks5", "socks5h"), AfterValidator(_with_port)] | None
    ) = Field(default=None, repr=False)
    allowed_chats: Annotated[frozenset[int], BeforeValidator(_chat_ids)] = frozenset()
    webhook_url: Annotated[str, _url("http", "https")] | None = None
    webhook_secret: Annotated[SecretStr, _matching(r"[\w-]{1,256}")] | None = None
    port: int | None = Field(default=None, ge=1, le=65535)
    listen_host: str = "0.0.0.0"
    messages_a_second: int = Field(default=30, ge=1, le=100_000)
    time_scale: float = Field(default=1.0, gt=0, allow_inf_nan=False)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = "text"

    @property
    def store_name(self) -> Phrase:
        if self.redis_url:
            return Phrase("host-store-redis")
        return Phrase("host-store-sqlite", path=self.data_dir.absolute())

    @property
    def secret_token(self) -> str:
        """What Telegram must show at the webhook. Workers that share a token derive the same one."""
        if self.webhook_secret is not None:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.bot_token.get_secret_value().encode(), b"webhook", hashlib.sha256).hexdigest()


NAMES = tuple(field.upper() for field in Config.model_fields)


def load_config(environ: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Config:
    return parse_config(read_settings(environ, env_file).values)


def read_settings(environ: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Given:
    return gather(NAMES, environ, env_file)


def parse_config(settings: Mapping[str, str]) -> Config:
    try:
        return Config.model_validate({name.lower(): value for name, value in settings.items()})
    except ValidationError as error:
        fields = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        raise SetupError(" ".join(str(Phrase(f"host-must-be-{field}")) for field in fields)) from None
