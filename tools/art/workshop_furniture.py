"""The large furniture and toys in the workshop's backdrops."""

from canvas import Canvas, wave
from nature import Random
from palette import Colour, Ramp, haze, ramp
from parts import arch, board, cog, cylinder, dial, hand, strut


def flask(canvas: Canvas, x: float, foot: float, size: float, glass: Ramp, liquid: Ramp) -> None:
    shape = canvas.disc(x, foot - size, size) | canvas.box(
        x - size * 0.25, foot - size * 3, size * 0.5, size * 2
    )
    canvas.bevel(shape | canvas.box(x - size * 0.36, foot - size * 3, size * 0.72, 2), glass)
    canvas.bevel(canvas.disc(x, foot - size, size - 1.5) & (canvas.y > foot - size * 1.2), liquid)
    canvas.paint(canvas.disc(x - size * 0.5, foot - size * 1.4, 1, size * 0.25), glass[2])


def cabinet(bays: int, shelves: int, wood: Ramp, haze_colour: Colour, seed: int) -> Canvas:
    """Shelves that are crammed with books, flasks, cogs and drawers."""
    canvas, random = Canvas(bays * 40 + 12, shelves * 30 + 10), Random(seed)
    hues = [
        haze(ramp(codes), haze_colour, 0.62)
        for codes in (
            "802838 b84048 e07060",
            "185868 288890 68c0b0",
            "8c6020 c89838 f0d070",
            "384090 5068b8 88a0e0",
            "386830 589848 98c868",
        )
    ]
    canvas.paint(canvas.box(4, 4, bays * 40 + 4, 999), wood[0])
    for row in range(shelves):
        foot = 35 + row * 30
        for left in range(8, bays * 40, 40):
            kind, hue = random.randint(5), hues[random.randint(5)]
            if kind < 2:
                for x in range(left, left + 32 - kind * 8, 5):
                    tall = random.randint(15, 24)
                    canvas.bevel(canvas.box(x, foot - tall, 5, tall), hues[random.randint(5)])
                    canvas.paint(canvas.box(x + 1, foot - tall + 3, 3, 1), hues[2][2])
            elif kind == 2:
                flask(canvas, left + 9, foot, 7.5, wood[2:], hue)
                flask(canvas, left + 27, foot, 5.5, wood[2:], hues[random.randint(5)])
            elif kind == 3:
                dial(canvas, left + 12, foot - 11, 11, [wood[0], *hues[2]], (wood[1], wood[3]))
                hand(canvas, left + 12, foot - 11, 6, random.randint(12), wood[0])
                cog(canvas, left + 29, foot - 6, 6.5, [wood[0], *hues[2], wood[4]], spokes=6)
            else:
                for x, y in ((0, 26), (18, 26), (0, 13), (18, 13)):
                    canvas.bevel(canvas.box(left + x, foot - y, 18, 13), wood[1:])
                    canvas.paint(canvas.box(left + x + 7, foot - y + 6, 4, 2), hues[2][2])
        board(canvas, 4, foot, bays * 40 + 4, 4, wood)
    for x in range(4, canvas.width, 40):
        board(canvas, x, 4, 4, 999, wood)
    board(canvas, 0, 2, canvas.width, 7, wood)
    return canvas


def rocking_horse(coat: Ramp, trim: Ramp) -> Canvas:
    canvas = Canvas(144, 144)
    for start, end in (((44, 84), (26, 128)), ((94, 84), (116, 128))):
        strut(canvas, start, end, 5, coat)
    canvas.bevel(
        canvas.disc(72, 70, 84, 72) & ~canvas.disc(72, 62, 88, 72) & (canvas.y > 112), trim, 2
    )
    canvas.bevel(canvas.disc(24, 84, 8, 20), trim, 2)
    canvas.bevel(
        canvas.stroke((84, 60), (99, 24), 11)
        & (wave(canvas.y + canvas.x, 144, 50, 1) * 3 + canvas.x > 74),
        trim,
        2,
    )
    body = canvas.stroke((46, 76), (90, 76), 17) | canvas.stroke((94, 70), (106, 32), 11)
    body |= canvas.stroke((108, 28), (128, 44), 8.5) | canvas.polygon(
        (100, 22), (103, 8), (110, 20)
    )
    canvas.bevel(body, coat, 3)
    canvas.bevel(canvas.disc(66, 60, 15, 19) & body | canvas.box(65, 74, 3, 20), trim, 2)
    canvas.paint(
        canvas.disc(112, 28, 2)
        | canvas.stroke((124, 34), (116, 47), 1)
        | canvas.stroke((118, 44), (78, 60), 0.7),
        trim[0],
    )
    return canvas


def teddy(fur: Ramp, trim: Ramp) -> Canvas:
    canvas = Canvas(96, 112)
    for x, y, wide, tall in (
        (27, 15, 10, 10),
        (69, 15, 10, 10),
        (18, 72, 10, 19),
        (78, 72, 10, 19),
        (48, 82, 27, 30),
        (48, 35, 26, 23),
        (20, 99, 14, 13),
        (76, 99, 14, 13),
    ):
        canvas.bevel(canvas.disc(x, y, wide, tall), fur, 3)
    for x, y, wide, tall in ((48, 43, 11, 8), (20, 100, 7, 7), (76, 100, 7, 7), (48, 86, 14, 16)):
        canvas.paint(canvas.disc(x, y, wide, tall), fur[2])
    face = (
        canvas.disc(38, 31, 2.5)
        | canvas.disc(58, 31, 2.5)
        | canvas.disc(48, 40, 4, 2.6)
        | canvas.box(47, 42, 2, 5)
    )
    canvas.paint(face, trim[0])
    canvas.bevel(
        (abs(canvas.y - 60) < abs(canvas.x - 48) * 0.45 + 2) & (abs(canvas.x - 48) < 15), trim
    )
    return canvas


def engine(paint: Ramp, trim: Ramp) -> Canvas:
    canvas = Canvas(144, 96)
    canvas.bevel(
        canvas.polygon((104, 44), (98, 14), (122, 14), (116, 44)) | canvas.disc(76, 38, 9), trim, 2
    )
    cylinder(canvas, 50, 38, 78, 32, [paint[0], *paint, paint[2]], False)
    canvas.bevel(canvas.box(12, 14, 42, 58) & ~arch(canvas, 33, 23, 11, 44), paint, 2)
    canvas.bevel(
        canvas.box(6, 8, 54, 7)
        | canvas.box(6, 68, 126, 7)
        | canvas.polygon((126, 72), (142, 90), (126, 90)),
        trim,
        2,
    )
    for x, size in ((34, 19), (80, 12), (108, 12)):
        canvas.bevel(canvas.disc(x, 96 - size, size), trim, 2)
        canvas.bevel(canvas.disc(x, 96 - size, size * 0.6), paint)
    strut(canvas, (36, 84), (108, 84), 1.6, paint)
    return canvas
