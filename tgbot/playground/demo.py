"""A playground with its web page."""

from dataclasses import dataclass
from importlib import resources

from aiohttp import web

from tgbot.common.words import language_of
from tgbot.playground.errors import ApiError
from tgbot.playground.page.connection import Connection
from tgbot.playground.page.family import Family
from tgbot.playground.server import Playground
from tgbot.playground.webhook import LOOPBACK

# Spelled out, because Windows takes these from its registry, where they can be wrong.
_CONTENT_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {"Content-Security-Policy": "default-src 'self'", "Cache-Control": "no-cache"}
_MAX_FRAME = 2**16


@dataclass(kw_only=True, eq=False, repr=False)
class Demo(Playground):
    """Use as `async with Demo(port=8080) as demo`. Its `url` is both the page and the Bot API."""

    record: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._families: dict[str, Family] = {}
        self.app.router.add_get("/", self._file)
        self.app.router.add_get(r"/static/{name:[a-z]+\.(html|css|js|svg)}", self._file)
        self.app.router.add_get("/photos/{file_id}", self._photo)
        self.app.router.add_get("/phones", self._phones)

    def family(self, language: str) -> Family:
        """A family is made on first use, so that the bot's greeting is in the language of whoever looks."""
        if language not in self._families:
            self._families[language] = Family(self, language)
        return self._families[language]

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        file = resources.files("tgbot.playground.page") / "static" / name
        if not file.is_file():
            raise web.HTTPNotFound
        content_type = _CONTENT_TYPES[name.partition(".")[2]]
        return web.Response(text=file.read_text("utf-8"), content_type=content_type, headers=_HEADERS)

    async def _photo(self, request: web.Request) -> web.Response:
        try:
            photo = self.album.find(request.match_info["file_id"])
        except ApiError:
            raise web.HTTPNotFound from None
        # Browsers tell one picture format from another by its bytes.
        return web.Response(
            body=photo.data, content_type="image/jpeg", headers={"Cache-Control": "max-age=3600"}
        )

    async def _phones(self, request: web.Request) -> web.WebSocketResponse:
        # Any site open in the same browser may try to connect to loopback.
        own = f"http://{request.host}"
        if request.url.host not in LOOPBACK or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text="only the playground's own page may connect")
        language = language_of(request.query.get("lang"))
        socket = web.WebSocketResponse(max_msg_size=_MAX_FRAME, compress=False)
        await socket.prepare(request)
        await Connection(socket, self.family(language)).serve()
        return socket
