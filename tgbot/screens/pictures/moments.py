"""What has just happened, as a scene without words.

Whoever plays a Knight or a Potion stands on the left, and the queen's owner on the right, from the attack
to its end.
"""

from typing import assert_never

from core import Card, Queen
from tgbot.screens.pictures import counters, figures, pieces, rooms, sums, together
from tgbot.screens.pictures.canvas import MARGIN, Box, Layers, Layout, Panel, Sticker, foot
from tgbot.screens.pictures.cheers import cheers
from tgbot.screens.pictures.drawings import symbol, tint
from tgbot.screens.pictures.figures import Mood, Pose, mirrored
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.scenes.play import Face, Moment
from tgbot.screens.pictures.stage import FLOORBOARDS, PAGE, PAGE_HEIGHT, Spot, Stage
from tgbot.table.characters import Character

_DUSK = "#d9d0ff"
_NIGHT_ROOM = ("#aaa4f0", "#8a82dc")
_INSET_WIDTH = 224
_CHEERS_HEIGHT = 120
_SPARKLES = ((4, 8), (94, 8), (0, 34))
_LEFT: tuple[Spot, Spot] = (78, 214, 200), (88, 426, 230)
_RIGHT: tuple[Spot, Spot] = (698, 214, 200), (696, 426, 230)


def moment(shown: Moment, box: Box) -> Layers:
    """The moment fills the box, backdrop and all."""
    stage = Stage(box)
    match shown.kind:
        case "king":
            return _king(shown, stage)
        case "woke":
            return waking(shown, stage)
        case "quarrel":
            return _quarrel(shown, stage)
        case "attack":
            return _attack(shown, stage)
        case "defended":
            return _defended(shown, stage)
        case "stolen":
            return _stolen(shown, stage)
        case "slept":
            return _slept(shown, stage)
        case "jester":
            return _jester(shown, stage)
        case "swap":
            return _swap(shown, stage)
        case "sum":
            return sums.tell(shown, stage)
        case _:
            assert_never(shown.kind)


def band(last_move: Moment | None, box: Box) -> Layers:
    """The last move, after an inset of any earlier loss. Before the first move, the castle is asleep."""
    if last_move is None:
        yield from _castle(Stage(box))
    elif last_move.earlier:
        inset, rest = box.split_left(_INSET_WIDTH + MARGIN)
        yield from _loss(last_move.earlier, inset._replace(width=_INSET_WIDTH))
        yield from moment(last_move, rest)
    else:
        yield from moment(last_move, box)


def page(shown: Moment, layers: Layers | None = None) -> Layout:
    """A moment as a whole picture, with any cheers below it. An animation passes each frame's `layers`."""
    drawn = list(layers or moment(shown, PAGE))
    if not shown.cheers:
        return Layout(PAGE_HEIGHT, drawn)
    height = PAGE_HEIGHT + _CHEERS_HEIGHT
    strip = foot(height)._replace(y=PAGE_HEIGHT, height=_CHEERS_HEIGHT - MARGIN)
    return Layout(height, [*drawn, *cheers(shown.cheers, strip)], tint(shown.who) if shown.who else _DUSK)


def waking(shown: Moment, stage: Stage, pose: Pose = figures.STRETCHING, beat: int = 0) -> Layers:
    """Whoever woke her stands in front of their King. The sparkles swell and shrink with each `beat`."""
    yield from rooms.room(shown.queen, stage)
    yield from _disc(shown.who, stage, (108, 214, 208), (214, 428, 236) if shown.king else (146, 400, 284))
    if shown.king:
        yield stage.put(figures.king(shown.king), (300, 214, 186), (150, 326, 276))
    yield from _character(
        shown.who, "joy", stage, (108, 214, 204), (214, 430, 256) if shown.king else (146, 426, 330)
    )
    queen = stage.put(
        figures.queen(shown.queen, pose),
        (468 if shown.king else 384, 214, 210),
        (440 if shown.king else 420, 424, 390),
    )
    yield queen
    for index, (left, top) in enumerate(_SPARKLES):
        size = 7 if (index + beat) % 2 else 4
        yield figure("sparkle", queen.box.part(left - size, top - size, left + size, top + size))
    yield from _points(shown, queen.box.part(-8, 74, 27, 100))


def _castle(stage: Stage) -> Layers:
    yield from stage.garden("#5a4fc0", "#7f74dd")
    yield stage.put(symbol("castle"), (388, 206, 198), (388, 400, 380))
    yield stage.put(symbol("moon"), (640, 120, 100), (680, 160, 130))
    for middle, bottom in ((80, 70), (190, 120), (730, 60)):
        yield stage.put(symbol("glint"), (middle, bottom, 36), (middle, bottom, 36))


def _loss(shown: Moment, box: Box) -> Layers:
    """The card that took the queen and the sad face of her loser, beside the queen as she is now."""
    yield Panel(NIGHT, box)
    box = box.inset(6)
    yield Panel(tint(shown.keeper) if shown.keeper else _NIGHT_ROOM[0], box, 13)
    if shown.keeper:
        yield Sticker(figures.queen(shown.queen, figures.WAVING), box.part(34, 3, 88, 97))
        yield figure(shown.keeper, box.part(63, 53, 100, 98))
    else:
        yield from _in_bed(
            shown, Sticker(figures.queen_in_bed(shown.queen, figures.ASLEEP), box.part(37, 8, 99, 96))
        )
    card = {"stolen": Card.KNIGHT, "slept": Card.POTION}[shown.kind]
    yield pieces.card(Face(card), box.part(4, 5, 35, 42))
    yield figure(f"{shown.other}-pout", box.part(1, 50, 38, 97))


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
    yield from _in_bed(
        shown, stage.put(figures.queen_in_bed(shown.queen, figures.ASLEEP), (660, 214, 204), (636, 366, 320))
    )
    yield stage.put(symbol("dream"), (748, 54, 50), (738, 80, 72))
    pets = symbol("squabble")
    yield stage.put(pets if rival is Queen.CAT else mirrored(pets), (428, 212, 180), (372, 428, 200))
    yield from _character(shown.who, "surprise", stage, (72, 214, 186), (80, 426, 210))


def _attack(shown: Moment, stage: Stage) -> Layers:
    match shown.card:
        case Card.KNIGHT:
            yield from stage.meadow()
            yield stage.put(symbol("dust"), (180, 212, 50), (220, 400, 60))
            yield stage.put(symbol("riding-knight"), (318, 212, 208), (300, 356, 310))
        case Card.POTION:
            yield from stage.meadow(_DUSK)
            yield stage.put(symbol("mist"), (378, 116, 108), (450, 166, 150))
            yield stage.put(symbol("pouring-potion"), (232, 204, 170), (248, 326, 250))
        case _:
            raise ValueError(f"a {shown.card} attacks no one")
    queen = stage.put(figures.queen(shown.queen, figures.STARTLED), (556, 214, 204), (562, 420, 276))
    yield queen
    yield from _points(shown, queen.box.part(-2, 73, 34, 100))
    yield from _character(shown.who, "calm", stage, _LEFT[0], (80, 426, 200))
    yield from _character(shown.other, "surprise", stage, _RIGHT[0], (704, 426, 216))


def _defended(shown: Moment, stage: Stage) -> Layers:
    queen = figures.queen(shown.queen, figures.CHEERING)
    match shown.card:
        case Card.KNIGHT | Card.DRAGON:
            yield from stage.meadow()
            yield stage.put(mirrored(symbol("fleeing-knight")), (212, 208, 156), (116, 204, 180))
            yield stage.put(symbol("puffing-dragon"), (396, 212, 190), (396, 412, 270))
            yield stage.put(queen, (574, 214, 190), (594, 420, 260))
        case Card.POTION | Card.WAND:
            yield from stage.meadow(_DUSK)
            yield stage.put(symbol("tumbling-potion"), (250, 176, 164), (104, 206, 176))
            saved = stage.put(queen, (560, 214, 198), (538, 422, 330))
            yield figure("sparkling-wand", saved.box.part(-96, -5, 23, 63))
            yield saved
        case _:
            raise ValueError(f"a {shown.card} has no part in a defence")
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
    yield from _in_bed(
        shown, stage.put(figures.queen_in_bed(shown.queen, figures.YAWNING), (468, 216, 212), (430, 424, 400))
    )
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
    """The cards that go are face up. The deck gives as many, face down, with the mark of a new card."""
    yield from stage.room("#e3f4ff", "#e3b47c")
    if shown.candle:
        scene, candle = stage.box.split_left(stage.box.width * 0.83)
        yield from together.candle_mark(
            shown, candle.middle(candle.width, min(candle.height, 1.4 * candle.width)).inset(5)
        )
        stage = Stage(scene)
    yield from _disc(shown.who, stage, (98, 210, 190), (104, 400, 200))
    yield from _character(shown.who, "calm", stage, (98, 214, 200), (104, 426, 250))
    steps = [index - (len(shown.cards) - 1) / 2 for index in range(len(shown.cards))]
    for card, step in zip(shown.cards, steps, strict=True):
        going = pieces.tilted(pieces.full_card(Face(card, shown.king)), step * 10 or -6)
        yield stage.put(going, (290 + step * 112, 208, 196), (300 + step * 112, 300, 220))
    yield stage.put(symbol("swap-arrows"), (466, 164, 104), (478, 250, 104))
    yield stage.put(symbol("deck"), (718, 210, 138), (716, 340, 160))
    for step in steps:
        coming = pieces.tilted(symbol("card-back"), -10)
        back = stage.put(coming, (594 + step * 36, 176, 164), (610 + step * 36, 250, 190))
        yield back
    yield figure("new-card", back.box.part(58, -4, 102, 30))


def _disc(name: Character | None, stage: Stage, band: Spot, page: Spot) -> Layers:
    """A disc of their own colour stands behind whoever moved."""
    if name:
        yield stage.put(figures.coloured("disc", tint(name)), band, page)


def _character(name: Character | None, mood: Mood, stage: Stage, band: Spot, page: Spot) -> Layers:
    if name:
        yield stage.put(figures.character(name, mood), band, page)


def _in_bed(shown: Moment, bed: Sticker) -> Layers:
    """The quilt carries her emblem and the number of the bed."""
    yield bed
    yield from _emblem(shown, bed.box.part(15, 69, 43, 93))
    yield Sticker(pieces.numerals(str(shown.bed)), bed.box.part(44, 68, 84, 93))


def _emblem(shown: Moment, box: Box) -> Layers:
    yield figure("medallion", box)
    yield figure(shown.queen, box.part(17, 17, 83, 83))


def _points(shown: Moment, box: Box) -> Layers:
    if shown.points:
        yield from counters.counter(Queen(shown.queen).points, box, gold=True)
