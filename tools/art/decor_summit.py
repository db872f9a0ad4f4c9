"""Decor for the mountain."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Mask, Point, Sprite, edge, shift, wave
from nature import Random
from palette import BLUE, CREAM, EARTH, FUR, GOLD, INK, PINK, RED, STONE, TEAL, WHITE, faint, haze
from parts import BRASS, IRON, arch, board, dim, lit_window, strut

SNOW = (STONE[4], STONE[6], WHITE)
TIMBER = haze(EARTH[1:6], BLUE[0], 0.2)


def snow_on(canvas: Canvas, shape: Mask, depth: int = 2) -> None:
    top = edge(shape, 0, -1)
    canvas.paint(top, SNOW[0])
    for lift in range(1, depth):
        canvas.paint(shift(top, 0, -lift) & ~shape, SNOW[1])


def icicles() -> Canvas:
    """Thin and half clear, so that they are not taken for spikes."""
    canvas = Canvas(32, 16)
    for x, length in ((2, 6), (6, 11), (10, 4), (15, 8), (19, 14), (23, 5), (28, 9)):
        canvas.paint(canvas.box(x - 1, 0, 3, length * 0.5), faint(BLUE[3], 170))
        canvas.paint(canvas.box(x, 0, 1, length), faint(BLUE[5], 200))
    canvas.paint(canvas.y < 2 + wave(canvas.x, 32, 9, 1), BLUE[4])
    return canvas


def flags(phase: float) -> Canvas:
    canvas = Canvas(64, 16)
    below = canvas.y - 0.5 - 5 * np.sin(canvas.x * pi / 64)
    for i, colour in enumerate((BLUE[3], CREAM[1], RED[2], TEAL[3], GOLD[2], PINK[1], BLUE[3])):
        across = canvas.x - 3 - i * 8.6 + below * (0.25 + 0.2 * sin(2 * pi * phase + i * 1.7))
        cloth = (across > 0) & (across < 6) & (below > 0) & (below < 7.5)
        canvas.shade(cloth, 1.0 * (across < 4), (*dim([colour], 0.4), *dim([colour], 0.15)))
    canvas.paint(abs(below) < 0.55, EARTH[2])
    return canvas


def flag_pole(phase: float) -> Canvas:
    """A long, forked streamer, unlike the flags of checkpoints and goals."""
    canvas = Canvas(32, 64)
    along = (27 - canvas.x) / 26
    for y, colours in ((8, TEAL[1:4]), (16, dim(GOLD)), (23, dim(PINK))):
        ripple = np.sin(along * 8 - 2 * pi * phase + y)
        cloth = (along > 0) & (
            abs(canvas.y - y - 2.4 * along * ripple) < 3 * (1.1 - along - y / 90)
        )
        canvas.shade(cloth, 1.6 + ripple * 0.8, colours)
    board(canvas, 27, 3, 2, 62, TIMBER[1:])
    canvas.bevel(canvas.disc(28, 2.5, 2), BRASS[2:])
    canvas.bevel(canvas.disc(27, 64, 5, 4), SNOW)
    return canvas


def cairn() -> Canvas:
    canvas = Canvas(32, 32)
    for x, y, wide in (
        (9, 29, 7),
        (22, 29, 8),
        (15, 23, 9.5),
        (17, 17.5, 7),
        (15, 12.5, 5.5),
        (16, 8, 3.4),
    ):
        stone = canvas.disc(x, y, wide, 3.4)
        canvas.bevel(stone, STONE[1 + int(y) % 2 :], 2)
    snow_on(canvas, canvas.solid)
    canvas.paint(canvas.box(11, 15, 11, 1) | canvas.box(21, 16, 2, 5), RED[1])
    return canvas


def hut(phase: float) -> Canvas:
    canvas = Canvas(96, 80)
    for puff in range(3):
        age = (puff + phase) / 3
        canvas.paint(
            canvas.disc(69 - 16 * age**2, 17 - 13 * age, 2 + 3 * age),
            faint(STONE[5], int(190 - 160 * age)),
        )
    chimney = canvas.box(65, 21, 9, 24)
    canvas.shade(
        chimney, 2.6 - (canvas.y % 4 < 1) - ((canvas.x + canvas.y // 4 * 3) % 6 < 1) * 0.9, IRON
    )
    canvas.bevel(canvas.box(64, 19, 11, 3), SNOW)
    under = canvas.y - 25 - abs(canvas.x - 48) * 0.66
    wall = (under > 0) & (abs(canvas.x - 48) < 33)
    canvas.shade(wall, 3.6 - canvas.y % 5 * 0.5 - 1.2 * (under < 8), TIMBER)
    for y in range(57, 80, 5):
        for x in (15, 81):
            canvas.bevel(canvas.disc(x, y + 0.5, 2.6), TIMBER[2:])
    canvas.paint(arch(canvas, 48, 57, 8, 80), TIMBER[0])
    canvas.shade(arch(canvas, 48, 59, 6, 80), 0.0 + (canvas.x % 4 > 1), dim(RED))
    canvas.paint(canvas.box(51, 69, 2, 2), GOLD[2])
    for x in (23, 62):
        lit_window(canvas, canvas.box(x, 59, 11, 10), x + 5, 63, TIMBER[0])
        canvas.bevel(canvas.box(x - 2, 69, 15, 2), SNOW)
    lit_window(canvas, canvas.disc(48.5, 43.5, 4), 48, 43, TIMBER[0])
    span = abs(canvas.x - 48) < 43
    canvas.shade(span & (abs(under) < 2.5), 2 - under / 2, TIMBER)
    drift = (under < -1 + 1.5 * wave(canvas.x, 96, 19, 2)) & (
        under > -8 + 2 * np.exp(-abs(canvas.x - 48) / 3)
    )
    canvas.bevel(drift & (abs(canvas.x - 48) < 44), SNOW, 2)
    for x, wide in ((14, 13), (80, 15)):
        canvas.bevel(canvas.disc(x, 81, wide, 5), SNOW)
    return canvas


def dead_tree() -> Canvas:
    canvas, random = Canvas(48, 64), Random(8)

    def limb(start: Point, angle: float, length: float, radius: float) -> None:
        end = (start[0] + length * sin(angle), start[1] - length * cos(angle))
        strut(canvas, start, end, radius, TIMBER)
        if radius > 0.8:
            for side in (-0.6, 0.5):
                limb(end, angle + side * random.uniform(0.6, 1.3), length * 0.66, radius * 0.64)

    limb((27, 65), -0.1, 24, 3.2)
    bare = canvas.solid
    snow_on(canvas, bare & (shift(bare, 1, 0) | shift(bare, -1, 0)) & (canvas.y < 44), 1)
    canvas.bevel(canvas.disc(27, 65, 9, 4), SNOW)
    return canvas


def pylon() -> Canvas:
    canvas = Canvas(48, 96)
    steel = dim(RED, 0.45)
    for i, top in enumerate(range(12, 92, 16)):
        for side in (-1, 1):
            start, end = (24 + side * (4 + 2.4 * i), top), (24 - side * (6.4 + 2.4 * i), top + 16)
            canvas.paint(canvas.stroke(start, end, 0.7), steel[0])
        canvas.bevel(canvas.box(20 - 2.4 * i, top, 8 + 4.8 * i, 2), steel)
    for side in (-1, 1):
        strut(canvas, (24 + 3 * side, 6), (24 + 16 * side, 94), 1.5, steel)
        canvas.paint(canvas.stroke((24 + 18 * side, 7), (24 + 5 * side, 19), 0.8), steel[1])
        canvas.bevel(canvas.disc(24 + 19 * side, 10, 3.4), IRON[2:])
        canvas.bevel(canvas.disc(24 + 16 * side, 96, 7, 5), SNOW)
    canvas.bevel(canvas.box(3, 4, 42, 3), steel)
    canvas.bevel(canvas.box(4, 2, 40, 2), SNOW)
    return canvas


def windsock(phase: float) -> Canvas:
    canvas = Canvas(32, 48)
    along = (25 - canvas.x) / 24
    down = (canvas.y - 8 - along**2 * (2 + 2 * np.sin(along * 5 - 2 * pi * phase))) / (
        4.5 - 2.6 * along
    )
    for band, colours in enumerate((FUR[:3], STONE[4:])):
        cloth = (along > 0) & (along < 1) & (abs(down) < 1) & (along * 5 // 1 % 2 == band)
        canvas.shade(cloth, 1.7 - down * 1.2, colours)
    canvas.bevel(canvas.box(26, 2, 2, 47), IRON[2:])
    canvas.paint(canvas.box(25, 3, 1, 10), IRON[1])
    canvas.bevel(canvas.disc(27, 48, 5, 3), SNOW)
    return canvas


def snowman() -> Canvas:
    canvas = Canvas(32, 32)
    for side in (-1, 1):
        canvas.paint(canvas.stroke((16, 21), (16 + 14 * side, 14), 0.6), EARTH[2])
    for y, size in ((25, 8.5), (13, 6)):
        canvas.paint(canvas.disc(16, y, size), SNOW[0])
        canvas.paint(canvas.disc(16, y, size) & canvas.disc(14.5, y - 1.5, size), SNOW[1])
    canvas.bevel(canvas.box(10, 17, 12, 3) | canvas.box(11, 19, 3, 6), TEAL[1:])
    canvas.bevel(canvas.polygon((12, 8), (13, 2), (18, 2), (20, 8)), IRON[1:])
    canvas.paint(
        canvas.box(14, 11, 1, 2)
        | canvas.box(18, 11, 1, 2)
        | canvas.box(17, 23, 1, 1)
        | canvas.box(17, 27, 1, 1),
        INK,
    )
    canvas.paint(canvas.box(16, 14, 5, 1), FUR[2])
    return canvas


def shrine() -> Canvas:
    canvas = Canvas(48, 64)
    lacquer = dim(RED, 0.3)
    for x in (9, 35):
        canvas.bevel(canvas.box(x, 18, 4, 42), lacquer)
    canvas.bevel(canvas.box(6, 22, 36, 3), lacquer)
    canvas.paint(canvas.box(23, 25, 2, 4) | canvas.box(23, 41, 2, 4), TIMBER[1])
    bell = arch(canvas, 24, 28, 5, 40) | canvas.box(17, 39, 14, 3)
    canvas.shade(bell, 3.8 - abs(canvas.x - 22) / 2.6 - (canvas.y // 1 == 38), BRASS)
    across = abs(canvas.x - 24)
    roof = (
        (canvas.y > 17 - 12 * np.exp(-across / 8) - (across / 23) ** 6 * 3)
        & (canvas.y < 20 - (across / 23) ** 6 * 4)
        & (across < 23)
    )
    canvas.shade(roof, 1.0 + (canvas.x % 3 > 1), TEAL)
    canvas.bevel(edge(roof, 0, -2) | shift(edge(roof, 0, -1), 0, -1), SNOW)
    for x, y in ((6, 56), (3, 60)):
        canvas.bevel(canvas.box(x, y, 48 - 2 * x, 4), STONE[2:])
    return canvas


def sprites() -> dict[str, Sprite]:
    still = (icicles, cairn, dead_tree, pylon, snowman, shrine)
    moving = ((flags, 7), (flag_pole, 8), (windsock, 9), (hut, 3))
    return {draw.__name__: Sprite([draw()]) for draw in still} | {
        draw.__name__: Sprite([draw(i / 4) for i in range(4)], rate) for draw, rate in moving
    }
