"""A deep hall of stone pillars, lit by moss, mushrooms and crystals."""

import numpy as np

from canvas import Canvas, Field, Sprite, wave
from ground import Soil, Wall
from nature import (
    WIDE,
    Layer,
    Random,
    Theme,
    boulder,
    crystals,
    fossils,
    gradient,
    mist,
    mushroom,
    small,
    strip,
    vine,
)
from palette import (
    BLUE,
    EARTH,
    GREEN,
    NIGHT,
    PINK,
    STONE,
    TEAL,
    VIOLET,
    Colour,
    Ramp,
    code,
    haze,
    mix,
)
from things import halo

DARK = mix(NIGHT, BLUE[0], 0.3)
GLOW = mix(TEAL[1], TEAL[2], 0.4)
ROCK = [
    NIGHT,
    mix(NIGHT, VIOLET[0], 0.45),
    mix(VIOLET[0], STONE[0], 0.3),
    mix(VIOLET[0], STONE[1], 0.7),
    mix(VIOLET[1], STONE[2], 0.5),
    mix(VIOLET[2], STONE[2], 0.65),
    mix(VIOLET[2], STONE[3], 0.7),
    mix(VIOLET[3], STONE[4], 0.7),
]
STALK = (STONE[1], STONE[2], STONE[3])


def giant(seed: int) -> Canvas:
    canvas = Canvas(48, 64)
    cap = haze(
        ((VIOLET[1], VIOLET[2], VIOLET[3], PINK[2]), BLUE[:3] + TEAL[4:])[seed % 2], DARK, 0.15
    )
    side = 1 if seed < 2 else -1
    mushroom(canvas, 24 - 2 * side, 64, 30 + 5 * seed, 17, 4 * side, cap, STALK)
    mushroom(canvas, 24 - 8 * side, 64, 13 + seed, 8, -5 * side, cap, STALK)
    return canvas


def outcrop(seed: int) -> Canvas:
    canvas = Canvas(48, 32)
    if seed < 2:
        colours = (VIOLET[1:], BLUE[1:5])[seed]
        crystals(canvas, 24, 32, 17, colours)
        boulder(canvas, 22, 8, 4, ROCK[3:], ROCK[5:])
        return halo(canvas, 24, 25, 16, colours[2])
    boulder(canvas, 22, 11, 6 + 2 * seed, ROCK[3:], TEAL[1:])
    mushroom(canvas, 34, 32, 6, 4.5, 1, VIOLET[1:], STALK)
    return canvas


def plants() -> Sprite:
    pictures = (
        ".hhg.... hgggd... .ddd.hg. ..s.hggd ..s..s.. ..s..s..",
        "..qp.. .qppv. qpppvv ..s... ..s... ...s..",
        ".h..... .g...h. .d...g. ..d.d.. h.d.d.. .ddd...",
        ".gg... g..d.. g.gd.g ...d.d ..d.d. ..ddd.",
        "..rr.... .rrss.r. rrsssrss",
    )
    key = {"h": TEAL[4], "g": TEAL[3], "d": TEAL[2], "s": STONE[3], "r": STONE[4]}
    return small(pictures, key | {"q": PINK[2], "p": VIOLET[3], "v": VIOLET[2]})


def teeth(canvas: Canvas, count: int, longest: float, random: Random) -> tuple[Field, Field]:
    """How far dripstones reach at each pixel's column, and where across its stone the pixel is."""
    reach, across = canvas.x * 0, canvas.x * 0
    for i in range(count):
        length = longest * random.uniform(0.15, 1) ** 2 + 8
        u = canvas.right_of((i + random.uniform()) * WIDE / count) / (7 + length * 0.2)
        u += 0.07 * wave(canvas.y, canvas.height, canvas.height // 7, i)
        profile = length * np.maximum(1 - abs(u), 0) ** 1.6
        reach, across = np.maximum(reach, profile), np.where(profile > reach, u, across)
    return reach, across


def dripstones(
    canvas: Canvas, depth: Field, count: int, longest: float, rock: Ramp, random: Random
) -> None:
    """Rock where `depth` is below zero, and stones that grow from it."""
    reach, across = teeth(canvas, count, longest, random)
    rough = depth + 7 * wave(canvas.x, WIDE, 9, count) + 1.5 * wave(canvas.x, WIDE, 70, count)
    lit = (across < -0.03) & (rough > 3 * wave(canvas.x, WIDE, 90, 1))
    canvas.shade(rough < reach, lit * (1.0 + (rough > reach * 0.62)), rock)


def pillar(canvas: Canvas, x: float, waist: float, rock: Ramp, seed: int) -> None:
    height = canvas.height
    ledges = wave(canvas.y // 5 * 5, height, 40, seed)
    half = waist * (1 + 2.6 * (2 * canvas.y / height - 1.05) ** 2) + 2.5 * ledges
    across = (canvas.right_of(x) + 6 * wave(canvas.y, height, 7, seed)) / half
    flutes = 0.35 * wave(across * 40, 128, 22, seed) + 0.15 * ledges
    canvas.shade(abs(across) < 1, 0.8 - 1.5 * (across + flutes * 0.7), rock)


def stone(air: Colour, far: float) -> Ramp:
    return haze((DARK, mix(DARK, BLUE[0], 0.55), mix(BLUE[0], TEAL[1], 0.6)), air, far)


def depths() -> Canvas:
    canvas, random = strip(24), Random(5)
    shafts = 0.07 * np.round(1.4 * wave(canvas.x + canvas.y * 0.35, WIDE, 17, 4))
    gradient(
        canvas,
        0.95 - abs(canvas.y - 235) / 250 + shafts,
        (TEAL[0], mix(TEAL[0], TEAL[1], 0.5), TEAL[1], GLOW),
    )
    rock = stone(TEAL[1], 0.7)
    for seed, (x, waist) in enumerate(((40, 7), (170, 12), (235, 4), (400, 9))):
        pillar(canvas, x, waist, rock, seed)
    dripstones(canvas, canvas.y - 74, 30, 90, rock, random)
    dripstones(canvas, 282 - canvas.y, 26, 70, rock, random)
    mist(canvas, 250, 320, TEAL[1])
    mist(canvas, 110, 0, TEAL[0])
    return canvas


def hall() -> Canvas:
    canvas, random = strip(26), Random(9)
    rock = stone(TEAL[1], 0.42)
    for seed, (x, waist) in enumerate(((105, 13), (330, 18))):
        pillar(canvas, x, waist, rock, 10 + seed)
    for x, height, wide in ((200, 74, 26), (228, 44, 15), (445, 58, 21)):
        cap = haze((TEAL[0], TEAL[1], TEAL[2], TEAL[3]), TEAL[1], 0.35)
        mushroom(canvas, x, 345, height, wide, wide / 3, cap, rock)
    dripstones(canvas, canvas.y - 78, 22, 85, rock, random)
    dripstones(canvas, 335 - canvas.y, 18, 52, rock, random)
    mist(canvas, 300, 368, TEAL[1])
    mist(canvas, 90, 16, rock[0])
    return canvas


def floor() -> Canvas:
    canvas, random = strip(7), Random(3)
    for x, height, colours in (
        (60, 50, VIOLET),
        (250, 36, BLUE),
        (290, 58, BLUE),
        (430, 40, VIOLET),
    ):
        crystals(canvas, x, 72, height, haze(colours[:4], TEAL[1], 0.45))
    dripstones(canvas, 66 - canvas.y, 16, 34, stone(TEAL[1], 0.45), random)
    mist(canvas, 56, 110, GLOW, 6)
    return canvas


def roof() -> Canvas:
    canvas, random = strip(8), Random(12)
    dripstones(canvas, canvas.y - 34, 17, 78, stone(TEAL[0], 0.45), random)
    for x in random.randint(0, WIDE, 16):
        length = random.randint(50, 116)
        canvas.paint(canvas.box(x, 0, 1, length) & ~canvas.solid & (canvas.y % 4 < 3), TEAL[1])
        canvas.paint(canvas.box(x, length, 1, 2), TEAL[3])
    return canvas


def theme() -> Theme:
    return Theme(
        Wall(
            Soil(
                ROCK,
                (TEAL[1], TEAL[2], mix(TEAL[3], GREEN[3], 0.2), TEAL[4]),
                2.6,
                (4, 10),
                3,
                15,
                3,
                8,
            )
        ),
        EARTH[2:3] + EARTH[4:],
        {
            "buried": fossils(ROCK, VIOLET[2:]),
            "plant": plants(),
            "bush": Sprite([outcrop(seed) for seed in range(4)]),
            "tree": Sprite([giant(seed) for seed in range(4)]),
            "hanging": Sprite(
                [
                    vine(length, TEAL[1:2] * 2 + TEAL[2:], TEAL[4], length)
                    for length in (8, 14, 20, 28)
                ]
            ),
        },
        {
            "sky": code(TEAL[0]),
            "dust": code(STONE[4]),
            "mote": code(TEAL[4]),
            "motes": "36",
            "wind_x": "0.1",
            "wind_y": "0.3",
        },
        {
            "depths": Layer(depths(), 0, 0.07),
            "hall": Layer(hall(), 0, 0.18),
            "floor": Layer(floor(), 1.5, 0.34),
            "roof": Layer(roof(), 16.5, 0.34),
        },
    )
