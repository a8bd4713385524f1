"""REDIS_URL as other tools and hosts' consoles write it."""

import re
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

_FORM = re.compile(
    r"""(?P<command>(?:redis|valkey)-cli\s.*?-u\s+['"]?)?
    (?P<scheme>rediss?|valkeys?|unix)://
    (?:(?P<login>.*?)@)??
    (?P<place>(?:[\w.-]+|\[[\w:.%]+\])(?::\d+)?(?:/\d*)?|(?<=[/@])/[^?\s]+)
    (?:\?(?P<options>\w+=[^\s'"]*))?
    (?(command)['"]?(?:\s+--tls)?)""",
    re.VERBOSE | re.IGNORECASE,
)
_OPTIONS_KEPT = (
    *("db", "username", "password"),
    *("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile", "ssl_password"),
    *("ssl_cert_reqs", "ssl_check_hostname"),
)
"""These say where Redis is and how to get in. Any other option tunes another program's client."""


def plain_redis_url(typed: str) -> str:
    """The address as redis-py takes it. Raises ValueError for what is no address of a Redis."""
    if not (found := _FORM.fullmatch(typed)):
        raise ValueError
    scheme, options = found["scheme"].lower().replace("valkey", "redis"), dict(parse_qsl(found["options"]))
    says_tls = options.get("ssl", options.get("tls", "")).lower() in ("true", "1")
    if scheme == "redis" and (says_tls or (found["command"] and "--tls" in typed.split())):
        scheme = "rediss"
    if "ssl_cert_reqs" in options:  # Celery writes CERT_NONE.
        options["ssl_cert_reqs"] = options["ssl_cert_reqs"].lower().removeprefix("cert_")
    kept = {
        name: value
        for name, value in options.items()
        if name in _OPTIONS_KEPT and (scheme == "rediss" or not name.startswith("ssl_"))
    }
    url = f"{scheme}://{_login(found['login'])}{found['place']}{'?' * bool(kept)}{urlencode(kept, safe='/')}"
    if (scheme == "unix") != found["place"].startswith("/") or urlsplit(url).port == 0:
        raise ValueError
    return url


def _login(typed: str | None) -> str:
    """A word with no colon is the password, as it is for redis-cli. What is already escaped stays so."""
    if not typed:
        return ""
    user, password = typed.split(":", 1) if ":" in typed else ("", typed)
    return f"{quote(user, safe='%$')}:{quote(password, safe='%$')}@"
