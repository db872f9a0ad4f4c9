"""Decor that darkens a gorge, for one whose bottom is too far down to be seen."""

import numpy as np

from canvas import Canvas, Sprite

PIT = (10, 8, 20, 255)  # the colour to which the game fades a bottomless pit
STEPS = 24


def gloom() -> Canvas:
    canvas = Canvas(64, 96)
    shades = [(*PIT[:3], round(255 * (step / STEPS) ** 1.3)) for step in range(1, STEPS + 1)]
    canvas.shade(canvas.box(0, 0, 64, 96), canvas.y / canvas.height * STEPS, shades)
    return canvas


def darkness() -> Canvas:
    canvas = Canvas(64, 64)
    canvas.paint(canvas.box(0, 0, 64, 64), PIT)
    return canvas


def sprites() -> dict[str, Sprite]:
    return {draw.__name__: Sprite([draw()]) for draw in (gloom, darkness)}
