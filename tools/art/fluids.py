"""Wind and water. Water is faint enough to draw both behind and over what is in it."""

from math import pi

import numpy as np

from canvas import Canvas, Sprite, edge, grow
from palette import BLUE, CLEAR, TEAL, WHITE, faint, mix

WATER = mix(BLUE[2], TEAL[3], 0.15)
WATER_BODY = faint(WATER, 80)


def wind(frame: int) -> Canvas:
    """A speck that runs to the right with a fading tail. It is off centre, so that the streaks of
    two winds in one place miss each other."""
    canvas = Canvas(32, 16)
    head, alpha = (10, 17, 21, 21, 17, 12, 7)[frame], (130, 210, 250, 250, 210, 140, 70)[frame]
    for back in range(head):
        share = 1 - back * 4 // head / 4
        canvas.paint(canvas.box(head - back - 1, 0, 1, 1), faint(WHITE, int(alpha * share)))
    return canvas


def water(frame: int) -> Canvas:
    canvas = Canvas(32, 32, wraps=True)
    canvas.paint(canvas.y > 0, WATER_BODY)
    for index, (x, y) in enumerate(((6, 9), (22, 14), (12, 23), (28, 29))):
        swing = np.sin(2 * pi * (frame / 8 + index * 0.37))
        length = 3 + 3 * np.cos(2 * pi * (frame / 8 + index * 0.37))
        canvas.paint(canvas.box(x + 2 * swing - length / 2, y, length, 1), faint(BLUE[4], 100))
    return canvas


def water_surface(frame: int) -> Canvas:
    canvas = Canvas(32, 16)
    turn = 2 * pi * frame / 8
    depth = (
        canvas.y - 2 - np.sin(canvas.x * pi / 16 - turn) - 0.6 * np.sin(canvas.x * pi / 8 + turn)
    )
    canvas.paint(depth > 0, WATER_BODY)
    canvas.paint(
        (depth > 0) & (depth < 4 + 3 * canvas.dither()), faint(mix(WATER, BLUE[4], 0.4), 100)
    )
    canvas.paint((depth > 0) & (depth < 2), faint(BLUE[4], 200))
    canvas.paint((depth > 0) & (depth < 1), faint(BLUE[5], 245))
    return canvas


def splash(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    time = (frame + 1) / 6.5
    across = abs(canvas.x - 16)
    crown = (7, 11, 8, 4, 2, 0)[frame] * np.exp(-(((across - 3 - 8 * time) / 2.2) ** 2))
    spray = (32 - canvas.y < crown) | canvas.disc(16, 32, 5 + 8 * time, 2.5 - 1.8 * time)
    for speed, height in ((-13, 12), (-8, 20), (-2, 25), (4, 22), (9, 17), (14, 10)):
        y = 31 - 4 * height * time * (1 - time)
        spray |= canvas.disc(16 + speed * (0.25 + 0.8 * time), y, 1.9 - time)
    canvas.paint(spray, faint(BLUE[4], 230))
    canvas.paint(edge(spray, 0, -1), WHITE)
    return canvas


def bubble(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    radius = (1.6, 2.6, 3.3, 4)[frame]
    ball = canvas.disc(8, 8, radius)
    canvas.paint(ball, faint(BLUE[4], 70))
    canvas.paint(ball & grow(~ball), faint(BLUE[5], 220))
    if frame == 2:
        canvas.paint(canvas.box(6, 6, 2, 1), WHITE)
    if frame == 3:
        canvas.paint(~grow(~ball) | (np.cos(4 * canvas.polar(8, 8)[1]) < 0), CLEAR)
    return canvas


def sprites() -> dict[str, Sprite]:
    return {
        "wind": Sprite([wind(frame) for frame in range(7)]),
        "water": Sprite([water(frame) for frame in range(8)], 5),
        "water_surface": Sprite([water_surface(frame) for frame in range(8)], 8),
        "splash": Sprite([splash(frame) for frame in range(6)], 16),
        "bubble": Sprite([bubble(frame) for frame in range(4)]),
    }
