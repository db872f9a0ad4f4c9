"""Rigid bodies, in each theme's materials. The game turns them about the middle of their frames."""

from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Mask, Sprite, edge, grow, typed
from palette import BLUE, EARTH, GOLD, GREEN, INK, STONE, TEAL, VIOLET, WHITE, Ramp, haze
from parts import BRASS


@dataclass(frozen=True)
class Materials:
    wood: Ramp  # five tones
    metal: Ramp  # five
    rock: Ramp  # five
    growth: Ramp  # three: the moss, crystal or frost on wood and rock
    rope: Ramp  # two
    panel: str  # the boards inside a crate's frame, as tones of the wood
    veined: bool = False  # the growth fills the rock's cracks instead of lying on it


BRACED = "21110343 11103432 11034320 10343201 03432011 34320111 43201112 32011122"
CROSSED = "43011034 24300342 02433420 10244201 10344301 03422430 34200243 42011024"
SLATTED = "11101110 32203220 32203220 32203210 32203220 31203220 32203220 32203220"
MATERIALS = {
    "meadow": Materials(
        EARTH[2:], STONE[1:6], haze(STONE[1:6], EARTH[5], 0.3), GREEN[2:5], EARTH[5:], BRACED
    ),
    "cavern": Materials(
        haze(EARTH[1:2] + EARTH[3:], VIOLET[2], 0.16),
        haze(STONE[1:6], TEAL[2], 0.25),
        haze(STONE[1:6], VIOLET[3], 0.22),
        TEAL[2:],
        haze(EARTH[5:], TEAL[3], 0.25),
        CROSSED,
        veined=True,
    ),
    "summit": Materials(
        haze(EARTH[2:], STONE[4], 0.14),
        haze(STONE[1:6], BLUE[2], 0.25),
        haze(STONE[1:6], BLUE[2], 0.45),
        (BLUE[4], BLUE[5], WHITE),
        (STONE[4], STONE[6]),
        SLATTED,
    ),
    "workshop": Materials(
        haze(EARTH[2:], GOLD[3], 0.14),
        BRASS,
        haze(STONE[1:6], TEAL[2], 0.14),
        BRASS[2:],
        EARTH[5:],
        CROSSED,
        veined=True,
    ),
}


def numbered(text: str, colours: Ramp) -> Canvas:
    return typed(text, {str(tone): colour for tone, colour in enumerate(colours)})


def framed(colours: Ramp, panel: Canvas) -> Canvas:
    """A box with a rim of four pixels round a panel that repeats."""
    canvas = Canvas(16, 16)
    canvas.paint(canvas.y > 0, INK)
    canvas.bevel(canvas.box(1, 1, 14, 14), colours[2:])
    canvas.paint(canvas.box(3, 3, 10, 10), colours[2])
    canvas.paint(canvas.box(3, 3, 10, 1) | canvas.box(3, 3, 1, 10), colours[0])
    canvas.put(panel, 4, 4)
    return canvas


def put_in_corners(canvas: Canvas, picture: Canvas) -> None:
    corner = Canvas(canvas.width, canvas.height)
    corner.put(picture, 1, 1)
    for quarters in range(4):
        canvas.put(corner.turned(quarters), 0, 0)


def crate(materials: Materials) -> Canvas:
    canvas = framed(materials.wood, numbered(materials.panel, materials.wood))
    if materials.panel == BRACED:
        put_in_corners(canvas, numbered("443 402 322", materials.wood))
    else:
        put_in_corners(canvas, numbered("221 210 10.", materials.growth))
    return canvas


def heavy_crate(materials: Materials) -> Canvas:
    metal = materials.metal
    canvas = framed(
        [INK, *metal[:4]], numbered("00000000 22222222 11111111 11111111 " * 2, materials.wood)
    )
    strap = numbered("3221 3221 3421 3201 3221 3221 3421 3201", metal)
    canvas.put(strap, 6, 4)
    put_in_corners(canvas, numbered("333 341 311", metal))
    return canvas


def boulder(materials: Materials, side: int, faces: int) -> Canvas:
    """A ball of flat faces. It darkens towards its whole rim, so it looks right at any angle."""
    canvas = Canvas(side, side)
    middle = side / 2
    radius, _ = canvas.polar(middle, middle)
    ball = radius < middle - 0.9
    spiral = [(middle * ((i + 0.25) / faces) ** 0.45, 2.4 * i + 3.8) for i in range(faces)]
    gaps = [canvas.polar(middle + r * cos(a), middle + r * sin(a))[0] for r, a in spiral]
    nearest = np.argmin(gaps, 0)
    cracks = np.zeros_like(ball)
    for index, (reach, angle) in enumerate(spiral):
        face = ball & (nearest == index)
        tone = 2 + (reach < middle * 0.55 or sin(angle + pi / 4) < -0.6)
        canvas.bevel(face, materials.rock[tone - 1 :], 2 if side > 16 else 1)
        if index % 3 == 0:
            cracks |= edge(face, 1, 0) | edge(face, 0, 1)
    cracks &= radius < middle - 2
    canvas.paint(ball & (radius > middle - 2), materials.rock[1])
    canvas.paint(cracks, materials.rock[0])
    if materials.veined:
        canvas.shade(cracks, 3.3 - 2.6 * radius / middle, materials.growth)
    else:
        lumps = (
            (0.5, 0.35, 0.3),
            (0.85, 0.3, 0.22),
            (1.2, 0.15, 0.24),
            (0.2, 0.7, 0.2),
            (0.62, 0.65, 0.12),
        )
        patch = ball & np.any([canvas.disc(*(middle * n for n in lump)) for lump in lumps], 0)
        if side > 32:
            # At this size the growth follows the faces, or it would be one flat blot.
            grown = [i for i in range(faces) if patch[nearest == i].mean() > 0.4]
            for index in grown:
                canvas.bevel(ball & (nearest == index), materials.growth, 2)
        else:
            canvas.paint(grow(patch) & ball, materials.rock[1])
            canvas.bevel(patch, materials.growth)
    return canvas.outline()


def beam(canvas: Canvas, shape: Mask, materials: Materials) -> None:
    canvas.bevel(shape, materials.wood[2:])
    grain = (canvas.x + 7 * (canvas.y // 1)) % 16 < 4
    canvas.paint(shape & grain & ~edge(shape, 0, -1), materials.wood[2])
    canvas.paint(edge(shape, 0, 1), materials.wood[1])
    patches = (canvas.x % 16 > 5) & (canvas.x % 16 < 10)
    canvas.paint(edge(shape, 0, -1) & patches, materials.growth[1])


def plank(materials: Materials) -> Canvas:
    canvas = Canvas(32, 16)
    beam(canvas, canvas.box(1, 6, 30, 4), materials)
    for x in (1, 27):
        canvas.put(numbered("4443 3422 3212 1111", materials.metal), x, 6)
    return canvas.outline()


def swing(materials: Materials) -> Canvas:
    canvas = Canvas(32, 16)
    beam(canvas, canvas.box(1, 5, 30, 5), materials)
    canvas.paint(canvas.box(1, 9, 30, 1), materials.metal[3])
    canvas.paint(canvas.box(1, 10, 30, 1), materials.metal[1])
    for x in (2, 26):
        canvas.put(numbered(".44. 3..2 3..2 4443 3222 3422 3212 3222 1111", materials.metal), x, 2)
    return canvas.outline()


def pivot(materials: Materials) -> Canvas:
    """Its pin is at the middle of the frame, a tile above its foot."""
    canvas = Canvas(32, 32)
    across, down = abs(canvas.x - 16), canvas.y - 16
    stand = (down > 0) & (across < 2.6 + down * 0.42)
    canvas.bevel(stand, materials.wood[1:4])
    canvas.paint(stand & (across < down * 0.42 - 1.2), materials.wood[0])
    canvas.bevel(canvas.box(11, 24, 10, 2), materials.wood[2:])
    canvas.bevel(canvas.box(7, 29, 18, 3), materials.rock[1:])
    canvas.outline()
    canvas.put(axle(materials, 3), 8, 8)
    return canvas


def bridge_plank(materials: Materials) -> Canvas:
    canvas = Canvas(16, 16)
    beam(canvas, canvas.box(1, 6, 14, 4), materials)
    for x in (3, 11):
        canvas.put(numbered("1 1 1 0", materials.wood), x + (x > 8), 6)
    canvas.outline()
    canvas.paint(canvas.box(0, 7, 2, 1) | canvas.box(14, 7, 2, 1), materials.rope[0])
    return canvas


def bridge_post(materials: Materials) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.put(numbered(".4443. 443332 " + "433221 432321 " * 6, materials.wood), 5, 2)
    canvas.put(numbered(".2221. 221110 1.0..0", materials.growth), 5, 2)
    for y in (9, 12):
        canvas.paint(canvas.box(5, y + 2, 6, 1), materials.wood[0])
        canvas.put(numbered("11011010 10110100", materials.rope), 4, y)
    return canvas.outline()


def chain(materials: Materials) -> Canvas:
    """Links that repeat every eight pixels."""
    canvas = Canvas(16, 32)
    canvas.put(numbered(".43. 4322 4..2 3..2 3432 .32. .43. .32. " * 4, materials.metal), 6, 0)
    middle = Canvas(16, 16)
    middle.put(canvas.outline(), 0, -8)
    return middle


def chain_anchor(materials: Materials) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.box(3, 3, 10, 10) & canvas.disc(8, 8, 6), materials.metal[1:])
    for x, y in ((4, 4), (11, 4), (4, 11), (11, 11)):
        canvas.paint(canvas.box(x, y, 1, 1), materials.metal[4])
    canvas.put(axle(materials, 3), 0, 0)
    return canvas.outline()


def wheel(materials: Materials) -> Canvas:
    canvas = Canvas(64, 64)
    radius, angle = canvas.polar(32, 32)
    wood, metal = materials.wood, materials.metal
    aside = radius * np.sin((angle + pi / 8) % (pi / 4) - pi / 8)
    between = radius * np.sin(angle % (pi / 4) - pi / 8)
    # Boards behind the spokes show that nothing can pass through the wheel.
    canvas.paint(radius < 31, wood[0])
    canvas.paint((radius < 20.5) & (radius > 11) & (abs(aside) > 4) & (abs(between) > 0.5), wood[1])
    canvas.shade((radius < 24) & (abs(aside) < 2.1), 3.5 - aside * 0.6, wood)
    canvas.paint((radius > 22) & (radius < 31), INK)
    canvas.shade((radius > 23) & (radius < 28.5), 2.1 + (radius - 23) * 0.42, wood)
    canvas.paint((radius > 23) & (radius < 28.5) & (abs(between) < 0.6), wood[1])
    canvas.shade((radius > 28) & (radius < 31), 1.2 + (radius - 28), metal)
    for spoke in range(8):
        x, y = round(32 + 26 * cos(spoke * pi / 4)), round(32 + 26 * sin(spoke * pi / 4))
        clamp = canvas.disc(x, y, 4.2) & (radius > 22.5) & (radius < 30) & (abs(aside) < 3)
        canvas.bevel(clamp, metal[1:] if spoke % 4 else materials.growth)
        canvas.put(numbered("43 30", metal), x - 1, y - 1)
    canvas.paint(radius < 9, INK)
    canvas.bevel(radius < 8, metal[1:])
    return canvas.outline()


def axle(materials: Materials, radius: float) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.disc(8, 8, radius), materials.metal[2:])
    canvas.paint(canvas.disc(8, 8, radius - 2), materials.metal[0])
    if radius > 3:
        canvas.put(numbered("43 32", materials.metal), 7, 7)
    return canvas.outline()


def motor_axle(materials: Materials) -> Canvas:
    """A cog, in the yellow of the lifts and conveyors."""
    canvas = Canvas(16, 16)
    radius, angle = canvas.polar(8, 8)
    canvas.bevel(radius < 5.4 + 1.8 * (np.cos(8 * angle) > -0.1), GOLD[1:])
    canvas.paint(radius < 3.2, materials.metal[0])
    canvas.bevel(radius < 2.2, TEAL[2:])
    return canvas.outline()


def sprites(theme: str) -> dict[str, Sprite]:
    materials = MATERIALS[theme]
    pictures = {
        "crate": crate(materials),
        "heavy_crate": heavy_crate(materials),
        "boulder": boulder(materials, 16, 7),
        "big_boulder": boulder(materials, 32, 13),
        "huge_boulder": boulder(materials, 64, 26),
        "giant_boulder": boulder(materials, 96, 42),
        "plank": plank(materials),
        "pivot": pivot(materials),
        "bridge_plank": bridge_plank(materials),
        "bridge_post": bridge_post(materials),
        "swing": swing(materials),
        "chain": chain(materials),
        "chain_anchor": chain_anchor(materials),
        "wheel": wheel(materials),
        "axle": axle(materials, 5),
        "motor_axle": motor_axle(materials),
    }
    return {name: Sprite([picture]) for name, picture in pictures.items()}
