"""The meadow's other backdrops: farmland, a forest, a lake in spring, and the foothills at dusk."""

import numpy as np

import decor_meadow
import decor_mine
from canvas import Canvas, Sprite, wave
from distance import air, blend, cascade, crag, fog, lake, peaks, pinewood, sky, specks, stand
from distance import star, tint, toned, wisps
from meadow import LEAVES, tree
from nature import WIDE, WIDER, Backdrop, Layer, Random, cloud, foliage, gradient, mist, strip
from palette import CREAM, GOLD, PINK, WHITE, Ramp, haze, ramp
from parts import arch, bark


def crown(wide: int, tall: int, leaves: Ramp, seed: int) -> Canvas:
    canvas = Canvas(2 * wide + 8, 2 * tall + 8)
    foliage(canvas, wide + 4, tall + 4, wide, tall, leaves, Random(seed))
    return canvas


def thicket(rows: int, banks: list[tuple[int, Ramp]], seed: int) -> Canvas:
    canvas, random = strip(rows), Random(seed)
    for level, leaves in banks:
        surface = level + 9 * wave(canvas.x, WIDE, 8, level)
        canvas.paint(canvas.y > surface + 6, leaves[0])
        crowns = [crown(15 + 2 * i, 12 + i, leaves, i) for i in range(4)]
        for x in random.permutation(range(0, WIDE, 24)):
            stand(canvas, crowns[random.randint(4)], x, surface[0, x] + random.randint(16, 26))
    mist(canvas, canvas.height - 28, canvas.height - 4, banks[-1][1][0])
    return canvas


def balloon(size: int, stripes: Ramp) -> Canvas:
    canvas = Canvas(2 * size + 2, 3 * size + 2)
    down = (canvas.y - size) / size
    half = np.where(down < 0.5, np.sqrt(np.clip(1 - down**2, 1e-6, 1)), 0.87 - (down - 0.5) * 0.7)
    across = (canvas.x - size - 1) / size / half
    bag = (abs(across) < 1) & (down < 1.4) & (half > 0)
    canvas.shade(bag, (np.arcsin(np.clip(across, -1, 1)) * 2.2 + 8.5) % 2, stripes)
    tint(canvas, bag & (across + down * 0.5 > 0.6), ramp("4a60a8")[0], 0.3)
    basket = ramp("9a7a70")[0]
    canvas.paint((abs(abs(canvas.x - size - 1) - size * 0.17) < 0.5) & (down > 1.4), basket)
    canvas.paint((abs(canvas.x - size - 1) < size * 0.24) & (down > 1.75), basket)
    return canvas


def cumulus() -> Canvas:
    canvas, random = strip(10, WIDER), Random(3)
    colours = ramp("b4dcf4 d2ecf8 f6fbff")
    for x, wide, tiers in ((110, 105, 3), (380, 70, 1), (585, 120, 2)):
        for tier in range(tiers, -1, -1):
            at = x + tier * 9 * (-1) ** tier
            cloud(
                canvas,
                at,
                150 - tier * 27,
                wide * (1 - 0.17 * tier),
                colours[1:2] + colours[1:],
                random,
            )
    canvas.paint(canvas.y > 144, colours[0])
    mist(canvas, 104, 144, colours[0])
    stand(canvas, balloon(15, ramp("ec8a8c fcecd8")), 290, 56)
    stand(canvas, balloon(8, ramp("78c4c8 f4f0d0")), 470, 44)
    return canvas


def fields() -> Canvas:
    canvas, random = strip(9, WIDER), Random(5)
    far_air = ramp("c4e4ec")[0]
    for row, (level, far) in enumerate(((52, 0.62), (72, 0.46), (96, 0.32))):
        turn = canvas.x / WIDER * 2 * np.pi
        surface = level + 9 * np.sin(3 * turn + row * 2.2) + 6 * np.sin((2 + row) * turn + row)
        depth = canvas.y - surface
        crops = haze(ramp("dcb850 8cbc54 ecd470 60a45c c8a058 a8cc60"), far_air, far)
        hedge = haze(ramp("2c7058 3c8858 58a45c"), far_air, far)
        across = (canvas.x + depth * (2.4, -2, 1.6)[row]) % WIDER
        plot = (across // 64 * 5 + depth // 15 * 2 + row) % 6
        canvas.shade(depth > 0, plot, crops)
        tint(canvas, (depth > 0) & (plot % 2 == 0) & (across % 8 < 2.5), hedge[1], 0.14)
        canvas.paint((depth > 0) & ((across % 64 < 3) | (depth % 15 < 1)), hedge[2])
        for x in random.randint(0, WIDER, 20):
            size = random.randint(2, 4) + row
            shape = canvas.disc(
                x, surface[0, x] + x % 2 * 15 - size / 2, size, size * (1, 0.8, 2)[x % 3]
            )
            canvas.bevel(shape, hedge)
        if row < 2:
            mill = toned(
                decor_meadow.windmill(0.3 + row / 4),
                haze(ramp("80607c b08888 e0ccb8 fff4dc"), far_air, far * 0.6),
                3 - row,
            )
            for x in ((120, 610), (385,))[row]:
                stand(canvas, mill, x, surface[0, x] + 5)
    mist(canvas, 112, 140, ramp("94bc84")[0])
    return canvas


def wheat() -> Canvas:
    canvas = strip(6)
    for x, tall in ((60, 24), (78, 19), (300, 26), (318, 21), (334, 16)):
        stand(canvas, crown(7, tall, ramp("4c8c74 5c9c74 74b078 94c480"), x), x, 60)
    for level, colours in ((48, ramp("c8b068 dcc878 ecdc90")), (66, ramp("b09458 ccb064 e0c878"))):
        depth = (
            canvas.y
            - level
            - 6 * np.sin(canvas.x * np.pi / 128 + level)
            - 2 * wave(canvas.x, WIDE, 300, level)
        )
        canvas.shade(depth > 0, 2.9 - depth / 9 + 0.7 * wave(canvas.x, WIDE, 250, 2), colours)
    mist(canvas, 76, 92, ramp("b09458")[0])
    return canvas


def noon() -> Backdrop:
    heavens = sky(ramp("2c68c8 4890e0 78bcf0 b4dcf4"), (440, 52, 0.3))
    for size, share in ((34, 0.16), (25, 0.3), (18, 1)):
        tint(heavens, heavens.disc(440, 52, size), ramp("fffbe0")[0], share)
    star(heavens, 560, 96, 3, 40)
    return Backdrop(
        air(ramp("78bcf0")[0], WHITE, 26, (1.6, 0.1)),
        {
            "sky": Layer(heavens, 5, 0),
            "clouds": Layer(cumulus(), 8, 0.04, 0.1),
            "fields": Layer(fields(), 4.5, 0.14),
            "wheat": Layer(wheat(), 2, 0.32),
        },
    )


def great_tree(canvas: Canvas, x: int, half: float, colours: Ramp, seed: int) -> None:
    random, foot = Random(seed), canvas.height - 50
    for i, y in enumerate(range(70 + seed * 17 % 40, 220, 62)):
        side, reach = (-1) ** (i + seed), half * random.uniform(2.6, 3.6)
        along = (canvas.right_of(x) * side) / reach
        limb = abs(canvas.y - y + reach * 0.62 * np.clip(along, 0, 1) ** 1.7) < half * 0.42 * (
            1.15 - along
        )
        canvas.paint(limb & (along > 0) & (along < 1), colours[1])
        stand(
            canvas,
            crown(int(half * 1.5), int(half * 0.7), colours[1:], seed + i),
            x + side * reach,
            y - reach * 0.62 + half,
        )
    width = half * (1 + np.clip(canvas.y / foot, 0, 1) ** 9 * 0.9)
    bark(
        canvas,
        (canvas.right_of(x) + 5 * np.sin(canvas.y / 60 + seed)) / width,
        colours[:4],
        192,
        seed,
    )


def forest() -> Backdrop:
    far, random = strip(25), Random(4)
    stops = ramp("2c6860 4c9070 8cc080 d0e4a0")
    shafts = np.round(1.3 * wave(far.x + far.y * 0.45, WIDE, 19, 6))
    gradient(far, 0.84 - abs(far.y - 210) / 260 + 0.1 * shafts, stops)
    for count, half, share in ((15, 3, 0.2), (8, 6, 0.36)):
        trunks = np.zeros_like(far.solid)
        for x in np.arange(count) * WIDE / count + random.uniform(0, 30, count):
            across = far.right_of(x) + 3 * np.sin(far.y / 50 + x)
            fork = random.uniform(120, 220) - far.y
            trunks |= abs(across) < half * (1 + (far.y / 340) ** 8)
            trunks |= (fork > 0) & (
                abs(across - np.sign(x % 2 - 1) * abs(fork) ** 0.7 * 1.3) < half * 0.45
            )
        tint(far, trunks, stops[0], share)
    mist(far, 270, 340, stops[1], 3)
    far.paint(far.y < 16, stops[0])
    for i, x in enumerate(range(0, WIDE, 32)):
        stand(far, crown(30, 26, blend(stops[0], stops[1], 4)[:3], i % 3), x, 62 + i * 37 % 40)
    far.paint(far.y < 30, stops[0])

    near = strip(28, WIDER)
    for seed, (x, half) in enumerate(((70, 17), (270, 25), (440, 14), (620, 21))):
        great_tree(near, x, half, ramp("2e625c 366e62 427c68 528c6c 6ca474"), seed)
    fog(near, 320, 400, stops[1])

    roof, leaves = strip(6), ramp("1c4848 245850 306c54 448458")
    for i, x in enumerate(range(0, WIDE, 26)):
        roof.paint(roof.box(x, 0, 1, 50 + i * 29 % 44) & (i % 3 == 0), leaves[1])
        stand(roof, crown(24, 17, leaves, i % 4), x, 42 + i * 23 % 30)
    roof.paint(roof.y < 18, leaves[0])
    floor = thicket(
        6, [(34, ramp("387860 448864 549868 6cac70")), (58, ramp("286054 306c58 3c7c5c 509060"))], 2
    )
    return Backdrop(
        air(stops[1], GOLD[3], 46, (0.25, -0.35), light=ramp("ecf8e4")[0]),
        {
            "glade": Layer(far, 0, 0.06),
            "trunks": Layer(near, 0, 0.2),
            "thicket": Layer(floor, 2, 0.34),
            "leaves": Layer(roof, 20, 0.3),
        },
        {"tree": Sprite([tree(seed, LEAVES) for seed in range(1, 4)])},
    )


def falls() -> Canvas:
    canvas = strip(11, WIDER)
    rock, grass, shore = ramp("9494c0 a8a4cc c4b8d4"), ramp("88b8ac a8d0b0"), 128
    petals = ramp("c898c0 dca8c8 ecc0d4 f8d8e0")
    bridge = canvas.box(150, 66, 190, 70)
    for x in range(188, 330, 30):
        bridge &= ~arch(canvas, x, 76, 11, 140)
    canvas.bevel(bridge, ramp("b0a4c8 d0c0d4 ecdce0"), 2)
    for seed, (x, top, half) in enumerate(
        ((60, 58, 30), (128, 34, 36), (362, 48, 34), (610, 72, 40), (690, 96, 18))
    ):
        crag(canvas, x, top, half, rock, grass, seed)
        for u in (-0.5, 0.45):
            stand(canvas, crown(11, 7, petals, seed), x + u * half, top + 8)
    for x, top, half in ((126, 38, 7), (606, 76, 9)):
        cascade(canvas, x, top, shore, half, ramp("b0d4f0 d4ecf8 f8fcff"))
    lake(canvas, shore, ramp("9cc8e0")[0], ramp("dceef8")[0])
    return canvas


def blossom() -> Backdrop:
    heavens = sky(ramp("7ca8e8 b4bcf0 f0ccdc fce8d8"))
    wisps(
        heavens, ((90, 70, 56), (130, 80, 34), (330, 44, 44), (590, 104, 60)), ramp("ecdcf4 fff0f0")
    )
    star(heavens, 500, 58, 4, 64)
    rock, snow = ramp("8c94d0 9ca0d8 b4b0dc"), ramp("c4c8ec e8e0f4 fff8f8")
    mountains = peaks(
        11, ((90, 100, 0.6), (640, 92, 0.6), (490, 6, 0.2)), rock, snow, ramp("ecd4e0")[0], 40
    )
    orchard = thicket(
        5, [(26, ramp("c48cb4 d49cbc e4b0c8 f4ccd8")), (48, ramp("9c74a4 b480ac cc94b8 e4b0c8"))], 6
    )
    pinks = (decor_meadow.BLOSSOM, haze(decor_meadow.BLOSSOM, CREAM[1], 0.3))
    return Backdrop(
        air(ramp("d4c4e8")[0], PINK[2], 80, (1.3, -0.8)),
        {
            "sky": Layer(heavens, 5, 0),
            "mountain": Layer(mountains, 7, 0.04),
            "falls": Layer(falls(), 4.5, 0.14),
            "orchard": Layer(orchard, 1.5, 0.32),
        },
        {"tree": Sprite([tree(seed, pinks[seed % 2]) for seed in range(1, 5)])},
    )


def foothills() -> Canvas:
    """Bluffs, with the lit mouth of the mine and its winding tower."""
    canvas = strip(10, WIDER)
    rock, turf = ramp("644878 7c5480 a86880"), ramp("7c6078 b88878")
    for seed, (x, top, half) in enumerate(
        ((30, 84, 34), (96, 100, 22), (300, 92, 16), (470, 78, 30), (400, 54, 48), (670, 96, 40))
    ):
        crag(canvas, x, top, half, rock, turf, 10 + seed)
    stand(canvas, toned(decor_mine.headframe(), [rock[0]] * 3 + [GOLD[2]], 2), 388, 57)
    canvas.shade(arch(canvas, 410, 80, 11, 108), (canvas.y - 78) / 13, ramp("483058 583860 784868"))
    frame = canvas.box(396, 81, 29, 3) | canvas.box(399, 81, 3, 27) | canvas.box(419, 81, 3, 27)
    canvas.bevel(frame, ramp("644878 986078 b87880"))
    canvas.paint(canvas.box(409, 85, 2, 3), GOLD[2])
    fog(canvas, 100, 140, ramp("946088")[0])
    return canvas


def dusk() -> Backdrop:
    heavens = sky(ramp("28306c 584884 b86078 f0905c fcd078"), (110, 200, 0.25))
    specks(heavens, 70, 3, 80, ramp("7874ac a8a0cc f0e8f0"), 2)
    heavens.paint(heavens.disc(110, 178, 30), ramp("fff0b0")[0])
    wisps(
        heavens,
        ((90, 168, 60), (170, 140, 48), (40, 122, 44), (330, 110, 66), (600, 128, 50)),
        ramp("a85878 fcb070"),
    )
    for x, y in ((210, 96), (222, 102), (231, 92), (244, 106)):
        heavens.paint(
            (abs(heavens.y - y + abs(heavens.x - x - 0.5) * 0.6) < 0.6)
            & (abs(heavens.x - x - 0.5) < 4),
            ramp("3c3060")[0],
        )
    star(heavens, 452, 62, 6, 110)
    rock, snow = ramp("584884 705088 a86884"), ramp("8c78ac d89ca0 fcc8a0")
    places = ((250, 128, 0.6), (720, 84, 0.5), (390, 76, 0.4), (530, 2, 0.1))
    banks = [(46, ramp("684c7c 684c7c 7c5480"), ()), (72, ramp("443860 443860 58406c"), ())]
    return Backdrop(
        air(ramp("946088")[0], GOLD[2], 40, (0.2, 0.25), light=ramp("ffdcc8")[0]),
        {
            "sky": Layer(heavens, 5, 0),
            "mountain": Layer(peaks(13, places, rock, snow, ramp("d88478")[0], 50), 6, 0.03),
            "bluffs": Layer(foothills(), 4, 0.13),
            "pines": Layer(pinewood(7, banks, 3, 30), 1, 0.32),
        },
    )


def backdrops() -> dict[str, Backdrop]:
    return {draw.__name__: draw() for draw in (noon, forest, blossom, dusk)}
