"""Snowy peaks above the clouds, at dusk."""

import numpy as np

from canvas import Canvas, Sprite, edge, wave
from ground import Soil, Wall
from nature import (
    WIDE,
    WIDER,
    Layer,
    Random,
    Theme,
    boulder,
    cloud,
    fossils,
    gradient,
    hillside,
    mist,
    mountain,
    pine,
    small,
    strip,
)
from palette import (
    BLUE,
    CREAM,
    EARTH,
    FUR,
    GOLD,
    INK,
    PINK,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    code,
    haze,
    mix,
)
from summit_backdrops import tower_peak

DUSK = mix(VIOLET[3], STONE[3], 0.55)
PEACH = mix(PINK[2], FUR[3], 0.45)
ROCK = [
    INK,
    mix(INK, BLUE[0], 0.25),
    mix(STONE[0], BLUE[0], 0.35),
    mix(STONE[1], BLUE[0], 0.3),
    mix(STONE[2], BLUE[0], 0.3),
    mix(STONE[2], BLUE[2], 0.2),
    mix(STONE[3], BLUE[2], 0.15),
    STONE[4],
]
SNOW = (STONE[4], STONE[5], STONE[6], WHITE)


def fir(height: int) -> Canvas:
    canvas = Canvas(48, 80)
    pine(
        canvas,
        24.5,
        80,
        height,
        TEAL[:2] + [mix(TEAL[1], TEAL[2], 0.6)],
        (STONE[4], mix(STONE[5], PINK[2], 0.4)),
    )
    return canvas


def waymark(seed: int) -> Canvas:
    canvas = Canvas(48, 32)
    if seed == 0:
        for y, wide in ((29, 8), (24, 6), (20, 4.5), (16.5, 3)):
            canvas.bevel(canvas.disc(24 + y % 2, y, wide, 3), STONE[2:])
        canvas.paint(edge(canvas.solid, 0, -1), SNOW[2])
    elif seed == 1:
        sag = 19 - (canvas.x - 24) ** 2 / 60
        for i, colour in enumerate((TEAL[3], GOLD[2], PINK[1], BLUE[3], CREAM[1], GOLD[2])):
            canvas.paint(
                canvas.box(10 + 5 * i, 0, 4, 32) & (canvas.y > sag) & (canvas.y < sag + 5),
                mix(colour, DUSK, 0.2),
            )
        canvas.paint(canvas.box(7, 0, 34, 32) & (abs(canvas.y - sag) < 0.5), EARTH[1])
        for x in (6, 40):
            canvas.bevel(canvas.box(x, 12, 2, 21), EARTH[2:])
    else:
        boulder(canvas, 21, 11, 5 + 3 * seed, STONE[1:], SNOW[1:])
        boulder(canvas, 34, 5, 6, STONE[1:], SNOW[1:])
    return canvas


def plants() -> Sprite:
    pictures = (
        "..y..... y.y...y. y.b..y.. .yb.yb.y .bbyb.b.",
        "w...w.. b.w.b.. .bb.b.w ..bb.b. ...bb.. ...b...",
        "..ww.... .wwws.w. ssttttst",
        ".p. pwp .p. .g. gg.",
        "...w... ..wsg.. ..ggg.. .wwsgg. .ggggg. wwsgggg ...b...",
    )
    key = {
        "w": SNOW[2],
        "s": STONE[4],
        "t": STONE[2],
        "b": EARTH[2],
        "y": EARTH[5],
        "p": BLUE[3],
        "g": TEAL[1],
    }
    return small(pictures, key)


def frost(seed: int) -> Canvas:
    """Rounded drips of snow: icicles would be taken for spikes."""
    canvas = Canvas(16, 16)
    reach = (3.5 + 3 * wave(canvas.x // 2 * 2, 16, 8, seed)) * (1 - ((canvas.x - 8) / 7) ** 4)
    canvas.bevel(canvas.y < reach, (STONE[3], STONE[4], STONE[4]))
    return canvas


def sky() -> Canvas:
    canvas, random = strip(18, WIDER), Random(1)
    glow = np.exp(-np.hypot(canvas.right_of(290) / 150, (canvas.y - 185) / 80) ** 2)
    stops = (
        mix(BLUE[1], VIOLET[1], 0.45),
        mix(BLUE[1], VIOLET[2], 0.65),
        mix(VIOLET[2], DUSK, 0.55),
        mix(PINK[0], DUSK, 0.4),
        mix(PINK[1], PEACH, 0.4),
        PEACH,
    )
    gradient(canvas, canvas.y / 250 + 0.16 * glow, stops)
    for _ in range(160):
        x, y = random.randint(WIDER), int(random.uniform() ** 1.7 * 110)
        if random.uniform() < 0.08:
            canvas.paint(canvas.box(x - 1, y, 3, 1) | canvas.box(x, y - 1, 1, 3), STONE[3])
        canvas.paint(canvas.box(x, y, 1, 1) & (canvas.y > 1), STONE[random.randint(3, 7)])
    canvas.paint(canvas.disc(290, 160, 27), mix(PEACH, GOLD[3], 0.4))
    canvas.paint(canvas.disc(290, 160, 23), GOLD[3])
    for x, y, wide in (
        (265, 172, 50),
        (330, 152, 36),
        (120, 128, 60),
        (90, 134, 40),
        (470, 112, 44),
        (230, 150, 34),
    ):
        wisp = canvas.disc(x, y, wide, 2.2) | canvas.disc(x + wide / 4, y - 2, wide / 2, 2.5)
        canvas.paint(wisp, mix(PINK[1], DUSK, 0.35))
        canvas.paint(edge(wisp, 0, 1), PEACH)
    rock = haze((VIOLET[1], VIOLET[2], PINK[0]), DUSK, 0.4)
    tower_peak(canvas, 490, 128, 1.1, rock, (STONE[3], mix(DUSK, PINK[2], 0.5), PEACH))
    return canvas


def peaks() -> Canvas:
    canvas = strip(11, WIDER)
    low = mix(DUSK, PINK[1], 0.35)
    for seed, (x, top, far) in enumerate(
        (
            (340, 96, 0.6),
            (20, 62, 0.55),
            (690, 70, 0.55),
            (440, 78, 0.35),
            (575, 58, 0.3),
            (140, 3, 0.22),
        )
    ):
        rock = haze(
            (mix(VIOLET[1], BLUE[1], 0.5), mix(VIOLET[2], STONE[2], 0.6), mix(DUSK, PINK[0], 0.3)),
            low,
            far,
        )
        snow = haze(
            (mix(STONE[3], BLUE[2], 0.2), mix(DUSK, PINK[2], 0.5), mix(PINK[2], CREAM[1], 0.4)),
            low,
            far,
        )
        mountain(canvas, x, top, rock, snow, 78 - top * 0.62, 20 + seed)
    canvas.paint(canvas.y > 158, low)
    mist(canvas, 104, 158, low)
    return canvas


def cloud_sea() -> Canvas:
    canvas, random = strip(5), Random(6)
    for base, far in ((40, 0.0), (62, 0.45)):
        colours = haze(
            (mix(DUSK, PINK[1], 0.3), mix(DUSK, PINK[1], 0.3), mix(PINK[2], DUSK, 0.3)), DUSK, far
        )
        canvas.paint(canvas.y > base - 4, colours[0])
        for x in range(base, WIDE + base, 103):
            cloud(canvas, x, base, random.uniform(48, 70), colours, random)
    mist(canvas, 48, 76, DUSK)
    return canvas


def forest() -> Canvas:
    canvas, random = strip(7), Random(8)
    for level, far in ((52, 0.76), (78, 0.58)):
        needles = haze((BLUE[0], BLUE[0], BLUE[1]), DUSK, far)
        snow = haze((BLUE[1], STONE[4]), DUSK, far)
        surface = hillside(canvas, level, 9, level)
        canvas.paint(canvas.y > surface, needles[0])
        for x in random.randint(0, WIDE, 46):
            pine(
                canvas,
                x + 0.5,
                surface[0, x] + random.randint(3, 12),
                random.randint(22, 38) + level // 10,
                needles,
                snow,
            )
    mist(canvas, 80, 108, needles[0])
    return canvas


def theme() -> Theme:
    return Theme(
        Wall(Soil(ROCK, SNOW, 4.6, (6, 4), 1.3, 6, 1, 11)),
        EARTH[2:3] + EARTH[4:6] + [SNOW[2]],
        {
            "buried": fossils(ROCK, BLUE[1:]),
            "plant": plants(),
            "bush": Sprite([waymark(seed) for seed in range(4)]),
            "tree": Sprite([fir(height) for height in (44, 56, 66, 76)]),
            "hanging": Sprite([frost(seed) for seed in range(4)]),
        },
        {
            "sky": code(DUSK),
            "dust": code(WHITE),
            "mote": code(WHITE),
            "pit": "#0a0a2c",
            "motes": "90",
            "wind_x": "-1.8",
            "wind_y": "-1.6",
        },
        {
            "sky": Layer(sky(), 5, 0),
            "peaks": Layer(peaks(), 6, 0.07),
            "clouds": Layer(cloud_sea(), 4.5, 0.14, -0.2),
            "forest": Layer(forest(), 1, 0.3),
        },
    )
