"""A bright morning over woods and hills."""

from canvas import Canvas, Sprite, wave
from distance import star
from ground import Soil, Wall
from nature import (
    WIDE,
    WIDER,
    Layer,
    Random,
    Theme,
    boulder,
    cloud,
    foliage,
    fossils,
    gradient,
    hillside,
    mist,
    mountain,
    pine,
    small,
    strip,
    vine,
)
from palette import (
    BLUE,
    CREAM,
    EARTH,
    GOLD,
    GREEN,
    PINK,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    Ramp,
    code,
    haze,
    mix,
)

AIR = mix(BLUE[4], GOLD[3], 0.25)
ROCK = [
    EARTH[0],
    mix(EARTH[0], EARTH[1], 0.65),
    mix(EARTH[1], EARTH[2], 0.15),
    mix(EARTH[1], EARTH[2], 0.7),
    mix(EARTH[2], EARTH[3], 0.55),
    mix(EARTH[3], EARTH[4], 0.35),
    EARTH[4],
    EARTH[5],
]
LEAVES = haze(GREEN[1:], AIR, 0.1)


def tree(seed: int, leaves: Ramp) -> Canvas:
    canvas, random = Canvas(48, 80), Random(seed)
    top = 18 + 5 * (seed % 3)
    across = canvas.x - 24 - 1.5 * wave(canvas.y, 80, 6, seed)
    trunk = (abs(across) < 2.6 + (canvas.y / 80) ** 14 * 4) & (canvas.y > top)
    for side, y in ((-1, top + 30), (1, top + 25)):
        trunk |= canvas.stroke((24, y + 4), (24 + 11 * side, y - 9), 1.3)
    grain = wave(across * 5 + wave(canvas.y, 80, 12, seed), 48, 12, seed)
    canvas.shade(
        trunk, 1.5 - across / 3 + 0.6 * grain - (canvas.y < top + 29), haze(EARTH[2:5], AIR, 0.1)
    )
    for x, y, wide, tall in ((24, 0, 15, 13), (13, 13, 11, 9), (35, 11, 11, 9), (24, 12, 10, 8)):
        foliage(canvas, x, top + y, wide, tall, leaves, random)
    return canvas


def bush(seed: int) -> Canvas:
    canvas, random = Canvas(48, 16), Random(seed)
    if seed == 0:
        for y in (6, 11):
            canvas.bevel(canvas.box(5, y, 38, 2), EARTH[3:])
        for x in (8, 22, 36):
            canvas.bevel(canvas.box(x, 3, 4, 14), EARTH[3:])
    elif seed == 1:
        boulder(canvas, 21, 10, 11, STONE[3:], GREEN[2:])
        boulder(canvas, 33, 5, 5, STONE[3:], STONE[4:])
    else:
        for x, y, wide in ((22, 11, 10), (33 if seed % 2 else 11, 14, 7)):
            foliage(canvas, x, y, wide, wide * 0.8, LEAVES[:4], random)
        for _ in range(5 * (seed > 2)):
            canvas.paint(
                canvas.solid & canvas.box(random.randint(14, 32), random.randint(5, 13), 2, 1),
                PINK[2],
            )
    return canvas


def plants() -> Sprite:
    pictures = (
        ".w.... wyw... .w..w. .g.wyw .gl.w. lg..g. .g.lg.",
        "..p.. .pyp. ..p.. ..g.l l.gg. .gg.. ..g..",
        "v.... vb... .v..v bv.bv .g..v .g.g. lglg.",
        "..l..... l.l...l. l.g..l.. .lg.lg.l .gglg.g. .ggggdg.",
        "...l.. l..g.l .g.gg. .gdgd.",
        ".oooo. owoooo oooowo ..cc.. ..cc..",
        "..ss.... .sstt.s. sstttstt",
    )
    key = {
        "w": WHITE,
        "y": GOLD[2],
        "p": PINK[1],
        "v": VIOLET[3],
        "b": VIOLET[4],
        "o": EARTH[4],
        "c": CREAM[1],
    }
    return small(
        pictures, key | {"d": GREEN[1], "g": GREEN[2], "l": GREEN[3], "s": STONE[4], "t": STONE[3]}
    )


def sky() -> Canvas:
    canvas = strip(18, WIDER)
    gradient(
        canvas,
        canvas.y / canvas.height,
        (mix(BLUE[2], BLUE[3], 0.45), BLUE[3], BLUE[4], mix(BLUE[5], GOLD[3], 0.4)),
    )
    star(canvas, 350, 44, 2.5, 30)
    return canvas


def clouds() -> Canvas:
    canvas, random = strip(7, WIDER), Random(4)
    for x, base, wide in (
        (70, 104, 62),
        (215, 40, 30),
        (330, 86, 46),
        (452, 30, 20),
        (560, 108, 34),
        (680, 58, 40),
    ):
        cloud(
            canvas,
            x,
            base,
            wide,
            (BLUE[4], mix(BLUE[4], BLUE[5], 0.45), mix(BLUE[5], WHITE, 0.3)),
            random,
        )
    return canvas


def mountains() -> Canvas:
    canvas = strip(9, WIDER)
    for seed, (x, top, far) in enumerate(
        (
            (30, 40, 0.7),
            (270, 34, 0.7),
            (505, 46, 0.7),
            (690, 28, 0.66),
            (140, 3, 0.52),
            (395, 22, 0.55),
            (610, 36, 0.52),
        )
    ):
        rock = haze((BLUE[1], BLUE[2], mix(BLUE[2], TEAL[4], 0.35)), BLUE[4], far)
        mountain(
            canvas,
            x,
            top,
            rock,
            (mix(STONE[4], BLUE[4], 0.45), mix(STONE[5], BLUE[5], 0.4), STONE[6]),
            52 - top * 0.85,
            seed,
        )
    canvas.paint(canvas.y > 126, AIR)
    mist(canvas, 70, 126, AIR)
    return canvas


def hills() -> Canvas:
    canvas, random = strip(6), Random(2)
    for seed, (level, far) in enumerate(((30, 0.66), (56, 0.54))):
        greens = haze((TEAL[2], mix(GREEN[2], TEAL[2], 0.4), GREEN[3], GREEN[4]), AIR, far)
        surface = hillside(canvas, level, 10, 1 + 3 * seed)
        depth = canvas.y - surface
        canvas.shade(
            depth > 0,
            3.4 - depth / 11 + 0.5 * wave(canvas.x + depth * 5, WIDE, 14, seed),
            greens[1:],
        )
        for grove in random.randint(0, WIDE, 8):
            for x in (grove + random.randint(-16, 16, 5)) % WIDE:
                pine(
                    canvas,
                    x + 0.5,
                    surface[0, x] + random.randint(2, 9),
                    random.randint(10, 16) + 4 * seed,
                    (greens[0], greens[0], greens[1]),
                    (),
                )
    return canvas


def woods() -> Canvas:
    canvas, random = strip(6), Random(7)
    for level, far in ((32, 0.46), (58, 0.36)):
        leaves = haze(
            (
                mix(GREEN[1], TEAL[1], 0.5),
                mix(GREEN[1], TEAL[2], 0.6),
                mix(GREEN[2], TEAL[2], 0.5),
                mix(GREEN[3], TEAL[2], 0.4),
            ),
            mix(AIR, BLUE[3], 0.5),
            far,
        )
        surface = hillside(canvas, level, 7, level)
        canvas.paint(canvas.y > surface + 6, leaves[0])
        for x in random.permutation(range(0, WIDE, 22)):
            foliage(
                canvas,
                x,
                surface[0, x] + random.randint(-3, 8),
                random.randint(15, 22),
                random.randint(12, 16),
                leaves,
                random,
            )
    mist(canvas, 66, 92, leaves[0])
    return canvas


def theme() -> Theme:
    blossom = haze((VIOLET[2], PINK[0], PINK[1], PINK[2], WHITE), AIR, 0.16)
    return Theme(
        Wall(Soil(ROCK, GREEN[1:2] + GREEN[3:], 4, (6, 8), 2, 11, 4, 3)),
        EARTH[2:3] + EARTH[4:],
        {
            "buried": fossils(ROCK, haze(TEAL[1:], ROCK[2], 0.4)),
            "plant": plants(),
            "bush": Sprite([bush(seed) for seed in range(5)]),
            "tree": Sprite([tree(seed, blossom if seed == 4 else LEAVES) for seed in range(1, 5)]),
            "hanging": Sprite(
                [vine(length, GREEN[1:], GREEN[4], length) for length in (9, 15, 22, 27)]
            ),
        },
        {
            "sky": code(mix(BLUE[3], BLUE[4], 0.55)),
            "dust": code(CREAM[1]),
            "mote": code(GOLD[3]),
            "motes": "22",
            "wind_x": "0.9",
            "wind_y": "-0.25",
        },
        {
            "sky": Layer(sky(), 5, 0),
            "clouds": Layer(clouds(), 14, 0.04, 0.15),
            "mountains": Layer(mountains(), 6.5, 0.08),
            "hills": Layer(hills(), 4.5, 0.17),
            "woods": Layer(woods(), 1.5, 0.32),
        },
    )
