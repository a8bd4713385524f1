"""The operator's settings, from the environment and a .env file."""

import hashlib
import hmac
import io
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, ValidationError

from tgbot.host import Phrase, SetupError
from tgbot.textfile import read_lines

DEFAULT_PORT = 8080
LARGEST_ENV_FILE = 64 * 1024
_QUOTES = "\"'“”‘’«»"
_BLANKS = " \t\r\n\u00a0\u200b\ufeff"


def _matching(pattern: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError
        return secret

    return AfterValidator(check)


def _url(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        parts = urlsplit(url)
        placed = parts.path if parts.scheme == "unix" else parts.hostname and parts.port != 0
        if parts.scheme not in schemes or not placed or re.search(r"\s", url):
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


def _chat_ids(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    ids = [part.strip(_QUOTES) for part in re.findall(r"[^\s,;\[\]]+", value.replace("−", "-"))]
    if not ids:  # Reading a list of nobody as "everybody" would open a private bot.
        raise ValueError
    return ids


class Config(BaseModel):
    """Each description completes the sentence "NAME must be ...". Use `load_config` to read the settings."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    bot_token: Annotated[SecretStr, _matching(r"\d+:[\w-]+")] = Field(
        default=SecretStr(""), description="the whole token from @BotFather, such as 123456:ABC-def"
    )
    redis_url: Annotated[str, _url("redis", "rediss", "unix")] | None = Field(
        default=None,
        repr=False,
        description="an address such as redis://localhost:6379/0 (rediss:// for TLS)",
    )
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default=Path("data"), description="a folder"
    )
    bot_api_url: Annotated[str, _url("http", "https"), AfterValidator(_api_root)] = Field(
        default="https://api.telegram.org",
        description="a scheme and a host with no /bot, such as https://api.telegram.org",
    )
    bot_proxy: (
        Annotated[str, _url("http", "https", "socks5", "socks5h"), AfterValidator(_with_port)] | None
    ) = Field(
        default=None, repr=False, description="an address such as socks5://host:1080 or http://host:3128"
    )
    allowed_chats: Annotated[frozenset[int], BeforeValidator(_chat_ids)] = Field(
        default=frozenset(), description="chat ids with commas between them, such as -1001234567890,4242"
    )
    webhook_url: Annotated[str, _url("http", "https")] | None = Field(
        default=None, description="a full address such as https://bot.example.org/telegram"
    )
    webhook_secret: Annotated[SecretStr, _matching(r"[\w-]{1,256}")] | None = Field(
        default=None, description="1 to 256 characters out of A-Z, a-z, 0-9, _ and -"
    )
    port: int | None = Field(default=None, ge=1, le=65535, description="a number from 1 to 65535")
    listen_host: str = Field(default="0.0.0.0", description="an address of this computer")
    time_scale: float = Field(
        default=1.0, gt=0, allow_inf_nan=False, description="a number above 0, such as 1 or 0.5"
    )
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        default="INFO", description="DEBUG, INFO, WARNING or ERROR"
    )
    log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = Field(
        default="text", description="text or json"
    )

    @property
    def store_name(self) -> str:
        return "Redis" if self.redis_url else f"SQLite in {self.data_dir.absolute()}"

    @property
    def secret_token(self) -> str:
        """What Telegram must show at the webhook. Workers that share a token derive the same one."""
        if self.webhook_secret is not None:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.bot_token.get_secret_value().encode(), b"webhook", hashlib.sha256).hexdigest()


def load_config(environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> Config:
    return parse_config(read_settings(environ, env_file))


def read_settings(environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> dict[str, str]:
    """The settings that are given, by field name. The environment wins, and a blank counts as not given."""
    settings = {}
    for source in (_read_env_file(env_file), environ):
        for field in Config.model_fields:
            if value := source.get(field.upper(), "").strip(_BLANKS + _QUOTES):
                settings[field] = value
    return settings


def misspellings(env_file: Path = Path(".env")) -> list[str]:
    """Advice on each name that is nearly a setting's. A misspelt ALLOWED_CHATS lets everyone in."""
    known = [field.upper() for field in Config.model_fields]
    return [
        f"{name} in {env_file} is not a setting, and is ignored. Did you mean {meant}?"
        for name in _read_env_file(env_file)
        if name not in known
        for meant in get_close_matches(name, known, n=1, cutoff=0.8)
    ]


def parse_config(settings: Mapping[str, str]) -> Config:
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        fields = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        advice = (f"{field.upper()} must be {Config.model_fields[field].description}." for field in fields)
        raise SetupError(" ".join(advice)) from None


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.exists():
        path = path.with_name(path.name + ".txt")  # Notepad adds the ending, and Explorer hides it.
    if not path.is_file():
        return {}
    try:
        if path.stat().st_size > LARGEST_ENV_FILE:
            raise SetupError(Phrase("host-env-too-large", path=path, limit=LARGEST_ENV_FILE // 1024))
        with path.open("rb") as file:
            lines = list(read_lines(file, LARGEST_ENV_FILE))
    except OSError as error:
        raise SetupError(Phrase("host-env-unreadable", path=path, cause=error.strerror)) from None
    values = {}
    for number, line, *_ in lines:
        # A backslash is part of a Windows path here, never an escape.
        literal = line.replace("\\", "\\\\") if re.search(r"=\s*[\"']", line) else line
        for binding in parse_stream(io.StringIO(literal.strip(_BLANKS))):
            if binding.error or (binding.key and binding.value is None):
                raise SetupError(Phrase("host-env-bad-line", line=number, path=path))
            if binding.key and binding.value:
                values[binding.key.upper()] = binding.value
    return values
