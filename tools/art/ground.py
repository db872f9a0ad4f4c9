"""Ground tiles. All are cut from one repeating wall of stones, so that any two of them join.

A stone is lit by how near its middle is to the air, which makes the ground fade inwards stone by
stone. Places are (u, v): pixels from a tile's top left corner.
"""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from canvas import TILE, Canvas, Field, Mask, Sprite, edge, wave
from palette import CLEAR, INK, Ramp

SIDE = 4 * TILE
FAR = 99.0
DAYLIGHT = 29  # how many pixels down the light reaches
# The ground's height at the left and right of each slope, in the order of the level's cells.
SLOPES = ((0, 16), (16, 0), (0, 8), (8, 16), (16, 8), (8, 0))

Depth = Callable[[Field, Field], Field]


@dataclass(frozen=True)
class Soil:
    rock: Ramp  # eight tones
    cap: Ramp  # four: the grass, moss or snow
    cap_depth: float
    grid: tuple[int, int]  # stones across and down the pattern
    squareness: float  # 1 makes diamonds, 2 pebbles and more makes blocks
    drips: int  # bumps in the cap's lower edge
    blades: int  # the height of what grows on it
    seed: int


class Wall:
    def __init__(self, soil: Soil) -> None:
        self.soil = soil
        grid = Canvas(SIDE, SIDE)
        self.x = grid.x
        self.u: Field = np.mod(grid.x, TILE)
        self.v: Field = np.mod(grid.y, TILE)
        random = np.random.RandomState(soil.seed)
        wide, tall = SIDE / soil.grid[0], SIDE / soil.grid[1]
        middles = np.array(
            [
                (
                    (i + j % 2 / 2 + random.uniform(-0.36, 0.36)) * wide,
                    (j + random.uniform(-0.3, 0.3)) * tall,
                )
                for i in range(soil.grid[0])
                for j in range(soil.grid[1])
            ]
        )
        dx = (middles[:, 0, None, None] - grid.x + SIDE / 2) % SIDE - SIDE / 2
        dy = (middles[:, 1, None, None] - grid.y + SIDE / 2) % SIDE - SIDE / 2
        distance = (abs(dx / wide) ** soil.squareness + abs(dy / tall) ** soil.squareness) ** (
            1 / soil.squareness
        )
        stone = distance.argmin(0)
        self.dx, self.dy = (np.take_along_axis(d, stone[None], 0)[0] for d in (dx, dy))
        body = (
            (stone == np.roll(stone, -1, 0))
            & (stone == np.roll(stone, -1, 1))
            & (distance.min(0) < 0.68)
        )
        neighbours = sum(
            np.roll(body, step, axis).astype(int) for step in (1, -1) for axis in (0, 1)
        )
        self.body: Mask = body & (neighbours > 2)
        self.lit = self.body & ~np.roll(self.body, 1, 0) | self.body & ~np.roll(self.body, 1, 1) & (
            self.dy > 0
        )
        self.shaded = self.body & ~np.roll(self.body, -1, 0)
        self.luck = random.uniform(-1, 1, len(middles))[stone]

    def tones(self, depth: Depth) -> Field:
        """`depth` is 1 where the light has run out."""
        near = 0.7 * depth(self.u + self.dx, self.v + self.dy) + 0.3 * depth(self.u, self.v)
        tone = np.clip(np.round(6.6 - 4.6 * near + 0.45 * self.luck), 2, 6)
        deep = tone == 2
        stone = (
            tone
            + (self.lit & ~(deep & (self.luck < 0.3)))
            - (self.shaded & ~deep)
            - (deep & (self.luck < -0.4))
        )
        return np.where(self.body, stone, np.maximum(tone - 3, 1))

    def tile(self, depth: Depth, under: Field) -> Canvas:
        """`under` is how far below the walking surface each pixel is."""
        canvas = Canvas(SIDE, SIDE)
        soil = self.soil
        scallop = abs(np.sin(np.pi * self.x * soil.drips / SIDE + 1.2 * wave(self.x, SIDE, 5, 3)))
        thick = soil.cap_depth + 2.2 * scallop + 1.2 * wave(self.x, SIDE, 8, soil.seed)
        canvas.shade(
            under > 0,
            np.where(under < thick + 2, np.minimum(self.tones(depth), 3), self.tones(depth)),
            soil.rock,
        )
        light = np.where(
            under < 1, 3, np.where(under < thick - 2.4 + wave(self.x, SIDE, 32, 1), 2, 1)
        )
        canvas.shade(
            (under > 0) & (under < thick), np.where(under > thick - 1, 0.0, light), soil.cap
        )
        return canvas

    @staticmethod
    def gaps(sides: int, u: Field, v: Field) -> list[Field]:
        """How far the air is above, to the right, below and to the left."""
        return [
            d if sides >> i & 1 else d * 0 + FAR for i, d in enumerate((v, TILE - u, TILE - v, u))
        ]

    def depth(self, sides: int, u: Field, v: Field) -> Field:
        top, right, bottom, left = self.gaps(sides, u, v)
        return np.minimum(
            np.minimum(top / DAYLIGHT, (bottom + 4) / 17), (np.minimum(left, right) + 1) / 16
        )

    def block(self, sides: int) -> Canvas:
        top, right, bottom, left = self.gaps(sides, self.u, self.v)
        side = np.minimum(left, right)
        canvas = self.tile(lambda u, v: self.depth(sides, u, v), top)
        rim: Field = np.minimum(np.minimum(side, bottom), side + bottom - 3) - (
            ~self.body & (top > 7)
        )
        canvas.paint(rim < 1, INK)
        canvas.paint((side < 1) & (top < self.soil.cap_depth + 1), self.soil.cap[0])
        canvas.paint((rim < 0) | (side + top < 2), CLEAR)
        return canvas

    def subsoil(self) -> Canvas:
        return self.tile(lambda u, v: (v + TILE) / DAYLIGHT, self.v + FAR)

    def corner(self, x: int, y: int) -> Canvas:
        canvas = self.tile(
            lambda u, v: (np.hypot(u - x, v - y) + (3 if y else -2)) / 17, self.v + FAR
        )
        reach = np.hypot(self.u - x, self.v - y)
        if not y:
            tuft = self.tile(
                lambda u, v: np.zeros_like(u), np.hypot(np.subtract(self.u, x) * 1.6, self.v) + 1.0
            )
            canvas.pixels[reach < 4] = tuft.pixels[reach < 4]
        canvas.paint(np.hypot(self.u + self.dx - x, self.v + self.dy - y) > 12, CLEAR)
        canvas.paint(reach > 11, CLEAR)
        return canvas

    def slope(self, left: int, right: int, drop: int) -> Canvas:
        """A slope, or with a drop of one tile, what it adds to the block below it."""

        def under(u: Field, v: Field) -> Field:
            return v + drop - (TILE - left - (right - left) * u / TILE) + 0.01

        canvas = self.tile(lambda u, v: under(u, v) / DAYLIGHT, under(self.u, self.v))
        if drop:
            canvas.paint(self.v + self.dy > 13, CLEAR)
        return canvas

    def fringe(self) -> Canvas:
        canvas = Canvas(SIDE, TILE)
        soil = self.soil
        swell, tufts = wave(canvas.x, SIDE, 9, 8), wave(canvas.x, SIDE, SIDE, 5)
        height = soil.blades * (0.65 * tufts + 0.6 * swell) if soil.blades > 1 else 1.6 * swell
        growth = (TILE - canvas.y < height) & (abs(canvas.x % TILE - 8) < 7)
        canvas.paint(growth, soil.cap[1 if soil.blades > 1 else 3])
        canvas.paint(edge(growth, 0, -1), soil.cap[2 if soil.blades > 1 else 3])
        return canvas


def one_way(ends: int, wood: Ramp) -> Canvas:
    """Thin planks with nothing under them, so that they look open from below."""
    canvas = Canvas(TILE, TILE)
    left, right = ends & 1, ends >> 1
    for start, end in ((left, 8), (8, TILE - right)):
        canvas.bevel(canvas.box(start, 0, end - start, 4), wood[1:])
    canvas.paint(canvas.box(3, 2, 2, 1) | canvas.box(10, 1, 3, 1), wood[1])
    canvas.paint(canvas.box(2 * left, 4, TILE - 2 * left - 2 * right, 1), wood[0])
    for x in (3,) * left + (11,) * right:
        canvas.bevel(canvas.box(x, 4, 2, 3), wood)
    return canvas.outline()


def sprites(wall: Wall, wood: Ramp) -> dict[str, Sprite]:
    return {
        "ground": Sprite([wall.block(sides) for sides in range(16)]),
        "subsoil": Sprite([wall.subsoil()]),
        "corner": Sprite(
            [wall.corner(x, y) for x, y in ((0, 0), (TILE, 0), (TILE, TILE), (0, TILE))]
        ),
        "slope": Sprite([wall.slope(left, right, 0) for left, right in SLOPES]),
        "slope_foot": Sprite([wall.slope(left, right, TILE) for left, right in SLOPES]),
        "one_way": Sprite([one_way(ends, wood) for ends in range(4)]),
        "fringe": Sprite([wall.fringe()]),
    }
