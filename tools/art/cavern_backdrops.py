"""The cavern's other backdrops: mine workings, a geode, an underground lake and a lava chamber."""

import numpy as np

import decor_mine
from canvas import Canvas, Sprite, grow, shift, wave
from cavern import dripstones, pillar
from distance import air, blend, cascade, crag, fog, lake, nearness, specks, star, tint
from nature import WIDE, WIDER, Backdrop, Layer, Random, crystals, gradient, mist, strip
from palette import BLUE, EARTH, GOLD, PINK, TEAL, Colour, Ramp, ramp
from parts import board, glow, strut


def chamber(stops: Ramp, rock: Ramp, brightest: int, seed: int) -> Canvas:
    """The far wall of a cave, which is lightest at one height."""
    canvas, random = strip(24), Random(seed)
    strata = np.round(1.3 * wave(canvas.y + 14 * wave(canvas.x, WIDE, 6, seed), 384, 30, seed))
    gradient(canvas, 0.95 - abs(canvas.y - brightest) / 260 + 0.045 * strata, stops)
    dripstones(canvas, canvas.y - 62, 26, 70, rock, random)
    mist(canvas, 84, 16, stops[0], 3)
    return canvas


def roof(rock: Ramp, seed: int, longest: int = 70) -> Canvas:
    canvas = strip(8)
    dripstones(canvas, canvas.y - 30, 15, longest, rock, Random(seed))
    return canvas


def rubble(rock: Ramp, low: Colour, seed: int, canvas: Canvas) -> Canvas:
    dripstones(canvas, canvas.height - 46 - canvas.y, 16, 26, rock, Random(seed))
    mist(canvas, canvas.height - 44, canvas.height - 4, low)
    return canvas


def viaduct(canvas: Canvas, left: int, right: int, deck: int, bay: int, wood: Ramp) -> None:
    """A trestle from its deck to the bottom of the picture."""
    across, down = (canvas.x - left) % bay, (canvas.y - deck) % bay
    under = canvas.box(left, deck, right - left + 3, canvas.height)
    braced = (canvas.x - left) // bay % 3 != 1
    canvas.paint(
        under & braced & ((abs(across - down) < 1.5) | (abs(across + down - bay) < 1.5)), wood[1]
    )
    canvas.bevel(under & ((across < 3) | (down < 3) & braced), wood[1:])
    board(canvas, left - 4, deck - 2, right - left + 11, 5, wood)


def ore_cart(canvas: Canvas, x: int, deck: int, colours: Ramp) -> None:
    canvas.bevel(canvas.disc(x, deck - 13, 7, 4), colours[2:])
    canvas.bevel(
        canvas.polygon(
            (x - 10, deck - 13), (x + 10, deck - 13), (x + 7, deck - 5), (x - 7, deck - 5)
        ),
        colours,
    )
    canvas.paint(canvas.disc(x - 4, deck - 4, 2.4) | canvas.disc(x + 5, deck - 4, 2.4), colours[0])


def lamp(canvas: Canvas, x: int, y: int, size: int) -> None:
    for reach in (size, size * 0.55):
        tint(canvas, canvas.disc(x, y, reach), GOLD[1], 0.07)
    canvas.paint(canvas.box(x, y - 10, 1, 8) | canvas.box(x - 2, y - 3, 5, 7), EARTH[2])
    canvas.paint(canvas.box(x - 1, y - 2, 3, 4), EARTH[4])
    glow(canvas, x, y, size * 0.7, GOLD[1], 8)


def mine_scenery() -> dict[str, Sprite]:
    return {"tree": Sprite([decor_mine.lamp_post(0), decor_mine.lamp_post(0).mirrored()])}


def timber() -> Backdrop:
    stops = ramp("242030 40343e 5c4642 80603f")
    far = chamber(stops, ramp("302838 382e3a 483a40"), 220, 1)
    wood = ramp("584440 5c4640 624a40 6c523f 74583f")
    viaduct(far, 0, WIDE - 3, 168, 16, wood)
    for x in (70, 92, 114, 360):
        ore_cart(far, x, 168, wood)
    mist(far, 216, 300, stops[1])

    works, wood = strip(24, WIDER), ramp("42343e 46363e 4a3a3f 524040 5c4642")
    radius, angle = works.polar(330, 210)
    paddles = (radius < 78) & (radius > 56) & (abs(np.sin(angle * 12)) < 0.3)
    spokes = (radius < 60) & (abs(np.sin(angle * 5)) * radius < 11)
    works.bevel(paddles | spokes, wood)
    works.bevel(
        (abs(radius - 69) < 2.5) | (abs(radius - 56) < 3) | (abs(radius - 26) < 2), wood[2:]
    )
    for side in (-1, 1):
        strut(works, (330, 210), (330 + 50 * side, 350), 4, wood)
    works.bevel(works.disc(330, 210, 8), wood[2:])
    viaduct(works, 450, 642, 214, 32, wood)
    viaduct(works, 70, 102, 0, 32, wood)
    viaduct(works, 706, 738, 0, 32, wood)
    board(works, 104, 112, 190, 9, wood)
    for x in (150, 250):
        works.paint(works.box(x, 0, 1, 112), wood[1])
    spill = (
        works.disc(292, 150, 22, 37) & ~works.disc(292, 150, 15, 32) & works.box(292, 0, 30, 140)
    )
    works.shade(spill, 1.5 + wave(works.x * 3 - works.y, 64, 24, 1), ramp("505460 58606c 687078"))
    ore_cart(works, 520, 214, wood)
    works.paint(works.y > 352, stops[1])
    mist(works, 280, 352, stops[1])
    for x, y in ((88, 170), (200, 128), (626, 224), (722, 140)):
        lamp(works, x, y, 22)
    rock = ramp("201c2c 282434 3a3442")
    return Backdrop(
        air(stops[1], GOLD[1], 40, (0.2, -0.3), light=ramp("fff0e0")[0]),
        {
            "wall": Layer(far, 0, 0.07),
            "works": Layer(works, 3.5, 0.17),
            "floor": Layer(rubble(rock, rock[1], 4, strip(6)), 0.5, 0.34),
            "roof": Layer(roof(rock, 5, 40), 17.5, 0.34),
        },
        mine_scenery(),
    )


def prism(canvas: Canvas, x: float, y: float, length: float, angle: float, colours: Ramp) -> None:
    """A giant crystal in five tones. It grows from a point, at an angle clockwise from upwards."""
    u, v = np.sin(angle), -np.cos(angle)
    along = canvas.right_of(x) * u + (canvas.y - y) * v
    half = 3 + length / 13
    across = ((canvas.y - y) * u - canvas.right_of(x) * v) / half
    tip = (length - along) / half / 1.5
    shape = (abs(across) < np.minimum(tip, 1)) & (along > -20)
    face = across / np.clip(tip, 0.01, 1)
    gleam = (along + across * half) % 70 < 7
    tones = (
        2.0
        + (face < -0.4)
        - (face > 0.45)
        + (tip < 1)
        - (along < length * 0.25)
        + gleam * (abs(face) < 0.4)
    )
    canvas.shade(shape, tones, colours)
    canvas.paint(shape & (abs(face + 0.4) * half < 0.6) & (along > length * 0.4), colours[4])


def geode() -> Backdrop:
    stops = ramp("302468 503888 8050a4 b070b8")
    far = chamber(stops, ramp("40307c 483480 54388c"), 215, 2)
    for x, y, length, angle in (
        (30, 330, 250, 0.5),
        (250, 330, 200, -0.35),
        (330, 330, 270, 0.3),
        (200, 30, 150, 3.5),
        (470, 30, 170, 2.8),
    ):
        prism(far, x, y, length, angle, blend(ramp("60449c")[0], ramp("b484cc")[0]))
    mist(far, 250, 330, stops[2], 3)
    far.paint(far.y < 16, stops[0])
    specks(far, 90, 40, 280, ramp("b484cc e0b0ec fff0ff"), 3)
    near = strip(17, WIDER)
    for x, size, colours in (
        (130, 1, ramp("384490 40589c 4c74b0 6498c8 90c8e4")),
        (480, 0.8, ramp("583484 70409c 9050a8 b468b8 e09cd4")),
        (660, 0.5, ramp("384490 40589c 4c74b0 6498c8 90c8e4")),
    ):
        for offset, length, angle in (
            (-10, 150, -0.5),
            (14, 170, 0.42),
            (0, 230, -0.06),
            (-22, 80, -0.9),
            (24, 90, 0.85),
        ):
            prism(near, x + offset * size, 240, length * size, angle, colours)
    fog(near, 190, 240, stops[1])
    rock = ramp("281e58 302468 40307c")
    top, floor = strip(8), strip(6)
    for i, x in enumerate(range(30, WIDE, 74)):
        colours = (
            ramp("40307c 503888 70409c 9050a8 c880c8"),
            ramp("303878 384490 40589c 4c74b0 80b4dc"),
        )[i % 2]
        prism(top, x, 34, 34 + i * 23 % 44, np.pi + (i % 3 - 1) * 0.3, colours)
        crystals(floor, x + 20, 58, 26 + i * 17 % 26, colours[1:])
    top.put(roof(rock, 7, 30), 0, 0)
    return Backdrop(
        air(stops[1], PINK[2], 50, (0, 0.15)),
        {
            "wall": Layer(far, 0, 0.07),
            "crystals": Layer(near, 2, 0.17),
            "floor": Layer(rubble(rock, rock[1], 8, floor), 0.5, 0.34),
            "roof": Layer(top, 17.5, 0.34),
        },
        {"tree": Sprite([decor_mine.crystal_cluster(), decor_mine.crystal_cluster().mirrored()])},
    )


def outfall(canvas: Canvas, x: int, top: int, foot: int, half: int, flow: Ramp, rock: Ramp) -> None:
    """A cascade that pours from a hole in the wall."""
    hole = canvas.disc(x, top, half * 1.5 + 4 + 2 * wave(canvas.y, 96, 40, x), half + 8)
    canvas.paint(grow(grow(hole)) & (canvas.y < top + 4), rock[2])
    canvas.paint(hole & (canvas.y < top + 3), rock[0])
    canvas.paint(canvas.disc(x, top + 1, half * 0.8, 3), flow[2])
    cascade(canvas, x, top, foot, half, flow)


def skeleton(canvas: Canvas, x: int, y: int, bone: Ramp) -> None:
    """A sea serpent's, with its skull to the right."""
    for i in range(26):
        u, v = x - 11 * i, y - 46 * np.sin(i / 7.5) + i * 1.2
        if 2 < i < 17 and i % 2:
            tall = 52 - abs(i - 8) * 3.4
            rib = canvas.disc(u + 3, v + tall, 17, tall) & ~canvas.disc(
                u + 9, v + tall + 3, 18, tall
            )
            canvas.bevel(rib & (canvas.y < v + tall * 1.7), bone)
        spine = canvas.stroke((u, v), (u - 4, v - 13 + i / 3), 1.6)
        canvas.bevel(canvas.disc(u, v, 5, 6 - i / 7) | spine, bone)
    skull = canvas.disc(x + 20, y, 22, 15) | canvas.polygon(
        (x + 24, y - 12), (x + 78, y + 4), (x + 76, y + 12), (x + 20, y + 12)
    )
    skull |= canvas.polygon(
        (x + 6, y + 10), (x + 20, y + 18), (x + 68, y + 34), (x + 64, y + 39), (x + 10, y + 26)
    )
    for u in range(36, 76, 7):
        skull |= canvas.polygon((x + u, y + 12), (x + u + 3, y + 12), (x + u + 1, y + 19))
    canvas.bevel(
        skull & ~canvas.disc(x + 26, y - 2, 7, 5) & ~canvas.disc(x + 64, y + 5, 4, 1.5), bone, 2
    )


def deep() -> Backdrop:
    stops = ramp("101838 182858 203c74 28548c")
    far = chamber(stops, ramp("141e48 182654 1c3064"), 250, 3)
    specks(far, 220, 50, 190, ramp("205880 3890b0 80e0e0"), 4)
    for seed, x in enumerate((60, 470)):
        pillar(far, x, 11, ramp("182858 1c3064 20386c"), seed)
    outfall(far, 130, 110, 272, 9, ramp("244c84 2c6098 4480b0"), stops)
    _, angle = far.polar(330, 62)
    rough = 1 + 0.3 * wave(angle * 20 / np.pi, 40, 19, 3)
    hole = np.hypot(far.right_of(330) / 38, (far.y - 62 + (far.x - 330) * 0.2) / 21) < rough
    for spread in (1, 0.55):
        shaft = abs(far.right_of(330) + (far.y - 62) * 0.22) < (30 + (far.y - 62) * 0.12) * spread
        tint(far, shaft & (far.y > 62), ramp("a0d0e8")[0], 0.11)
    far.paint(shift(hole, -1, 4), stops[3])
    far.shade(hole, (far.y - 36) / 14 + far.dither() * 0.5, ramp("3850a0 4868b4 6088c8 80a8d8"))
    star(far, 332, 60, 7)
    lake(far, 272, stops[1], stops[3])
    bones = strip(14, WIDER)
    skeleton(bones, 420, 92, ramp("2c4478 486894 7090b4"))
    rock = ramp("121a40 16224c 1c3064")
    shore = ramp("16224c 1a2c5c 243c70")
    for seed, (x, level, half) in enumerate(
        (
            (166, 126, 30),
            (456, 126, 48),
            (590, 160, 20),
            (700, 104, 16),
            (250, 136, 44),
            (350, 138, 50),
        )
    ):
        crag(bones, x, level, half, shore, ramp("204070 2c5888"), seed)
    fog(bones, 160, 204, rock[1])
    top = roof(rock, 9)
    for i, x in enumerate(Random(2).randint(0, WIDE, 30)):
        length = 50 + i * 31 % 70
        top.paint(top.box(x, 0, 1, length) & ~top.solid & (top.y % 5 < 2), stops[3])
        top.paint(top.box(x, length, 1, 2), TEAL[3])
    return Backdrop(
        air(stops[1], BLUE[4], 30, (0, -1.2), light=ramp("dce8ff")[0]),
        {
            "lake": Layer(far, 0, 0.05),
            "bones": Layer(bones, 3, 0.16),
            "roof": Layer(top, 18.5, 0.1),
        },
    )


def basalt(canvas: Canvas, level: int, swell: int, width: int, rock: Ramp, seed: int) -> None:
    """Columns of different heights, in four tones."""
    column = canvas.x // width * width
    top = (
        level
        + swell * wave(column, canvas.width, 9, seed)
        + swell * 0.3 * wave(column, canvas.width, 97, seed)
    )
    across, down = canvas.x % width / width, canvas.y - top
    canvas.shade(
        down > 0, 1.0 + (across < 0.3) - (across > 0.8) - ((down + column * 7) % 46 < 1), rock
    )
    canvas.paint((down > 0) & (down < 2), rock[3])


def embers() -> Backdrop:
    stops, lava = ramp("2c1424 54202c 8c3430 c85834"), ramp("b84830 d46434 e88c40")
    far = chamber(stops, ramp("3c1828 481c2a 60242c"), 265, 4)
    basalt(far, 170, 50, 8, ramp("64262c 702a2e 80302f a84430"), 3)
    for x, top, half in ((110, 104, 7), (350, 176, 11), (440, 122, 4)):
        for reach in (5, 2.6):
            tint(
                far,
                nearness(far, x, 260, half * reach + 16, 290 - top) + far.dither() * 0.14 > 0.45,
                lava[1],
                0.14,
            )
        outfall(far, x, top, 276, half, lava, stops)
    lake(far, 276, ramp("b84830")[0], lava[1])
    near, wood = strip(15, WIDER), ramp("301824 381a26 441e2a 64262c 8c3430")
    viaduct(near, 96, 224, 74, 32, wood)
    viaduct(near, 352, 416, 74, 32, wood)
    for start, end in (
        ((226, 74), (272, 112)),
        ((352, 74), (318, 128)),
        ((250, 96), (244, 132)),
        ((560, 170), (610, 60)),
        ((640, 170), (590, 84)),
    ):
        strut(near, start, end, 2.4, wood[1:])
    ore_cart(near, 200, 74, wood)
    basalt(near, 156, 34, 16, ramp("341826 401c28 50202c 943830"), 8)
    mist(near, 180, 236, stops[1])
    top = roof(ramp("24121f 2c1424 54202c"), 11)
    return Backdrop(
        air(stops[1], lava[2], 80, (0.5, 1.8), light=ramp("ffdcd0")[0], pit=ramp("1c0810")[0]),
        {
            "lava": Layer(far, 0, 0.06),
            "ruins": Layer(near, 1.5, 0.18),
            "roof": Layer(top, 17, 0.34),
        },
        mine_scenery(),
    )


def backdrops() -> dict[str, Backdrop]:
    return {"timber": timber(), "crystal": geode(), "deep": deep(), "embers": embers()}
