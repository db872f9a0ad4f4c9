"""Plants, rocks, clouds and mountains, for scenery and backdrops alike."""

from dataclasses import dataclass, field
from typing import Sequence

import numpy as np

from canvas import Canvas, Field, Sprite, edge, shift, standing, typed, wave
from ground import Wall
from palette import Colour, Ramp, mix

Random = np.random.RandomState
WIDE = 512  # most layers of a backdrop repeat after this many pixels
WIDER = 768  # those with landmarks, so that none shows twice


@dataclass
class Layer:
    picture: Canvas
    bottom: float
    scroll: float
    drift: float = 0


@dataclass
class Backdrop:
    air: dict[str, str]
    layers: dict[str, Layer]
    scenery: dict[str, Sprite] = field(default_factory=dict)  # in place of the theme's


@dataclass
class Theme:
    wall: Wall
    wood: Ramp
    scenery: dict[str, Sprite]
    air: dict[str, str]
    layers: dict[str, Layer]


def strip(rows: int, width: int = WIDE) -> Canvas:
    return Canvas(width, rows * 16, wraps=True)


def gradient(canvas: Canvas, tones: Field, stops: Ramp, steps: int = 4) -> None:
    """Bands that are dithered where they meet. `tones` runs from 0 to 1 through the stops."""
    colours = [mix(a, b, i / steps) for a, b in zip(stops, stops[1:]) for i in range(steps)] + [
        stops[-1]
    ]
    canvas.shade(canvas.y > 0, tones * len(colours) + (canvas.dither() - 0.5) * 0.4, colours)


def mist(canvas: Canvas, start: float, end: float, colour: Colour, steps: int = 4) -> None:
    """Fades the picture into one colour, from one height down to another."""
    share = (canvas.y - start) / (end - start) * steps + (canvas.dither() - 0.5) * 0.6
    share = np.clip(np.ceil(share), 0, steps)[..., None] / steps
    faded = np.round(canvas.pixels * (1 - share) + np.array(colour) * share).astype(np.uint8)
    canvas.pixels[canvas.solid] = faded[canvas.solid]


def foliage(
    canvas: Canvas, x: float, y: float, wide: float, tall: float, leaves: Ramp, random: Random
) -> None:
    """A crown made of small clumps of leaves, which are lighter towards its top left."""
    size = 2.2 + wide / 12
    canvas.paint(canvas.disc(x, y, wide - 1, tall - 1), leaves[0])
    count = int(wide * tall / size / size * 3.2)
    turn, reach = np.arange(count) * 2.4 + random.uniform(0, 6), np.sqrt(np.arange(count) / count)
    for v, u in sorted(zip(reach * np.sin(turn), reach * np.cos(turn)), reverse=True):
        light = (0.5 - 0.2 * u - 0.42 * v + random.uniform(-0.1, 0.1)) * (len(leaves) - 1)
        tone = int(np.clip(light, 0, len(leaves) - 2))
        clump = canvas.disc(x + u * (wide - size / 2), y + v * (tall - size / 2), size, size * 0.8)
        canvas.paint(clump, leaves[tone])
        canvas.paint(
            clump & shift(clump, -1, -2)
            if tone < light - 0.45
            else edge(clump, 0, -1) & (canvas.dither() < 0.6),
            leaves[tone + 1],
        )


def pine(canvas: Canvas, x: float, foot: float, height: float, needles: Ramp, snow: Ramp) -> None:
    across = canvas.right_of(x)
    canvas.paint(canvas.box(x - 1.5, foot - height / 2, 3, height / 2), needles[0])
    tiers = max(3, int(height / 11))
    for tier in range(tiers, 0, -1):
        base = foot - height + height * 0.88 * tier / tiers
        tall, wide = height * (1.6 if tier > 1 else 0.9) / tiers, height * 0.27 * (tier + 0.5) / (
            tiers + 0.5
        )
        down = (canvas.y - base + tall) / tall
        ragged = down + 0.12 * abs(np.sin(across * 0.8 + tier))
        bough = (
            (abs(across) < wide * down**2 * 0.4 + wide * down * 0.65)
            & (down > 0)
            & (ragged < 1.05)
        )
        canvas.shade(bough, 1.0 + (across < 0) * (ragged < 0.95) - (ragged > 0.95), needles)
        if snow:
            drift = bough & (down + 0.1 * np.sin(across * 0.9 + tier * 2) < 0.76)
            canvas.shade(drift, 1.0 * (across < wide * down * 0.25), snow)


def boulder(canvas: Canvas, x: float, wide: float, tall: float, rock: Ramp, cap: Ramp) -> None:
    foot = canvas.height
    shape = canvas.polygon(
        (x - wide, foot),
        (x - wide * 0.85, foot - tall * 0.6),
        (x - wide * 0.3, foot - tall),
        (x + wide * 0.5, foot - tall * 0.9),
        (x + wide, foot - tall * 0.35),
        (x + wide, foot),
    )
    canvas.bevel(shape, rock)
    canvas.paint(shape & (canvas.x - x > (foot - canvas.y) * 0.6 - 1), rock[0])
    canvas.paint(shape & (canvas.y + np.sin(canvas.x) < foot - tall * 0.62), cap[0])
    canvas.paint(edge(shape, 0, -2) & (canvas.y < foot - tall * 0.62), cap[1])


def crystal(
    canvas: Canvas, x: float, foot: float, height: float, lean: float, colours: Ramp
) -> None:
    up = foot - canvas.y
    across, wide = canvas.right_of(x) - up * lean, 1.2 + height / 9
    shape = (abs(across) < np.minimum(wide, (height - up) * 0.75)) & (up > 0)
    canvas.shade(
        shape, 1.0 + (across < 0) + (up > height - wide * 1.7) - (across > wide * 0.55), colours
    )


def crystals(canvas: Canvas, x: float, foot: float, height: float, colours: Ramp) -> None:
    for offset, share, lean in ((0, 1, 0.08), (-0.16, 0.62, -0.4), (0.2, 0.5, 0.5)):
        crystal(canvas, x + offset * height, foot, height * share, lean, colours)


def mushroom(
    canvas: Canvas,
    x: float,
    foot: float,
    height: float,
    wide: float,
    bend: float,
    cap: Ramp,
    stalk: Ramp,
) -> None:
    up = (foot - canvas.y) / height
    across = canvas.right_of(x) - bend * up * up
    stem = (abs(across) < wide * (0.15 + 0.14 * (1 - up) ** 3) + 0.4) & (up > 0) & (up < 1)
    canvas.shade(
        stem,
        1.0 + (across < -wide * 0.04) - (across > wide * 0.09) - (up > 1 - wide * 0.4 / height),
        stalk,
    )
    x, y = x + bend, foot - height
    canvas.paint(canvas.disc(x, y, wide * 0.92, wide * 0.2), cap[0])
    dome = canvas.disc(x, y, wide, wide * 0.68) & (canvas.y < y)
    canvas.paint(dome, cap[1])
    canvas.paint(
        dome & canvas.disc(x - wide * 0.2, y - wide * 0.42, wide * 0.85, wide * 0.34), cap[2]
    )
    for u, v, size in (
        (-0.55, 0.25, 0.12),
        (-0.1, 0.48, 0.15),
        (0.45, 0.27, 0.13),
        (0.02, 0.14, 0.07),
    ):
        canvas.paint(
            dome
            & canvas.disc(x + u * wide, y - v * wide, size * wide + 0.3, size * wide * 0.6 + 0.3),
            cap[3],
        )


def cloud(
    canvas: Canvas, x: float, base: float, wide: float, colours: Ramp, random: Random
) -> None:
    """Heaped billows on a flat base, in three tones."""
    for row, lift in ((0.5, 0.2), (0.8, 0.08), (1.0, 0.0)):
        for u in random.permutation(np.linspace(-row, row, int(3 + 6 * row))):
            radius = wide * (0.24 - 0.15 * abs(u)) * random.uniform(0.75, 1.2)
            middle = (x + u * wide, base - wide * lift - radius * random.uniform(0, 0.5))
            billow = canvas.disc(*middle, radius * 1.35, radius) & (canvas.y < base)
            canvas.paint(billow, colours[1])
            canvas.paint(
                billow
                & canvas.disc(
                    middle[0] - radius * 0.2, middle[1] - radius * 0.4, radius * 1.3, radius * 0.85
                ),
                colours[2],
            )
    belly = canvas.box(x - wide * 1.3, base - 6, wide * 2.6, 6) & (
        canvas.y > base - 3 + 2 * wave(canvas.x, canvas.width, 60, 2)
    )
    canvas.paint(belly & canvas.solid, colours[0])


def mountain(
    canvas: Canvas, x: float, top: float, rock: Ramp, snow: Ramp, snow_depth: float, seed: int
) -> None:
    """A peak with a lit face and a shaded one, each broken by spurs. The ramps hold two tones or more."""
    across, down = canvas.right_of(x), canvas.y - top
    rough = np.minimum(abs(across) / 30, 1) * (
        8 * wave(across, WIDE, 26, seed) + 2.2 * wave(across, WIDE, 110, seed)
    )
    shape = down > abs(across) * 0.86 + rough
    zigzag = 9 * wave(down, 256, 18, seed) + 2 * wave(down, 256, 70, seed)
    spine: Field = across - down * 0.12 - np.minimum(down / 40, 1) * zigzag
    tone = np.where(spine < 0, 2.0, 0.0)
    random = Random(seed)
    for start in np.sort(random.uniform(14, 120, 26)):
        # A spur is a small peak of its own, of which the face that contrasts shows.
        side, below = random.uniform(-0.8, 0.8), down - start
        u = across - side * start + 1.6 * wave(down, 256, 64, int(start))
        length = random.uniform(12, 24) + start / 5
        ridge = u - below * side * 0.5
        face = (
            (below > 0)
            & (ridge * side < 0)
            & (abs(ridge) < np.minimum(below * 0.7, (length - below) * 0.45))
        )
        tone = np.where(face, 1.0, tone)
    canvas.shade(shape, tone, rock)
    line = snow_depth * (1 + 0.3 * wave(across, WIDE, 64, seed + 2)) + 3 * wave(
        across, WIDE, 170, seed
    )
    canvas.shade(shape & (down < line), tone, snow)


def hillside(canvas: Canvas, level: float, swell: float, seed: int) -> Field:
    """The height of rolling ground under each pixel."""
    turn = canvas.x / WIDE * 2 * np.pi
    roll: Field = (
        np.sin(2 * turn + seed) + 0.55 * np.sin(3 * turn + 2 * seed) + 0.2 * np.sin(7 * turn)
    )
    return level + swell * roll


def small(pictures: Sequence[str], key: dict[str, Colour]) -> Sprite:
    return Sprite([standing(typed(picture, key)) for picture in pictures])


def fossils(rock: Ramp, gem: Ramp) -> Sprite:
    pictures = (
        "..aaaaa.. .abbbbba. abba.abba aba.b.aba aba.bbba. abba.aa.. .abbbbbba ..aaaaaa. ......... .........",
        "bb......bb abbbbbbbba bbaaaaaabb aa......aa .......... .......... ..........",
        "..h..... .hgg.... .ggd..h. ..d..hgd .....gd. ........ ........",
        "...bbbb.. .bbaaaaa. baaaaaaak baaaaaakk .akkkkkk. ......... .........",
        "....h ...gd ..... hg... gd... ..... ..... .....",
    )
    return small(
        pictures, {"k": rock[0], "a": rock[3], "b": rock[4], "d": gem[0], "g": gem[1], "h": gem[2]}
    )


def vine(length: int, leaves: Ramp, bud: Colour, seed: int) -> Canvas:
    canvas = Canvas(16, 32)
    for x, reach in ((6, length), (11, length // 2)):
        for y in range(reach):
            at = x + round(1.2 * np.sin(y / 3.5 + seed + x))
            canvas.paint(canvas.box(at, y, 1, 1), leaves[0])
            if y % 3 == 1:
                canvas.paint(
                    canvas.box(at + (1 if y % 2 else -2), y, 2, 1 + y % 4 // 2), leaves[1 + y % 2]
                )
        canvas.paint(canvas.box(at - 1, reach, 2, 2), bud)
    return canvas
