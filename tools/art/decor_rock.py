"""Decor that goes in front of solid rock, to light it and to break up its pattern."""

import numpy as np

from canvas import Canvas, Sprite, grow, wave
from cavern_backdrops import prism
from nature import Random
from palette import BLUE, INK, NIGHT, STONE, VIOLET, Ramp, faint, haze


def halo(canvas: Canvas) -> Canvas:
    """Light on the rock round a picture, which fades out at its edges."""
    half = canvas.width / 2
    tones = (1 - canvas.polar(half, half)[0] / half) * 9 + canvas.dither() - 0.5
    light = [faint(VIOLET[3], alpha) for alpha in (6, 12, 18, 28, 42)]
    canvas.shade(~canvas.solid & (tones >= 1), tones - 1, light)
    return canvas


def geode(colours: Ramp, seed: int) -> Canvas:
    """A nodule cut in half: a crust, bands of agate, and crystals that fill the middle."""
    canvas, random = Canvas(96, 96), Random(seed)
    across, down = canvas.x - 48, canvas.y - 48 + (canvas.x - 48) * 0.2
    angle = np.arctan2(down, across)
    depth = np.hypot(across / 33, down / 26) * (1 + 0.1 * wave(angle * 20 / np.pi, 40, 11, seed))
    canvas.paint(grow(depth < 1), NIGHT)
    canvas.bevel(depth < 1, STONE[:3], 2)
    for edge, tone in ((0.87, 0), (0.82, 2), (0.76, 1), (0.7, 3), (0.66, 1)):
        canvas.paint(depth < edge, colours[tone])
    for reach, count, tone in ((0.64, 17, 1), (0.4, 9, 2)):
        turn = (angle / np.pi / 2 * count + random.uniform()) % count
        length = random.uniform(0.26, 0.42, count + 1)[turn.astype(int)]
        tooth = (depth < reach) & (abs(turn % 1 - 0.5) * 2 < 1 - ((reach - depth) / length) ** 2)
        if tone == 1:
            canvas.paint(depth < reach, colours[0])
        canvas.shade(tooth, tone + 1.0 * (turn % 1 < 0.5) + (depth < reach - 0.2), colours)
    return halo(canvas)


def buried_crystals(colours: Ramp, lean: float) -> Canvas:
    """Great crystals that grow outwards from one point."""
    canvas = Canvas(112, 112)
    for angle, length in ((-1.15, 34), (1.05, 38), (-0.55, 52), (0.5, 46), (0, 64)):
        one = Canvas(112, 112)
        prism(one, 56 - 20 * lean, 80, length, angle + lean, colours)
        one.pixels[one.y > 82 + (one.x - 56 + 20 * lean) * lean] = 0
        canvas.put(one.outline(NIGHT), 0, 0)
    for along, size in ((-19, 5), (19, 5), (-10, 7), (11, 7), (0, 8)):
        stone = canvas.disc(56 - 20 * lean + along, 83 + along * lean, size + 1, size - 1)
        canvas.paint(grow(stone), NIGHT)
        canvas.bevel(stone, STONE[:3])
    return halo(canvas)


def ammonite() -> Canvas:
    canvas = Canvas(48, 48)
    radius, angle = canvas.polar(22, 21)
    whorl = np.log2(np.maximum(radius, 1) / 16.5) - angle / np.pi / 2
    shell = np.floor(whorl) < 0
    ribs = np.sin(angle * 22 + whorl * 4) > 0.5
    canvas.shade(shell, 1.0 + (whorl % 1 > 0.2) + (abs(whorl % 1 - 0.6) < 0.22) - ribs, STONE)
    canvas.paint(shell & (whorl % 1 < 0.1), INK)
    return canvas.outline(NIGHT)


def sprites() -> dict[str, Sprite]:
    violet = [*haze(VIOLET[1:3], INK, 0.4), *VIOLET[2:]]
    blue = [*haze(BLUE[:4], INK, 0.4), BLUE[3]]
    pictures = {
        "geode": geode(violet, 3),
        "blue_geode": geode(blue, 8),
        "buried_crystals": buried_crystals(violet, 0.3),
        "blue_buried_crystals": buried_crystals(blue, -0.2),
        "ammonite": ammonite(),
    }
    return {name: Sprite([picture]) for name, picture in pictures.items()}
