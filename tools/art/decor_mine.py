"""Decor for the mine."""

import numpy as np

from canvas import Canvas, Sprite
from nature import Random, boulder, crystal, crystals
from palette import BLUE, EARTH, GOLD, INK, NIGHT, STONE, TEAL, VIOLET, haze
from parts import IRON, board, cog, dim, glow, lantern, rivet, strut

TIMBER = haze(EARTH[1:6], VIOLET[1], 0.25)


def strap(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.bevel(canvas.box(x, y, width, height), IRON[1:])
    rivet(canvas, x + 1, y + 1, IRON)
    rivet(canvas, x + width - 3, y + height - 3, IRON)


def timber() -> Canvas:
    canvas = Canvas(16, 32)
    board(canvas, 4, -16, 8, 64, TIMBER)
    strap(canvas, 3, 13, 10, 4)
    return canvas


def timber_beam() -> Canvas:
    canvas = Canvas(32, 16)
    board(canvas, -16, 0, 64, 8, TIMBER)
    strap(canvas, 14, 0, 4, 9)
    return canvas


def timber_frame() -> Canvas:
    canvas = Canvas(80, 64)
    for x, side in ((5, 1), (67, -1)):
        strut(canvas, (x + 4, 22), (x + 4 + 17 * side, 5), 2.4, TIMBER)
        board(canvas, x, 0, 8, 66, TIMBER)
        strap(canvas, x - 1, 20, 10, 4)
        canvas.bevel(canvas.box(x - 2, 60, 12, 5), IRON[1:])
    board(canvas, 0, 0, 80, 8, TIMBER)
    for x in (6, 68):
        strap(canvas, x, 1, 6, 10)
    return canvas


def trestle() -> Canvas:
    canvas = Canvas(32, 32)
    wood = dim(TIMBER, 0.25)
    strut(canvas, (-4, -4), (36, 36), 1.5, wood)
    strut(canvas, (36, -4), (-4, 36), 1.5, wood[1:])
    for x in (-2, 30):
        board(canvas, x, -16, 4, 64, wood)
    board(canvas, -16, 0, 64, 4, wood)
    rivet(canvas, 15, 15, IRON)
    return canvas


def rail() -> Canvas:
    canvas = Canvas(16, 16)
    for x in (1, 9):
        canvas.bevel(canvas.box(x, 14, 6, 3), EARTH[2:])
    canvas.shade(canvas.box(0, 12, 16, 2), 14 - canvas.y, (STONE[2], STONE[4]))
    canvas.paint(canvas.box(3, 14, 2, 1) | canvas.box(11, 14, 2, 1), STONE[1])
    return canvas


def rail_stop() -> Canvas:
    canvas = rail()
    strut(canvas, (7, 5), (14, 14), 1.4, TIMBER[1:])
    board(canvas, 4, 2, 4, 14, TIMBER)
    canvas.shade(canvas.box(1, 3, 4, 7), (canvas.x + canvas.y) // 2 % 2, (STONE[1], GOLD[1]))
    return canvas


def hanging_chain() -> Canvas:
    canvas = Canvas(16, 16)
    link = canvas.y % 8
    canvas.paint(canvas.box(6, 0, 4, 16) & (link < 5), IRON[2])
    canvas.paint(canvas.box(6, 0, 1, 16) & (link < 4), IRON[3])
    canvas.pixels[canvas.box(7, 0, 2, 16) & (link > 1) & (link < 4)] = 0
    canvas.paint(canvas.box(7, 0, 2, 16) & (link > 5), IRON[1])
    return canvas


def hanging_lantern(flicker: int) -> Canvas:
    canvas = Canvas(48, 48)
    canvas.shade(canvas.box(23, 0, 2, 18), 1 + canvas.y // 2 % 2 + (canvas.x < 24), IRON)
    canvas.bevel(canvas.box(20, 0, 8, 2), IRON[1:])
    lantern(canvas, 24, 18, flicker)
    glow(canvas, 24, 24, 22 + flicker % 2, GOLD[1])
    return canvas


def lamp_post(flicker: int) -> Canvas:
    canvas = Canvas(48, 48)
    strut(canvas, (13, 16), (21, 7), 1.2, TIMBER[1:])
    board(canvas, 11, 3, 4, 46, TIMBER)
    board(canvas, 9, 5, 20, 3, TIMBER)
    canvas.paint(canvas.box(25, 8, 2, 5), IRON[2])
    lantern(canvas, 26, 13, flicker)
    boulder(canvas, 13, 6, 4, IRON[1:], IRON[2:])
    glow(canvas, 26, 20, 19 + flicker % 2, GOLD[1])
    return canvas


def ore_heap() -> Canvas:
    canvas, random = Canvas(48, 32), Random(4)
    canvas.paint(32 - canvas.y < 17 - abs(canvas.x - 24) * 0.85, IRON[0])
    for row in range(5):
        for x in np.arange(-row * 4.4, row * 4.4 + 1, 5.8):
            at = (24 + x + random.uniform(-1, 1), 15 + row * 3.8 + random.uniform(-1, 1))
            canvas.bevel(canvas.disc(*at, 3.7, 3), IRON[int(x < 5) :])
            if random.uniform() < 0.45:
                canvas.bevel(canvas.disc(*at, 1.9, 1.5), (GOLD, TEAL[2:])[random.uniform() < 0.3])
    return canvas


def log_pile() -> Canvas:
    canvas = Canvas(48, 32)
    for row, count in enumerate((4, 3, 2)):
        for i in range(count):
            x, y = 9 + row * 5 + i * 10, 27 - row * 8.5
            canvas.paint(canvas.disc(x, y, 5.6), TIMBER[0])
            canvas.bevel(canvas.disc(x, y, 4.4), dim(EARTH[4:], 0.25 + 0.08 * (i % 2)))
            canvas.paint(canvas.disc(x, y, 2.6) & ~canvas.disc(x, y, 1.5), TIMBER[3])
    for x in (1, 44):
        board(canvas, x, 17, 3, 16, TIMBER)
    return canvas


def mine_tools() -> Canvas:
    canvas = Canvas(32, 32)
    strut(canvas, (27, 26), (21, 6), 1, TIMBER[2:])
    canvas.bevel(canvas.polygon((23, 24), (29, 22), (31, 29), (29, 32), (25, 30)), IRON[2:])
    strut(canvas, (3, 31), (10, 8), 1, TIMBER[2:])
    canvas.bevel(canvas.disc(9, 13, 9, 7) & ~canvas.disc(8, 16, 10, 7), IRON[2:])
    barrel = canvas.disc(16, 24, 8, 14) & (canvas.y > 16)
    canvas.shade(barrel, 2.9 - (canvas.x - 14) / 6 - (canvas.x % 4 < 1), TIMBER)
    canvas.paint(barrel & (abs(abs(canvas.y - 24) - 4.5) < 0.9), IRON[2])
    canvas.bevel(canvas.disc(16, 16, 5, 5) & (canvas.y < 16) | canvas.box(10, 15, 13, 1), dim(GOLD))
    return canvas


def headframe() -> Canvas:
    canvas = Canvas(80, 96)
    cog(canvas, 40, 18, 17, IRON, spokes=6)
    canvas.paint(canvas.box(55, 20, 1, 44), IRON[3])
    canvas.bevel(canvas.polygon((50, 66), (61, 66), (59, 76), (52, 76)), IRON[1:])
    canvas.paint(
        canvas.stroke((55, 62), (50, 66), 0.5) | canvas.stroke((55, 62), (61, 66), 0.5), IRON[3]
    )
    for top, foot in ((36, 62), (62, 92)):
        for side in (-1, 1):
            start, end = (40 + side * top * 0.34, top), (40 - side * foot * 0.34, foot)
            strut(canvas, start, end, 1.4, TIMBER)
    for side in (-1, 1):
        strut(canvas, (40 + side * 4, 19), (40 + side * 33, 96), 2.8, TIMBER[1:])
    for y, half in ((34, 21), (60, 26)):
        board(canvas, 40 - half, y, 2 * half, 5, TIMBER)
    strap(canvas, 34, 15, 12, 6)
    lantern(canvas, 21, 39)
    glow(canvas, 21, 45, 15, GOLD[1])
    return canvas


def crystal_cluster() -> Canvas:
    canvas = Canvas(48, 48)
    for x, height, lean in ((15, 22, -0.45), (33, 25, 0.4)):
        crystal(canvas, x, 48, height, lean, dim(BLUE[:4]))
    crystals(canvas, 23, 48, 38, VIOLET[1:])
    boulder(canvas, 24, 14, 5, IRON, IRON[2:])
    glow(canvas, 24, 30, 23, VIOLET[3], 14)
    return canvas


def crystal_vein() -> Canvas:
    """A crack full of crystals, which is dark enough to lie in the rock."""
    canvas, random = Canvas(96, 64), Random(7)
    points = [(x, 54 - x * 0.36 + random.uniform(-4, 4)) for x in range(8, 90, 10)]
    for i, (start, end) in enumerate(zip(points, points[1:])):
        canvas.paint(canvas.stroke(start, end, 3.6 - abs(i - 3.5) * 0.75), NIGHT)
    for i, (x, y) in enumerate(points[1:-1]):
        colours = haze(BLUE[:4] if i % 3 == 1 else VIOLET[1:], INK, 0.4)
        crystals(canvas, x, y + 2, 19 - abs(i - 3) * 3.5 + random.uniform(-2, 2), colours)
    glow(canvas, 48, 32, 31, VIOLET[3], 6)
    return canvas


def danger_sign() -> Canvas:
    canvas = Canvas(16, 32)
    board(canvas, 7, 14, 3, 19, TIMBER)
    canvas.bevel(canvas.polygon((8, 4), (14, 17), (2, 17)), GOLD[1:])
    canvas.paint(canvas.box(8, 9, 1, 4) | canvas.box(8, 14, 1, 2), INK)
    return canvas.outline()


def sprites() -> dict[str, Sprite]:
    drawers = (
        timber, timber_beam, timber_frame, trestle, rail, rail_stop, hanging_chain, ore_heap,
        log_pile, mine_tools, headframe, crystal_cluster, crystal_vein, danger_sign,
    )  # fmt: skip
    return {draw.__name__: Sprite([draw()]) for draw in drawers} | {
        "lantern": Sprite([hanging_lantern(i) for i in range(2)], 3),
        "lamp_post": Sprite([lamp_post(i) for i in range(2)], 3),
    }
