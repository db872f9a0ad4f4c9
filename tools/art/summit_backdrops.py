"""The summit's other backdrops. The tinkerer's tower, where the star lies, is nearer in each."""

import numpy as np

from canvas import Canvas, Point, wave
from distance import air, cloud_bank, crag, lake, nearness, peaks, pinewood, sky, specks
from distance import stand, star, tint, tower, wisps
from nature import WIDER, Backdrop, Layer, Random, mist, mountain, strip
from palette import GOLD, INK, WHITE, Ramp, mix, ramp


def tower_peak(canvas: Canvas, x: int, top: int, size: float, rock: Ramp, snow: Ramp) -> None:
    """Drawn on the sky, so that it stays in view. `top` is the height of the tower's foot."""
    peak = strip(canvas.height // 16, canvas.width)
    mountain(peak, x, top - 28 * size, rock, snow, 28 * size + 36, 23)
    peak.pixels[:top] = 0
    canvas.put(peak, 0, 0)
    stand(canvas, tower(size, [mix(rock[0], INK, 0.35), rock[1], snow[1]]), x, top + 3)
    star(canvas, x, top - 60 * size, 3 + 5 * size)


def glacier() -> Canvas:
    canvas = strip(9, WIDER)
    for seed, (level, ice) in enumerate(
        ((44, ramp("78b4d4 90c8e0 b0e0ec d8f4f8")), (70, ramp("589cc8 70b4d8 90d0e4 d0f0f8")))
    ):
        slab = (
            canvas.x
            + 5 * wave(canvas.y + canvas.x * 0.3, 144, 9, seed)
            + 9 * wave(canvas.x, WIDER, 31, seed)
        ) / 24
        top = (
            level
            + 22 * wave(slab // 1 * 24, WIDER, 8, seed + 4)
            + 7 * wave(slab // 1 * 24, WIDER, 32, seed)
            + slab % 1 * 5
        )
        down = canvas.y - top
        canvas.shade(down > 0, 2.9 - slab % 1 * 2 - down / 60, ice)
        canvas.paint((down > 0) & (down < 4 + 2 * wave(canvas.x, WIDER, 200, 1)), ice[3])
    cave = canvas.disc(300, 106, 30 + 3 * wave(canvas.y, 144, 30, 1), 26)
    canvas.shade(
        cave, np.hypot(canvas.right_of(300), canvas.y - 106) / 10, ramp("3868a8 4078b4 4c8cc0")
    )
    tint(canvas, canvas.solid, ramp("90bcd4")[0], 0.5)
    lake(canvas, 106, ramp("78b0d0")[0], ramp("b8e0ec")[0])
    return canvas


def frost() -> Backdrop:
    heavens = sky(ramp("3c6cb0 5c9cc8 98ccd8 e8e8cc"), (190, 120, 0.25))
    radius = np.hypot(heavens.x - 190, heavens.y - 110)
    for width in (5, 1.5):
        tint(heavens, abs(radius - 74) < width, WHITE, 0.13)
    for x, size in ((116, 5), (264, 5), (190, 17)):
        tint(heavens, heavens.disc(x, 110, size * 1.6, size * 1.6), WHITE, 0.25)
        heavens.paint(heavens.disc(x, 110, size * 0.8, size * 0.8), ramp("fffcec")[0])
    rock, snow = ramp("6c94c0 7ca4c8 94b8d4"), ramp("9cc0dc c4dce8 ecf4f0")
    tower_peak(heavens, 500, 96, 0.4, rock, snow)
    places = ((30, 40, 0.35), (330, 56, 0.35), (680, 20, 0.2), (180, 78, 0.3))
    mountains = peaks(
        9, places, ramp("5478b0 648cbc 84a8cc"), ramp("90b4d8 c0d8e8 f4f8f4"), ramp("acd0dc")[0], 60
    )
    banks = [(58, ramp("5484ac 5484ac 6494b8"), ramp("84b0d0 b0d4e4"))]
    return Backdrop(
        air(ramp("98ccd8")[0], WHITE, 40, (-0.3, -0.5)),
        {
            "sky": Layer(heavens, 5, 0),
            "peaks": Layer(mountains, 7.5, 0.06),
            "glacier": Layer(glacier(), 4, 0.15),
            "firs": Layer(pinewood(6, banks, 5, 26), 1, 0.3),
        },
    )


def airship(canvas: Canvas, x: int, y: int) -> None:
    skin = ramp("9c88b0 c8a8b4 ecd0bc fcecd0")
    canvas.bevel(
        canvas.polygon((x - 24, y), (x - 42, y - 13), (x - 38, y), (x - 42, y + 13)),
        ramp("9c6890 c07c90 dc9c9c"),
    )
    for u in (-12, 0, 12):
        canvas.paint(canvas.stroke((x + u, y + 10), (x + u * 0.7, y + 20), 0.5), skin[0])
    half = 13 * np.sqrt(np.clip(1 - (canvas.right_of(x) / 34) ** 2, 1e-6, 1))
    canvas.shade(canvas.disc(x, y, 34, 13), 2.2 - (canvas.y - y) / half * 1.9, skin)
    canvas.bevel(canvas.disc(x, y + 19, 13, 6) & (canvas.y > y + 19), ramp("786490 90749c b08ca4"))


def spires() -> Canvas:
    canvas = strip(12, WIDER)
    places = ((70, 60, 10), (190, 84, 13), (420, 110, 8), (600, 40, 14), (690, 88, 7))
    for seed, (x, top, half) in enumerate(places):
        crag(canvas, x, top, half, ramp("6870b0 8084bc b0a0c0"), ramp("c0c8ec fff4e8"), 20 + seed)
    for (x, y, _), (far_x, far_y, _) in (places[:2], places[3:]):
        along = (canvas.x - x - 8) / (far_x - x - 16)
        below = canvas.y - (y + (far_y - y) * along + 44 * along * (1 - along))
        bridge = (
            (abs(below - 2) < 1)
            | (abs(below + 4) < 0.55)
            | (abs(below + 1) < 3) & (canvas.x % 6 < 1)
        )
        canvas.paint(bridge & (along > 0) & (along < 1), ramp("6870b0")[0])
    airship(canvas, 320, 24)
    mist(canvas, 120, 176, ramp("c4bce0")[0])
    return canvas


def clouds() -> Backdrop:
    heavens = sky(ramp("2850b0 4884d8 90b8ec fce4c8"))
    wisps(heavens, ((80, 60, 60), (120, 68, 40), (330, 100, 50)), ramp("90b8f0 c8dcf8"))
    tower_peak(heavens, 470, 104, 0.6, ramp("6c7cbc 8490c8 a8a8d0"), ramp("a8b8e4 d8d8f0 fff4e8"))
    far = cloud_bank(
        7, [(60, 96, ramp("dcd0e4 ecdce4 fff4e4")), (88, 70, ramp("c4bce0 dcd0e8 fcece4"))], 2
    )
    near = cloud_bank(
        7, [(50, 80, ramp("a8a8d8 bcb8e0 e4d8e8")), (84, 100, ramp("8c94cc a0a4d8 c4c0e4"))], 7
    )
    return Backdrop(
        air(ramp("90b8ec")[0], WHITE, 24, (-1.2, 0.2)),
        {
            "sky": Layer(heavens, 5, 0),
            "sea": Layer(far, 6, 0.05, -0.1),
            "spires": Layer(spires(), 5.5, 0.13),
            "billows": Layer(near, 2, 0.28, -0.4),
        },
    )


def lightning(canvas: Canvas, x: float, y: float, foot: float, random: Random, wide: float) -> None:
    """A bolt with a glow, and thinner forks."""
    bolt, halo, side = canvas.y < 0, canvas.y < 0, 1
    while y < foot:
        end = (x + side * random.uniform(2, 13) - 2, y + random.uniform(6, 17))
        bolt |= canvas.stroke((x, y), end, wide)
        halo |= canvas.stroke((x, y), end, wide * 3.5)
        if wide > 0.6 and random.uniform() < 0.4:
            lightning(canvas, x, y, y + 34, random, 0.55)
        (x, y), side = end, -side
    tint(canvas, halo & ~bolt, ramp("e0d8ff")[0], 0.25)
    canvas.paint(bolt, ramp("d8d0f4 fcf8ff")[wide > 0.6])


def thunderheads(canvas: Canvas, flash: Point, colours: Ramp) -> None:
    """Tiers of hanging billows, the farthest lowest, whose rims are lit from the flash."""
    random = Random(5)
    light = nearness(canvas, *flash, 170, 90)
    for tier, level in enumerate((92, 66, 38)):
        canvas.paint(canvas.y < level - 22, colours[2 - tier])
        places = np.arange(0, WIDER, 24 + 8 * tier)
        for x in random.permutation(places):
            size = random.uniform(15, 25) + 5 * tier
            y = level - 12 + 15 * np.sin(x * np.pi / 128 + 2 * tier) + random.uniform(-6, 6)
            puff = canvas.disc(x, y, size * 1.3, size * 0.8)
            away = np.sign(x - flash[0])
            rim = sum(
                1.0 * ~canvas.disc(x + away * depth, y - depth, size * 1.3, size * 0.8)
                for depth in (3, 9)
            )
            tones = 2.2 - tier + light * 2.6 + rim * (0.6 + light * 0.5) + canvas.dither() * 0.3
            canvas.shade(puff, tones, colours)
    mist(canvas, 30, 14, colours[0], 2)


def bent_firs() -> Canvas:
    """Firs that lean with the wind."""
    banks = [(60, ramp("344c70 3c587c 486888"), ramp("5c7c9c 80a0b8"))]
    canvas = pinewood(7, banks, 8, 34)
    for y in range(70):
        canvas.pixels[y] = np.roll(canvas.pixels[y], -round((70 - y) ** 2 / 170), 0)
    return canvas


def storm() -> Backdrop:
    heavens = sky(ramp("38386c 48487c 586490 6c88a0 88acac"), (210, 140, 0.3))
    for bumps in (22, 70):
        squall = wave(heavens.x + heavens.y * 0.6, WIDER, bumps, 2) > 0.25
        tint(heavens, squall & (heavens.y > 40), ramp("48487c")[0], 0.14)
    thunderheads(heavens, (230, 100), ramp("302c5c 3c386c 48447c 585490 706ca8 908cc4 bcb4e0"))
    lightning(heavens, 236, 88, 230, Random(11), 1.1)
    lightning(heavens, 610, 96, 170, Random(4), 0.55)
    tower_peak(heavens, 470, 132, 0.8, ramp("444878 505888 6c789c"), ramp("7880b0 98a0c8 c4c8e0"))
    places = ((60, 14, 0.15), (310, 50, 0.25), (700, 30, 0.15), (170, 66, 0.1))
    mountains = peaks(
        9, places, ramp("404878 4c5c88 687c9c"), ramp("6878a8 8c9cc0 bcc8d8"), ramp("688ca0")[0], 70
    )
    scud = cloud_bank(5, [(50, 70, ramp("547490 60809c 7c9cb0"))], 9)
    return Backdrop(
        air(ramp("7c88a8")[0], ramp("dce8f0")[0], 70, (-13, -4.5), light=ramp("dce8f0")[0]),
        {
            "sky": Layer(heavens, 5, 0),
            "peaks": Layer(mountains, 4.5, 0.08),
            "scud": Layer(scud, 4, 0.14, -3),
            "firs": Layer(bent_firs(), 2, 0.22),
        },
    )


def night() -> Backdrop:
    heavens = sky(ramp("101438 182458 283c78 40609c"), (430, 110, 0.25))
    for level, seed, colour in ((132, 1, ramp("48e8b0")[0]), (92, 4, ramp("9870e8")[0])):
        hem = (
            level
            + 22 * np.sin(heavens.x / 61 + seed)
            + 9 * np.sin(heavens.x / 24.5)
            - heavens.x * 0.06
        )
        tall = 44 + 20 * wave(heavens.x // 2 * 2, WIDER, 150, seed)
        rise = (hem - heavens.y) / tall
        strength = np.clip(1.25 - abs(heavens.x - 170) / 230, 0, 1)
        for share in (1, 0.55, 0.22):
            tint(
                heavens,
                (rise > 0) & (rise < share * strength) & (heavens.y > 2),
                colour,
                0.17 if seed == 1 else 0.11,
            )
    specks(heavens, 230, 3, 200, ramp("5868a8 98a8d8 f0f4ff"), 8)
    heavens.paint(heavens.disc(590, 56, 15) & ~heavens.disc(597, 51, 14), ramp("e8ecf8")[0])
    for half in (11, 4):
        tint(
            heavens,
            (abs(heavens.x - 430.5) < half * (heavens.y - 2) / 60) & (heavens.y < 70),
            GOLD[3],
            0.14,
        )
    tower_peak(heavens, 430, 168, 1.75, ramp("202854 303c70 4c5890"), ramp("4c64a0 7088bc b0bcd8"))
    places = ((50, 10, 0.2), (220, 34, 0.25), (690, 24, 0.2))
    mountains = peaks(
        8, places, ramp("1c2858 283868 385084"), ramp("4060a0 6090b8 98d0d4"), ramp("385490")[0], 80
    )
    sea = cloud_bank(
        6, [(44, 70, ramp("3c5490 4864a0 7090c0")), (72, 90, ramp("2c4078 385088 5470a8"))], 11
    )
    return Backdrop(
        air(ramp("283c78")[0], WHITE, 70, (-0.8, -1.2), light=ramp("d0dcff")[0]),
        {
            "sky": Layer(heavens, 5, 0),
            "peaks": Layer(mountains, 4.5, 0.07),
            "clouds": Layer(sea, 2, 0.22, -0.3),
        },
    )


def backdrops() -> dict[str, Backdrop]:
    return {draw.__name__: draw() for draw in (frost, clouds, storm, night)}
