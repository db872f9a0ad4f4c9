"""The game's colours, as ramps from dark to light. Shadows lean to violet and lights to yellow."""

from typing import Sequence

Colour = tuple[int, int, int, int]
Ramp = Sequence[Colour]


def ramp(codes: str) -> list[Colour]:
    return [(int(c[0:2], 16), int(c[2:4], 16), int(c[4:6], 16), 255) for c in codes.split()]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(a[i] + (b[i] - a[i]) * share) for i in range(3))
    return (red, green, blue, 255)


def haze(colours: Ramp, air: Colour, share: float) -> list[Colour]:
    """The colours as seen through that much air."""
    return [mix(colour, air, share) for colour in colours]


def faint(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def code(colour: Colour) -> str:
    return "#%02x%02x%02x" % colour[:3]


CLEAR: Colour = (0, 0, 0, 0)
NIGHT, INK, WHITE = ramp("141022 221b36 ffffff")
STONE = ramp("2a2545 3d3960 565683 7479a3 9ca5c6 c9d2e6 f4f7ff")
EARTH = ramp("2e1f33 45293a 61393f 83503f a86f4a cf9a62 f0cd8f")
GREEN = ramp("183c44 1f5c4c 2e8551 58b04c 96d457 d8f082")
TEAL = ramp("14304e 16506a 1e8090 2ebebe 96f5e1")
BLUE = ramp("26306e 35509e 4a80cc 6fb4ec a8dff8 e2f7ff")
FUR = ramp("8a3038 c8532e f58438 ffb45c")
CREAM = ramp("e3b79b fff0d6")
GOLD = ramp("9c5a28 dc9a2e ffd65c fff6b8")
RED = ramp("6e1a3c b8264a f04a52 ff9a8c")
VIOLET = ramp("2c1c4c 472a6e 6e3f9c a466c8 e0a0ec")
PINK = ramp("c85a8c ff82a0 ffc2c8")
