"""What has just happened, as a scene without words.

Whoever plays a Knight or a Potion stands on the left, and the queen's owner on the right, from the attack
to its end.
"""

from collections.abc import Callable

from core import Queen
from tgbot.screens.pictures import counters, figures, pieces
from tgbot.screens.pictures.canvas import Box, Layers, Layout, Sticker
from tgbot.screens.pictures.drawings import symbol, tint
from tgbot.screens.pictures.figures import Mood, Pose, mirrored
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.play import Face, Moment
from tgbot.screens.pictures.stage import FLOORBOARDS, PAGE, PAGE_HEIGHT, Spot, Stage
from tgbot.table.characters import Character

_DUSK = "#d9d0ff"
_NIGHT_ROOM = ("#aaa4f0", "#8a82dc")
_SPARKLES = ((4, 14), (94, 8), (96, 76), (-2, 36))
_LEFT: tuple[Spot, Spot] = (78, 214, 200), (88, 426, 230)
_RIGHT: tuple[Spot, Spot] = (698, 214, 200), (696, 426, 230)


def moment(shown: Moment, box: Box) -> Layers:
    """Fills the box, backdrop and all."""
    return _TELLERS[shown.kind](shown, Stage(box))


def picture(shown: Moment) -> Layout:
    return Layout(PAGE_HEIGHT, list(moment(shown, PAGE)))


def waking(shown: Moment, stage: Stage, pose: Pose = figures.STRETCHING, beat: int = 0) -> Layers:
    """The sparkles round her swell and shrink with each `beat`."""
    yield from stage.room(tint(f"queen-{shown.queen}"), FLOORBOARDS)
    yield stage.put(symbol("morning-window"), (62, 128, 110), (118, 160, 140))
    halo = stage.put(symbol("halo"), (388, 214, 208), (392, 390, 370))
    yield halo
    for index, (left, top) in enumerate(_SPARKLES):
        size = 6 if (index + beat) % 2 else 3
        yield figure("sparkle", halo.box.part(left - size, top - size, left + size, top + size))
    yield stage.put(symbol("unmade-bed"), (200, 208, 170), (122, 398, 220))
    yield stage.put(symbol("rug"), (388, 218, 26), (392, 430, 48))
    yield stage.put(figures.queen(shown.queen, pose), (388, 214, 210), (392, 420, 414))
    if shown.who:
        emblem = stage.put(symbol("medallion"), (548, 150, 130), (664, 166, 154))
    else:
        emblem = stage.put(symbol("medallion"), (610, 170, 156), (668, 250, 204))
    yield from _emblem(shown, emblem.box)
    yield from _points(shown, emblem.box.part(27, 84, 73, 130))
    yield from _character(shown.who, "joy", stage, _RIGHT[0], (690, 428, 206))


def _king(shown: Moment, stage: Stage) -> Layers:
    yield from stage.room(*_NIGHT_ROOM)
    yield stage.put(pieces.sleeper(), (672, 204, 126), (720, 346, 116))
    yield stage.put(pieces.sleeper(), (520, 212, 160), (576, 428, 172))
    yield stage.put(symbol("dream"), (716, 84, 78), (716, 216, 110))
    yield stage.put(figures.king(shown.king), (306, 216, 212), (394, 422, 390))
    yield from _character(shown.who, "joy", stage, (96, 214, 200), _LEFT[1])


def _quarrel(shown: Moment, stage: Stage) -> Layers:
    rival = Queen(shown.queen).rival
    if rival is None:
        raise ValueError(f"the {shown.queen} queen quarrels with no one")
    yield from stage.room(*_NIGHT_ROOM)
    yield stage.put(figures.queen(rival, figures.CROSS), (212, 212, 196), (208, 340, 300))
    yield from _in_bed(shown, figures.ASLEEP, stage, (660, 214, 204), (636, 366, 320))
    yield stage.put(symbol("dream"), (748, 54, 50), (738, 80, 72))
    pets = symbol("squabble")
    yield stage.put(pets if rival is Queen.CAT else mirrored(pets), (428, 212, 180), (372, 428, 200))
    yield from _character(shown.who, "surprise", stage, (72, 214, 186), (80, 426, 210))


def _attack(shown: Moment, stage: Stage) -> Layers:
    if _is_knight(shown):
        yield from stage.meadow()
        yield stage.put(symbol("dust"), (180, 212, 50), (220, 400, 60))
        yield stage.put(symbol("riding-knight"), (318, 212, 208), (300, 356, 310))
    else:
        yield from stage.meadow(_DUSK)
        yield stage.put(symbol("mist"), (378, 116, 108), (450, 166, 150))
        yield stage.put(symbol("pouring-potion"), (232, 204, 170), (248, 326, 250))
    queen = stage.put(figures.queen(shown.queen, figures.STARTLED), (556, 214, 204), (562, 420, 276))
    yield queen
    yield from _points(shown, queen.box.part(-2, 73, 34, 100))
    yield from _character(shown.who, "calm", stage, _LEFT[0], (80, 426, 200))
    yield from _character(shown.other, "surprise", stage, _RIGHT[0], (704, 426, 216))


def _defended(shown: Moment, stage: Stage) -> Layers:
    queen = figures.queen(shown.queen, figures.CHEERING)
    if _is_knight(shown):
        yield from stage.meadow()
        yield stage.put(mirrored(symbol("fleeing-knight")), (212, 208, 156), (116, 204, 180))
        yield stage.put(symbol("puffing-dragon"), (396, 212, 190), (396, 412, 270))
        yield stage.put(queen, (574, 214, 190), (594, 420, 260))
    else:
        yield from stage.meadow(_DUSK)
        yield stage.put(symbol("tumbling-potion"), (250, 176, 164), (104, 206, 176))
        saved = stage.put(queen, (560, 214, 198), (538, 422, 330))
        yield figure("sparkling-wand", saved.box.part(-96, -5, 23, 63))
        yield saved
    yield from _character(shown.other, "pout", stage, (62, 214, 164), (80, 428, 190))
    yield from _character(shown.who, "joy", stage, (708, 214, 184), (712, 428, 196))


def _stolen(shown: Moment, stage: Stage) -> Layers:
    yield from stage.meadow()
    yield stage.put(mirrored(symbol("dust")), (560, 210, 64), (570, 420, 64))
    horse = stage.put(mirrored(symbol("riding-knight")), (372, 216, 212), (380, 400, 370))
    yield horse
    rider = Sticker(figures.queen(shown.queen, figures.WAVING), horse.box.part(55, 0, 103, 76))
    yield rider
    yield from _points(shown, rider.box.part(-10, 78, 24, 103))
    yield from _character(shown.who, "joy", stage, (96, 214, 200), _LEFT[1])
    yield from _character(shown.other, "pout", stage, (680, 214, 200), _RIGHT[1])


def _slept(shown: Moment, stage: Stage) -> Layers:
    yield from stage.room(*_NIGHT_ROOM)
    yield stage.put(symbol("night-window"), (602, 84, 68), (700, 156, 130))
    yield from _in_bed(shown, figures.YAWNING, stage, (468, 216, 212), (430, 424, 400))
    yield stage.put(symbol("mist"), (318, 96, 80), (224, 112, 104))
    yield stage.put(symbol("pouring-potion"), (212, 172, 136), (90, 206, 160))
    yield from _character(shown.who, "joy", stage, _LEFT[0], (120, 426, 216))
    yield from _character(shown.other, "pout", stage, *_RIGHT)


def _jester(shown: Moment, stage: Stage) -> Layers:
    yield from stage.room("#c6f4e6", FLOORBOARDS)
    card = pieces.full_card(Face(shown.card, shown.king))
    if shown.other:
        yield stage.put(card, (204, 176, 164), (200, 304, 190))
        yield stage.put(symbol("showing-jester"), (82, 216, 204), (92, 424, 236))
        yield from counters.count(shown, stage.box.part(36.5, 2, 99, 98))
    else:
        yield stage.put(symbol("spotlight"), (372, 218, 216), (400, 380, 376))
        yield stage.put(card, (372, 208, 196), (400, 346, 310))
        yield stage.put(symbol("showing-jester"), (212, 216, 208), (176, 424, 360))
        yield stage.put(symbol("again"), (680, 130, 90), (670, 150, 110))
        yield from _character(shown.who, "joy", stage, (556, 214, 200), (664, 426, 260))


def _swap(shown: Moment, stage: Stage) -> Layers:
    yield from stage.room("#c6f4e6", FLOORBOARDS)
    yield from _character(shown.who, "calm", stage, *_LEFT)
    for card, cell in zip(
        shown.cards, stage.box.part(24, 8, 98, 92).centred(len(shown.cards), 150), strict=True
    ):
        yield pieces.card(Face(card, shown.king), cell.inset(3))


def _is_knight(shown: Moment) -> bool:
    """A defence may name either card of the pair."""
    return shown.card in {"knight", "dragon"}


def _character(name: Character | None, mood: Mood, stage: Stage, band: Spot, page: Spot) -> Layers:
    if name:
        yield stage.put(figures.character(name, mood), band, page)


def _in_bed(shown: Moment, pose: Pose, stage: Stage, band: Spot, page: Spot) -> Layers:
    bed = stage.put(figures.queen_in_bed(shown.queen, pose), band, page)
    yield bed
    yield from _emblem(shown, bed.box.part(15, 69, 43, 93))
    yield Sticker(pieces.numerals(str(shown.bed)), bed.box.part(44, 68, 84, 93))


def _emblem(shown: Moment, box: Box) -> Layers:
    yield figure("medallion", box)
    yield figure(shown.queen, box.part(17, 17, 83, 83))


def _points(shown: Moment, box: Box) -> Layers:
    if shown.points:
        yield from counters.counter(Queen(shown.queen).points, box, gold=True)


_TELLERS: dict[str, Callable[[Moment, Stage], Layers]] = {
    "king": _king,
    "woke": waking,
    "quarrel": _quarrel,
    "attack": _attack,
    "defended": _defended,
    "stolen": _stolen,
    "slept": _slept,
    "jester": _jester,
    "swap": _swap,
    "sum": _swap,
}
