"""The menus' medals, star shards and other awards, each in a large and a small size."""

from math import cos, pi, sin

import numpy as np

from canvas import TILE, Canvas, Mask, edge, shift
from palette import BLUE, GOLD, NIGHT, RED, STONE, TEAL, WHITE, Ramp, ramp

BRONZE = ramp("6b3430 a85a38 d98a50 f7c08a")
SILVER = STONE[2:3] + STONE[4:]
EMPTY = [STONE[0], STONE[0], STONE[1], STONE[1]]


def star(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    reach = [radius, radius * 0.47] * 5
    return canvas.polygon(
        *((x + r * sin(i * pi / 5), y - r * cos(i * pi / 5)) for i, r in enumerate(reach))
    )


def medal(size: int, metal: Ramp, ribbon: Ramp) -> Canvas:
    canvas, unit = Canvas(size, size), size / 32
    middle, y, radius = size / 2, 20 * unit, 10.4 * unit
    for side, colour in ((1, ribbon[0]), (-1, ribbon[1])):
        corners = ((11, 2), (4, 2), (-3, 14), (4, 14))
        band = canvas.polygon(*((middle + side * dx * unit, dy * unit) for dx, dy in corners))
        canvas.paint(band, colour)
        if size > TILE:
            canvas.paint(band & shift(edge(band, -1, 0), 3, 0), ribbon[2])
    disc = canvas.disc(middle, y, radius)
    canvas.paint(shift(disc, 0, -1) & canvas.solid, NIGHT)
    canvas.bevel(disc, metal[1:])
    if size > TILE:
        face = canvas.disc(middle, y, radius - 2.4)
        canvas.paint(face, metal[1])
        canvas.paint(edge(face, 0, -1) | edge(face, -1, 0), metal[0])
        emblem = star(canvas, middle, y + 0.4, 7.4)
        canvas.paint(shift(emblem, 1, 1) & face, metal[0])
        canvas.shade(emblem, 2.0 + (canvas.x + canvas.y < middle + y), metal)
    else:
        canvas.paint(canvas.disc(middle, y, 2.6), metal[1])
        canvas.paint(canvas.box(middle - 1, y - 1, 2, 2), metal[3])
    return canvas.outline(NIGHT if metal is not EMPTY else STONE[1])


def shard(size: int, found: bool) -> Canvas:
    canvas = Canvas(size, size)
    x, y = (canvas.x - size / 2) / size, (canvas.y - size / 2) / size
    body = (abs(x) / 0.42) ** 0.72 + (abs(y) / 0.52) ** 0.72 < 1
    if not found:
        canvas.paint(body, STONE[0])
        return canvas.outline(STONE[2])
    canvas.shade(body, 1.0 * (x < 0) + 1.0 * (y < 0), GOLD[1:])
    canvas.paint(abs(x) * 1.4 + abs(y) < 0.14, WHITE)
    return canvas.outline(GOLD[0])


def padlock(size: int) -> Canvas:
    canvas, unit = Canvas(size, size), size / 16
    distance, _ = canvas.polar(8 * unit, 6 * unit)
    canvas.paint(np.array(abs(distance - 3.2 * unit) < unit), STONE[4])
    canvas.bevel(canvas.box(3 * unit, 7 * unit, 10 * unit, 7 * unit), GOLD[:3], int(unit))
    canvas.paint(canvas.box(7 * unit, 9 * unit, 2 * unit, 3 * unit), NIGHT)
    return canvas.outline(NIGHT)


def mirror(size: int) -> Canvas:
    canvas, unit = Canvas(size, size), size / 32
    canvas.bevel(canvas.box(9 * unit, 27 * unit, 14 * unit, 4 * unit), GOLD[:3])
    canvas.bevel(canvas.disc(16 * unit, 14.5 * unit, 10.5 * unit, 13.5 * unit), GOLD[1:])
    glass = canvas.disc(16 * unit, 14.5 * unit, 8 * unit, 11 * unit)
    canvas.shade(glass, 5 - canvas.y / size * 4 + canvas.dither() - 0.5, BLUE)
    slant = (canvas.x + canvas.y) / unit
    canvas.paint(glass & ((abs(slant - 25) < 1.6) | (abs(slant - 30) < 0.6)), WHITE)
    return canvas.outline(NIGHT)


def pictures(size: int) -> list[Canvas]:
    """In the order of PixelAward."""
    return [
        medal(size, EMPTY, [STONE[0]] * 3),
        medal(size, BRONZE, TEAL[2:]),
        medal(size, SILVER, BLUE[1:4]),
        medal(size, GOLD, RED[1:]),
        shard(size, False),
        shard(size, True),
        padlock(size),
        mirror(size),
    ]


def awards() -> Canvas:
    sheet = Canvas(16 * TILE, 3 * TILE)
    for size, top in ((2 * TILE, 0), (TILE, 2 * TILE)):
        for column, picture in enumerate(pictures(size)):
            sheet.put(picture, column * size, top)
    return sheet
