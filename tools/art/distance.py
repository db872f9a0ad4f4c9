"""What backdrops share: skies, far-off copies of things, ridges, water and the fallen star."""

from typing import Callable, Sequence

import numpy as np

from canvas import Canvas, Field, Mask, edge, wave
from nature import WIDE, WIDER, Random, cloud, gradient, mist, mountain, pine, strip
from palette import GOLD, WHITE, Colour, Ramp, code, faint, mix
from parts import arch, cog


def air(
    sky: Colour, mote: Colour, motes: int, wind: tuple[float, float], **more: Colour
) -> dict[str, str]:
    """The keys of an [air] section."""
    colours = {key: code(colour) for key, colour in {"sky": sky, "mote": mote, **more}.items()}
    return colours | {"motes": str(motes), "wind_x": f"{wind[0]:g}", "wind_y": f"{wind[1]:g}"}


def blend(dark: Colour, light: Colour, count: int = 5) -> list[Colour]:
    return [mix(dark, light, i / (count - 1)) for i in range(count)]


def toned(picture: Canvas, colours: Ramp, shrink: int = 1) -> Canvas:
    """A copy in other colours, chosen by brightness, and that many times smaller."""
    pixels = picture.pixels[shrink // 2 :: shrink, shrink // 2 :: shrink]
    copy = Canvas(pixels.shape[1], pixels.shape[0], picture.wraps)
    shape = pixels[..., 3] == 255
    brightness = pixels[..., :3] @ np.array((0.3, 0.55, 0.15))
    low, high = brightness[shape].min(), brightness[shape].max()
    copy.shade(shape, (brightness - low) / (high - low + 1) * len(colours), colours)
    return copy


def stand(canvas: Canvas, picture: Canvas, x: float, foot: float) -> None:
    canvas.put(picture, int(x - picture.width / 2), int(foot - picture.height))


def tint(canvas: Canvas, mask: Mask, colour: Colour, share: float) -> None:
    """Mixes a colour into what is already drawn."""
    mask = mask & canvas.solid
    canvas.pixels[mask] = np.round(canvas.pixels[mask] * (1 - share) + np.array(colour) * share)


def fog(canvas: Canvas, start: int, end: int, colour: Colour) -> None:
    """Mist that also hides what is behind the picture, and is opaque from `end` down."""
    mist(canvas, start, end, colour)
    clear, swell = ~canvas.solid, 3 * np.sin(canvas.x * np.pi / 64) + 2 * wave(canvas.x, 256, 17, 1)
    for step in range(1, 5):
        band = canvas.y > end - 36 + 7 * step + swell * (-1) ** step
        canvas.paint(clear & band, faint(colour, 51 * step))
    canvas.paint(canvas.y > end, colour)


def nearness(canvas: Canvas, x: float, y: float, wide: float, tall: float = 0) -> Field:
    """1 at a point, and falling smoothly to 0 away from it."""
    return np.exp(-np.hypot(canvas.right_of(x) / wide, (canvas.y - y) / (tall or wide)) ** 2)


def sky(stops: Ramp, glow: tuple[float, float, float] = (0, 0, 0), rows: int = 18) -> Canvas:
    """From the top down. `glow` is where it is lighter, and by how much."""
    canvas = strip(rows, WIDER)
    gradient(
        canvas,
        (canvas.y - 8) / (canvas.height - 40) + glow[2] * nearness(canvas, *glow[:2], 130, 70),
        stops,
    )
    return canvas


def specks(canvas: Canvas, count: int, top: int, foot: int, colours: Ramp, seed: int) -> None:
    """Stars or glints, thickest at the top."""
    random = Random(seed)
    for i in range(count):
        x, y = random.randint(2, canvas.width - 2), top + int(
            random.uniform() ** 1.5 * (foot - top)
        )
        if i % 12 == 0:
            canvas.pixels[y, x - 1 : x + 2] = canvas.pixels[y - 1 : y + 2, x] = colours[0]
        canvas.pixels[y, x] = colours[random.randint(len(colours)) if i % 12 else -1]


def star(canvas: Canvas, x: float, y: float, size: float, tail: float = 0) -> None:
    """The star that the fox follows. Its tail points up and to the left."""
    across, down = canvas.right_of(x + 0.5), canvas.y - y - 0.5
    back, aside = -across * 0.82 - down * 0.57, across * 0.57 - down * 0.82
    if tail:
        aside = aside + back**2 / tail * 0.1
        for length, wide, share in ((1, 0.55, 0.25), (0.6, 0.3, 0.6)):
            width = (0.6 + size * wide) * (1 - back / tail / length)
            tint(canvas, (back > 0) & (abs(aside) < width), GOLD[3], share)
    tint(canvas, np.hypot(across, down) < size * 1.9, GOLD[3], 0.14)
    tint(canvas, np.hypot(across, down) < size * 1.15, GOLD[3], 0.25)
    reach = (abs(across) ** 0.6 + abs(down) ** 0.6) ** (1 / 0.6)
    canvas.paint(reach < size * 1.5, GOLD[2])
    canvas.paint(reach < size * 1.1, GOLD[3])
    canvas.paint(reach < size * 0.7, WHITE)


def wisps(canvas: Canvas, places: Sequence[tuple[int, int, int]], colours: Ramp) -> None:
    for x, y, wide in places:
        wisp = canvas.disc(x, y, wide, 2.4) | canvas.disc(x + wide / 4, y - 3, wide / 2, 3)
        canvas.paint(wisp, colours[0])
        canvas.paint(edge(wisp, 0, 1), colours[1])


def peaks(
    rows: int,
    places: Sequence[tuple[int, int, float]],
    rock: Ramp,
    snow: Ramp,
    low: Colour,
    seed: int,
) -> Canvas:
    """Mountains, each at an x, a top and a distance, that rise from a mist."""
    canvas = strip(rows, WIDER)
    for i, (x, top, far) in enumerate(places):
        tones = [[mix(colour, low, far) for colour in colours] for colours in (rock, snow)]
        mountain(canvas, x, top, tones[0], tones[1], (canvas.height - top) * 0.4, seed + i)
    fog(canvas, canvas.height - 72, canvas.height - 18, low)
    return canvas


def pinewood(
    rows: int, banks: Sequence[tuple[int, Ramp, Ramp]], seed: int, count: int = 40
) -> Canvas:
    """Banks of firs, each at a height, with the colours of its needles and snow."""
    canvas, random = strip(rows), Random(seed)
    for level, needles, snow in banks:
        surface = level + 9 * wave(canvas.x, canvas.width, 7, level)
        canvas.paint(canvas.y > surface, needles[0])
        for x in random.randint(0, canvas.width, count):
            tree, height = Canvas(32, 48), random.randint(20, 34) + level // 7
            pine(tree, 16.5, 48, min(height, 47), needles, snow)
            stand(canvas, tree, x, surface[0, x] + random.randint(3, 12))
    mist(canvas, canvas.height - 32, canvas.height - 4, banks[-1][1][0])
    return canvas


def cloud_bank(
    rows: int, banks: Sequence[tuple[int, int, Ramp]], seed: int, width: int = WIDE
) -> Canvas:
    """Rows of clouds, each at a height and of a size, that are opaque below."""
    canvas, random = strip(rows, width), Random(seed)
    for base, size, colours in banks:
        canvas.paint(canvas.y > base - 4, colours[0])
        for x in np.linspace(0, canvas.width, round(width * 0.645 / size), endpoint=False):
            cloud(canvas, x + base * 3, base, size * random.uniform(0.75, 1.15), colours, random)
    return canvas


def lake(canvas: Canvas, shore: int, water: Colour, glint: Colour) -> None:
    """Water below the shore, which mirrors what is above it."""
    for y in range(shore, canvas.height):
        row = np.roll(
            canvas.pixels[max(shore - 1 - 2 * (y - shore), 0)], (0, 2, -1, 1, -2)[y % 5], 0
        )
        canvas.pixels[y] = np.where(row[:, 3:] > 0, row, water)
    below = canvas.y > shore
    tint(canvas, below, water, 0.6)
    canvas.paint(canvas.y > canvas.height - 17, water)
    ripple = wave(canvas.x + canvas.y // 1 * 97, canvas.width, 50, 3) > 0.72
    canvas.paint(below & ripple & (canvas.y % 4 < 1) & (canvas.y < canvas.height - 4), glint)
    canvas.paint(canvas.y // 1 == shore, glint)


def cascade(canvas: Canvas, x: float, top: float, foot: float, half: float, colours: Ramp) -> None:
    """Falling water or lava, in three tones, with spray at its foot."""
    across = canvas.right_of(x)
    width = half * (0.75 + 0.4 * (canvas.y - top) / (foot - top))
    streak = wave(canvas.y + across // 2 * 53, 240, 14, int(x))
    fall = (abs(across) < width) & (canvas.y > top) & (canvas.y < foot)
    canvas.shade(fall, 2.3 - 1.5 * abs(across / half) ** 2 + 0.9 * streak, colours)
    for u, size in ((-1.5, 0.5), (1.4, 0.6), (-0.6, 0.8), (0.5, 0.9)):
        canvas.paint(
            canvas.disc(x + u * half, foot, half * size + 2) & (canvas.y < foot),
            colours[1 + (size > 0.7)],
        )


def crag(
    canvas: Canvas, x: float, top: float, half: float, rock: Ramp, cap: Ramp, seed: int
) -> None:
    """A flat-topped pillar of rock, in three tones, that reaches the bottom of the picture."""
    down = canvas.y - top
    ledges = wave(canvas.y // 9 * 9, 288, 32, seed)
    across = canvas.right_of(x) / (
        half * np.clip(0.62 + down / 22, 0.6, 1) + down * 0.07 + 3 * ledges + 6
    )
    shape = (abs(across) < 1) & (down > 3 * across**2 + 1.5 * wave(canvas.x, 256, 30, seed))
    flutes = wave(canvas.right_of(x) + 3 * ledges, 128, 24, seed)
    canvas.shade(shape, 1.4 - 1.3 * across + 0.75 * flutes, rock)
    canvas.shade(shape & (down < 7 + 4 * flutes), 1.0 * (across < 0.3), cap)


def tower(size: float, wall: Ramp) -> Canvas:
    """The tinkerer's workshop from outside: a domed clock tower and its wings, 64 times `size`."""
    canvas = Canvas(int(64 * size), int(64 * size))

    def scaled(shape: Callable[..., Mask], *numbers: float) -> Mask:
        return shape(*(number * size for number in numbers))

    cog(canvas, 46 * size, 36 * size, 9 * size, [wall[0], *wall, wall[2]], spokes=6)
    blocks = ((10, 30, 3, 16), (7, 45, 19, 19), (38, 48, 20, 16), (24, 20, 16, 44))
    for block in blocks:
        canvas.bevel(scaled(canvas.box, *block), wall, max(int(size * 1.5), 1))
    for roof in (((4, 46), (12, 38), (24, 38), (24, 46)), ((40, 49), (40, 42), (54, 42), (61, 49))):
        canvas.bevel(
            canvas.polygon(*((u * size, v * size) for u, v in roof)), wall[:1] * 2 + wall[2:]
        )
    dome = scaled(canvas.disc, 32, 19, 9, 10) & (canvas.y < 19 * size)
    canvas.bevel(dome | scaled(canvas.box, 22, 19, 20, 2), wall, max(int(size * 2), 1))
    canvas.paint(dome & scaled(canvas.box, 30.5, 0, 3, 19), GOLD[3])
    canvas.paint(scaled(canvas.disc, 32, 29, 4.5), GOLD[2])
    canvas.paint(
        scaled(canvas.box, 31.6, 25.5, 0.9, 4) | scaled(canvas.box, 32, 28.7, 3, 0.9), wall[0]
    )
    for x, y in ((12, 50), (19, 50), (32, 39), (32, 51), (45, 53), (52, 53)):
        canvas.paint(arch(canvas, x * size, y * size, 1.5 * size, (y + 6) * size), GOLD[1 + x % 2])
    return canvas
