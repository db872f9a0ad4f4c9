"""Decor that darkens a gorge, for one whose bottom is too far down to be seen."""

import numpy as np

from canvas import Canvas, Sprite

PIT = (10, 8, 20, 255)  # the colour to which the game fades a bottomless pit
STEPS = 24


def fade(width: int, rise: int) -> Canvas:
    """Six tiles from clear to dark, under a top edge that rises by that much to the right."""
    canvas = Canvas(width, 96 + rise)
    depth = canvas.y - rise * (1 - canvas.x / width)
    shades = [(*PIT[:3], round(255 * (step / STEPS) ** 1.3)) for step in range(1, STEPS + 1)]
    canvas.shade(depth > 0, depth / 96 * STEPS, shades)
    return canvas


def gloom() -> Canvas:
    return fade(64, 0)


def gloom_slope() -> Canvas:
    return fade(96, 32)


def darkness() -> Canvas:
    canvas = Canvas(64, 64)
    canvas.paint(canvas.box(0, 0, 64, 64), PIT)
    return canvas


def sprites() -> dict[str, Sprite]:
    return {draw.__name__: Sprite([draw()]) for draw in (gloom, gloom_slope, darkness)}
