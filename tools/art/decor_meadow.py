"""Decor for fields and forests."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Sprite, edge, grow, wave
from nature import Random, boulder, foliage
from palette import CREAM, EARTH, GOLD, GREEN, PINK, RED, STONE, TEAL, VIOLET, WHITE
from palette import haze, mix, ramp
from parts import WOOD, arch, bark, board, dim, lit_window, shingles, strut

BARK = ramp("33303c 4a3f44 64524c 806a56 a08a66")
LEAVES = [mix(GREEN[0], GREEN[1], 0.5), GREEN[1], GREEN[2], mix(GREEN[2], GREEN[3], 0.7), GREEN[4]]
BLOSSOM = (mix(VIOLET[2], PINK[0], 0.5), PINK[0], PINK[1], PINK[2], mix(PINK[2], WHITE, 0.6))
STRAW = ramp("8a5a38 b8843e dcb050 f2d678")


def trunk(width: int = 48) -> Canvas:
    canvas = Canvas(width, 64)
    half = width / 2 - 3 + wave(canvas.y, 64, 5, 2) * width / 48
    across = (canvas.x - width / 2) / half
    bark(canvas, across, BARK, 64, 3)
    moss = across + 0.22 * wave(canvas.y, 64, 6, 9) + 0.1 * wave(canvas.y, 64, 32, 1) < -0.74
    canvas.shade(moss & canvas.solid, 1.4 + canvas.dither(), dim(LEAVES))
    return canvas


def trunk_foot() -> Canvas:
    canvas = Canvas(80, 32)
    canvas.put(trunk(), 16, -32)
    flare = Canvas(80, 32)
    bark(flare, (flare.x - 40) / (21 + 18 * (flare.y / 32) ** 3.2), BARK, 64, 3)
    flare.pixels[flare.y < 6 + 4 * wave(flare.x, 80, 20, 1)] = 0
    canvas.put(flare, 0, 0)
    for x, tall in ((27, 9), (47, 13), (62, 5)):
        gap = (32 - canvas.y) < tall - abs(canvas.x - x) ** 0.8 * 3
        canvas.paint(gap, BARK[0])
    for x in (9, 36, 70):
        foliage(canvas, x, 31, 7, 4, LEAVES, Random(x))
    return canvas


def trunk_hollow() -> Canvas:
    canvas = trunk()
    canvas.bevel(canvas.disc(24, 30, 11, 13), BARK[1:], 2)
    lit_window(canvas, arch(canvas, 24.5, 22, 6.5, 37), 24, 30, EARTH[1])
    board(canvas, 14, 38, 21, 3, WOOD[1:])
    for x, colour in ((17, PINK[1]), (21, WHITE), (31, PINK[1])):
        canvas.paint(canvas.box(x - 1, 36, 4, 2), GREEN[2])
        canvas.paint(canvas.box(x, 35, 2, 2), colour)
    return canvas


def branch(width: int) -> Canvas:
    """Its top is level, to lie under planks."""
    canvas, random = Canvas(width, 32), Random(width)
    along = canvas.x / (width - 6)
    thick = 5 + 8 * (1 - along) + 15 * np.exp(-canvas.x / 9) + wave(canvas.x, width, 9, 1)
    down = (canvas.y - 2) / thick
    for share, drop in ((0.36, 21), (0.68, 17)):
        end = (width * share + 15, drop)
        strut(canvas, (width * share, 8), end, 1.6, BARK[1:])
        foliage(canvas, end[0] + 2, drop + 2, 9, 6, LEAVES, random)
    grain = wave(down * 40 + 3 * wave(canvas.x, width, 11, 2), 64, 15, 4)
    canvas.shade((down > 0) & (down < 1) & (along < 1), 4 - 3.2 * down + 0.9 * grain, BARK)
    foliage(canvas, width - 11, 12, 10, 7, LEAVES, random)
    return canvas


def canopy(width: int, height: int) -> Canvas:
    canvas, random = Canvas(width, height), Random(width)
    # The shaded underside hides the top of the trunk.
    foliage(
        canvas,
        width / 2,
        height * 0.8,
        width * 0.24,
        height * 0.19,
        [GREEN[0], *LEAVES[:3]],
        random,
    )
    clumps = (
        (0.5, 0.27, 0.2), (0.31, 0.37, 0.17), (0.69, 0.38, 0.17), (0.15, 0.62, 0.135),
        (0.85, 0.63, 0.135), (0.5, 0.55, 0.17), (0.32, 0.68, 0.14), (0.68, 0.69, 0.14),
    )  # fmt: skip
    for x, y, wide in clumps:
        leaves = LEAVES if y < 0.6 else [GREEN[0], *LEAVES[:4]]
        foliage(canvas, x * width, y * height, wide * width, wide * height * 1.25, leaves, random)
    return canvas


def hanging_leaves() -> Canvas:
    canvas, random = Canvas(64, 32, wraps=True), Random(3)
    for x, y, wide in (
        (8, 17, 12),
        (42, 19, 11),
        (24, 8, 15),
        (56, 7, 15),
        (4, 0, 14),
        (40, 0, 14),
    ):
        foliage(canvas, x, y, wide, 10, [GREEN[0], *LEAVES[: 3 + (y < 10)]], random)
    return canvas


def vines() -> Canvas:
    canvas = Canvas(16, 48)
    for x, length in ((4, 30), (10, 45)):
        for y in range(length):
            at = x + round(1.4 * sin(y / 5 + x))
            canvas.paint(canvas.box(at, y, 1, 1), GREEN[1])
            if y % 4 == 1:
                canvas.bevel(canvas.disc(at + (2 if y % 8 == 1 else -1), y + 1, 2, 1.5), GREEN[1:])
    return canvas


def fern() -> Canvas:
    canvas = Canvas(32, 16)
    for reach, tall, tone in ((-14, 8, 1), (14, 9, 1), (-10, 13, 2), (9, 14, 2), (1, 15, 3)):
        for t in np.linspace(0, 1, 9):
            x, y = 16 + reach * t**1.3, 16 - tall * sin(t * 2)
            canvas.paint(canvas.disc(x, y + 0.8, 0.8, 2.4 - 1.5 * t), GREEN[tone])
            canvas.paint(canvas.disc(x, y, 1.3, 0.7), GREEN[tone + 1])
    return canvas


def log() -> Canvas:
    canvas = Canvas(48, 16)
    body = canvas.box(6, 5, 34, 11) | canvas.disc(6, 10.5, 3, 5.5)
    canvas.shade(body, 5.6 - canvas.y / 3.2 + wave(canvas.y * 9 + canvas.x / 3, 64, 14, 1), BARK)
    for size, colour in ((5.5, BARK[1]), (4.5, EARTH[5]), (3, EARTH[4]), (2, EARTH[2])):
        canvas.paint(canvas.disc(40, 10.5, size * 0.75, size), colour)
    canvas.bevel(canvas.disc(17, 5.5, 9, 2.2) | canvas.disc(13, 7, 3, 3), LEAVES[1:])
    canvas.paint(canvas.box(30, 3, 1, 2), CREAM[1])
    canvas.bevel(canvas.box(28, 1, 5, 2), RED[1:])
    return canvas


def fence() -> Canvas:
    canvas = Canvas(32, 16)
    paint = (STONE[3], STONE[4], mix(CREAM[1], STONE[5], 0.4), WHITE)
    for y in (6, 12):
        canvas.paint(canvas.box(0, y, 32, 2), paint[0])
    for x in range(2, 32, 8):
        top = 2 + x // 8 % 2
        canvas.bevel(canvas.box(x, top + 1, 4, 16) | canvas.box(x + 1, top, 2, 1), paint[1:])
    return canvas


def haystack() -> Canvas:
    canvas = Canvas(48, 32)
    board(canvas, 21, 0, 2, 8, WOOD)
    for top, foot, half in ((12, 32, 19), (7, 23, 16), (4, 14, 11)):
        hem = canvas.y < foot + 1.6 * wave(canvas.x, 48, 30, top)
        across = (canvas.x - 22) / (
            half * np.sqrt(np.clip((canvas.y - top) / (foot - top), 1e-3, 1))
        )
        tier = (abs(across) < 1) & hem & (canvas.y > top)
        canvas.shade(tier, 2.5 - across * 1.1 + 0.9 * wave(across * 20, 48, 40, top), STRAW)
        canvas.paint(edge(tier, 0, 1), STRAW[0])
    strut(canvas, (44, 31), (37, 10), 0.8, WOOD[1:])
    return canvas


def windmill(turn: float) -> Canvas:
    canvas = Canvas(112, 144)
    across = (canvas.x - 56) / (13 + (canvas.y - 56) * 0.13)
    tower = (abs(across) < 1) & (canvas.y > 56)
    plaster = ramp("8a7c9c b4a4ac dccab8 f6e8cc")
    joint = (canvas.y % 5 < 1) | ((canvas.x + canvas.y // 5 * 4) % 9 < 1)
    worn = wave(canvas.x // 9 * 7 + canvas.y // 5 * 13, 97, 97, 1) + (canvas.y - 118) / 22 > 0.1
    canvas.shade(tower, 2.7 - 1.7 * across - (joint & worn), plaster)
    shingles(canvas, canvas.disc(56, 60, 18, 21) & (canvas.y < 60), dim(RED, 0.25))
    canvas.paint(tower & canvas.box(0, 60, 112, 2), plaster[0])
    canvas.paint(arch(canvas, 56, 123, 8, 144), plaster[0])
    canvas.shade(arch(canvas, 56, 125, 6, 144), 1.0 + (canvas.x % 3 > 1), WOOD)
    lit_window(canvas, arch(canvas, 56.5, 82, 3.5, 93), 56, 88, EARTH[2])
    board(canvas, 31, 110, 50, 3, WOOD)
    board(canvas, 31, 103, 50, 2, WOOD)
    for x in range(31, 81, 8):
        board(canvas, x, 103, 2, 8, WOOD)
    for sail in range(4):
        u, v = cos((sail + turn) * pi / 2), sin((sail + turn) * pi / 2)
        along = (canvas.x - 56) * u + (canvas.y - 54) * v
        aside = (canvas.y - 54) * u - (canvas.x - 56) * v
        cloth = (along > 13) & (along < 51) & (aside > 0) & (aside < 12)
        canvas.shade(cloth, 1.0 * (aside > 3.5), CREAM)
        canvas.paint(cloth & (((along - 13) % 7.4 < 1) | (aside > 11)), EARTH[4])
        strut(canvas, (56, 54), (56 + 52 * u, 54 + 52 * v), 1.3, WOOD[1:])
    canvas.bevel(canvas.disc(56, 54, 4), WOOD[1:])
    return canvas


def sunflowers() -> Canvas:
    """They are pale and stand on tall stalks, to differ from coins."""
    canvas = Canvas(32, 32, wraps=True)
    for x, y in ((5.5, 12.5), (16.5, 6.5), (26.5, 15.5)):
        canvas.paint(canvas.box(x - 0.5, y, 1, 32), GREEN[1])
        for side, drop in ((-1, 9), (1, 13)):
            canvas.bevel(canvas.disc(x + 3 * side, y + drop, 3, 1.6), GREEN[1:])
        radius, angle = canvas.polar(x, y)
        canvas.shade(radius < 4.4 + np.cos(8 * angle), 1.4 + radius / 2.6, STRAW)
        canvas.bevel(radius < 2.4, EARTH[1:])
    return canvas


def scarecrow() -> Canvas:
    canvas = Canvas(32, 48)
    board(canvas, 15, 20, 3, 28, WOOD)
    canvas.shade(
        canvas.box(1, 19, 30, 4) | canvas.box(11, 32, 11, 5),
        2 + wave(canvas.x + canvas.y * 3, 32, 32, 1) * 1.5,
        STRAW,
    )
    coat = canvas.box(4, 18, 24, 5) | canvas.polygon(
        (11, 18), (21, 18), (23, 34), (19, 32), (15, 35), (9, 33)
    )
    canvas.bevel(coat, dim(TEAL[1:]))
    canvas.paint(canvas.box(12, 26, 3, 3), PINK[0])
    canvas.paint(canvas.box(16, 21, 1, 11) & (canvas.y % 3 < 1), CREAM[1])
    canvas.bevel(canvas.disc(16.5, 13, 5), (EARTH[4], CREAM[0], CREAM[1]))
    canvas.paint(
        canvas.box(14, 12, 1, 2) | canvas.box(18, 12, 1, 2) | canvas.box(15, 16, 3, 1), EARTH[1]
    )
    canvas.bevel(
        canvas.disc(16.5, 9, 10, 1.8) | canvas.polygon((12, 8), (15, 2), (18, 2), (21, 8)), STRAW
    )
    canvas.paint(canvas.box(12, 7, 9, 1) | canvas.box(12, 18, 9, 1), RED[1])
    return canvas


def cherry_tree() -> Canvas:
    canvas, random = Canvas(96, 96), Random(5)
    for end in ((20, 42), (38, 26), (66, 28), (80, 46)):
        strut(canvas, (47, 68), end, 2.2, BARK)
    lean = canvas.x - 47 - 3 * np.sin(canvas.y / 9)
    bark(
        canvas,
        np.where(canvas.y > 62, lean / (4.5 + 6 * (canvas.y / 96) ** 14), 9),
        BARK[:4],
        64,
        1,
    )
    for x, y, wide in (
        (47, 16, 21),
        (27, 26, 17),
        (69, 27, 18),
        (15, 44, 13),
        (81, 46, 13),
        (48, 34, 17),
        (33, 46, 10),
        (63, 47, 9),
    ):
        foliage(canvas, x, y, wide, wide * 0.68, BLOSSOM, random)
    for _ in range(22):
        canvas.paint(
            canvas.box(random.randint(10, 86), min(random.randint(56, 130), 95), 2, 1), PINK[2]
        )
    return canvas


def standing_stone() -> Canvas:
    canvas = Canvas(32, 48)
    rock = haze(STONE[2:6], GREEN[2], 0.12)
    shape = canvas.polygon((6, 48), (5, 24), (9, 7), (17, 3), (24, 9), (27, 30), (26, 48))
    canvas.bevel(shape, rock[1:], 2)
    canvas.paint(shape & (canvas.x > 21 + 2 * wave(canvas.y, 48, 7, 1)), rock[0])
    radius, angle = canvas.polar(14.5, 22.5)
    star = radius < 2 + 4.5 * abs(np.cos(2 * angle)) ** 5
    canvas.paint(grow(star), rock[0])
    canvas.paint(star, TEAL[4])
    canvas.paint(
        canvas.stroke((17, 17), (20, 11), 0.5) | canvas.stroke((9, 33), (13, 40), 0.5), rock[0]
    )
    canvas.bevel(shape & (canvas.y < 9 + 3 * wave(canvas.x, 32, 12, 4)), LEAVES[1:])
    foliage(canvas, 8, 47, 7, 5, LEAVES, Random(1))
    return canvas


def den() -> Canvas:
    canvas = Canvas(64, 48)
    canvas.bevel(canvas.box(44, 5, 6, 16) | canvas.box(43, 4, 8, 3), STONE[2:])
    mound = canvas.disc(32, 48, 31, 37)
    canvas.shade(mound, 4.2 - canvas.y / 20 - canvas.x / 50 + 0.7 * canvas.dither(), LEAVES)
    face = canvas.disc(32, 49, 24, 26) & (canvas.y > 25 + 2 * wave(canvas.x, 64, 22, 1))
    canvas.paint(grow(face), LEAVES[0])
    canvas.shade(face, np.minimum((canvas.y - 22) / 5, 2.2), EARTH[2:5])
    canvas.bevel(canvas.disc(26, 40, 11), STONE[2:])
    canvas.shade(canvas.disc(26, 40, 9), 1.0 + (canvas.x % 4 > 1), dim(RED, 0.1))
    canvas.paint(canvas.box(30, 40, 2, 2), GOLD[2])
    lit_window(canvas, canvas.disc(45.5, 37.5, 4), 45, 37, EARTH[1])
    for x, y in ((14, 24), (24, 16), (36, 18), (53, 27)):
        canvas.paint(canvas.box(x, y, 2, 1), WHITE)
    boulder(canvas, 58, 5, 5, STONE[3:], LEAVES[2:])
    return canvas


def sprites() -> dict[str, Sprite]:
    pictures = {
        "trunk": trunk(),
        "trunk_foot": trunk_foot(),
        "trunk_hollow": trunk_hollow(),
        "trunk_thin": trunk(16),
        "branch": branch(80),
        "branch_long": branch(128),
        "canopy": canopy(160, 80),
        "canopy_small": canopy(96, 48),
        "leaves": hanging_leaves(),
    }
    drawers = (
        vines,
        fern,
        log,
        fence,
        haystack,
        sunflowers,
        scarecrow,
        cherry_tree,
        standing_stone,
        den,
    )
    pictures |= {draw.__name__: draw() for draw in drawers}
    still = {name: Sprite([picture]) for name, picture in pictures.items()}
    return still | {"windmill": Sprite([windmill(i / 8 + 0.06) for i in range(8)], 5)}
