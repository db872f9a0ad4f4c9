"""Pictures and masks on whole pixels, and the packing of sprites into a sheet."""

from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from palette import INK, Colour, Ramp

TILE = 16
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    reach = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - dy :, reach - dx :][:height, :width]


def grow(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The part of the mask that is within (dx, dy) of its rim."""
    return mask & ~shift(mask, -dx, -dy)


def wave(at: Field, period: int, bumps: int, seed: int) -> Field:
    """Noise from -1 to 1 that repeats, with that many straight pieces to a period."""
    heights = np.random.RandomState(seed).uniform(-1, 1, bumps)
    return np.interp(at, np.arange(bumps) * period / bumps, heights, period=period)


class Canvas:
    """An RGBA picture. `x` and `y` hold the middle of each pixel, with y down."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.pixels: NDArray[np.uint8] = np.zeros((height, width, 4), np.uint8)
        self.x: Field = np.tile(np.arange(width) + 0.5, (height, 1))
        self.y: Field = np.tile(np.arange(height)[:, None] + 0.5, (1, width))

    @property
    def solid(self) -> Mask:
        return np.greater(self.pixels[..., 3], 0)

    def right_of(self, x: float) -> Field:
        half = self.width / 2
        return (self.x - x + half) % self.width - half if self.wraps else self.x - x

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        across = self.right_of(x + width / 2)
        return (-width / 2 <= across) & (across < width / 2) & (y <= self.y) & (self.y < y + height)

    def disc(self, x: float, y: float, wide: float, tall: float = 0) -> Mask:
        return np.hypot(self.right_of(x) / wide, (self.y - y) / (tall or wide)) <= 1

    def stroke(self, start: Point, end: Point, radius: float) -> Mask:
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = self.right_of(start[0]), self.y - start[1]
        along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
        return np.less_equal(np.hypot(x - along * dx, y - along * dy), radius)

    def polygon(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        for lap in (-self.width, 0, self.width) if self.wraps else (0,):
            ImageDraw.Draw(image).polygon([(round(x) + lap, round(y)) for x, y in points], 1)
        return np.array(image, bool)

    def polar(self, x: float, y: float) -> tuple[Field, Field]:
        """Each pixel's distance from a point, and its angle clockwise from the right."""
        return np.hypot(self.x - x, self.y - y), np.arctan2(self.y - y, self.x - x)

    def dither(self) -> Field:
        order = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
        return np.array((order[self.y.astype(int) % 4, self.x.astype(int) % 4] + 0.5) / 16)

    def paint(self, mask: Mask, colour: Colour) -> None:
        self.pixels[mask] = colour

    def shade(self, mask: Mask, tones: Field, colours: Ramp) -> None:
        """Paints each pixel with the colour of the ramp that its tone counts up to."""
        index = np.clip(np.floor(tones), 0, len(colours) - 1).astype(int)
        self.pixels[mask] = np.array(colours, np.uint8)[index][mask]

    def bevel(self, mask: Mask, colours: Ramp, depth: int = 1) -> None:
        """Paints a shape that is lit from the top left, in a dark, a middle and a light colour."""
        self.paint(mask, colours[1])
        self.paint(edge(mask, 0, depth) | edge(mask, depth, 0), colours[0])
        self.paint(edge(mask, 0, -1) | (edge(mask, -1, 0) & ~edge(mask, 0, depth)), colours[2])

    def outline(self, colour: Colour = INK) -> "Canvas":
        self.paint(grow(self.solid) & ~self.solid, colour)
        return self

    def put(self, other: "Canvas", x: int, y: int) -> None:
        rows, columns = np.nonzero(other.solid)
        to_x = (columns + x) % self.width if self.wraps else columns + x
        to_y = rows + y
        keep = (to_x >= 0) & (to_x < self.width) & (to_y >= 0) & (to_y < self.height)
        self.pixels[to_y[keep], to_x[keep]] = other.pixels[rows[keep], columns[keep]]

    def turned(self, quarters: int) -> "Canvas":
        """A square picture, turned clockwise."""
        other = Canvas(self.width, self.height)
        other.pixels = np.rot90(self.pixels, -quarters).copy()
        return other

    def mirrored(self) -> "Canvas":
        other = Canvas(self.width, self.height)
        other.pixels = self.pixels[:, ::-1].copy()
        return other

    def save(self, path: Path) -> None:
        """Writes an indexed PNG, which is small and quick to read."""
        packed = self.pixels.view(np.uint32)[..., 0]
        colours, indexes = np.unique(packed, return_inverse=True)
        table = colours.view(np.uint8).reshape(-1, 4)
        assert len(table) <= 256, f"{path} has {len(table)} colours"
        image = Image.fromarray(indexes.reshape(packed.shape).astype(np.uint8), "P")
        image.putpalette(table[:, :3].tobytes())
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, transparency=table[:, 3].tobytes(), optimize=True)


def typed(text: str, key: Mapping[str, Colour]) -> Canvas:
    """A picture from rows of letters. A full stop is clear."""
    rows = text.split()
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                canvas.pixels[y, x] = key[letter]
    return canvas


def standing(picture: Canvas, columns: int = 1, rows: int = 1) -> Canvas:
    """The picture in the middle of the floor of that many tiles."""
    frame = Canvas(columns * TILE, rows * TILE)
    frame.put(picture, (frame.width - picture.width) // 2, frame.height - picture.height)
    return frame


@dataclass
class Sprite:
    frames: Sequence[Canvas]
    rate: float = 0


def pack(sprites: Mapping[str, Sprite], columns: int) -> tuple[Canvas, list[str]]:
    """A sheet, and the lines of its [sprites] section."""
    sheet = Canvas(columns * TILE, 128 * TILE)
    lines: dict[str, str] = {}
    column = row = tallest = 0
    for name, sprite in sorted(sprites.items(), key=lambda item: -item[1].frames[0].height):
        width, height = sprite.frames[0].width // TILE, sprite.frames[0].height // TILE
        if height < tallest and column + width * len(sprite.frames) > columns:
            column, row = 0, row + tallest
        for frame in sprite.frames:
            if column + width > columns:
                column, row = 0, row + tallest
            tallest = tallest if column else height
            place = f"{column}, {row}, {width}, {height}, {len(sprite.frames)}, {sprite.rate:g}"
            lines.setdefault(name, f"{name} = {place}")
            sheet.put(frame, column * TILE, row * TILE)
            column += width
    used = Canvas(sheet.width, (row + tallest) * TILE)
    used.put(sheet, 0, 0)
    return used, [lines[name] for name in sprites]
