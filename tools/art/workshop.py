"""A tinkerer's workshop: ground of boards, edged with riveted brass, and the clutter on it."""

import numpy as np

import decor_workshop
import workshop_backdrops
from canvas import TILE, Canvas, Field, Sprite, wave
from ground import SIDE, Depth, Soil, Wall
from nature import Random, Theme, small
from palette import BLUE, CLEAR, CREAM, EARTH, GOLD, GREEN, INK, RED, STONE, TEAL, code, ramp
from parts import BRASS, IRON, board, cog, cylinder, dim, glow, rivet, strut

OAK = ramp("1e1420 281a24 34202a 482a2e 643a32 844e38 a86a42 c88c54")


class Boards(Wall):
    """Boards that are lit like the stones of other themes, under a brass rail."""

    def __init__(self) -> None:
        super().__init__(Soil(OAK, BRASS[1:], 4, (2, 8), 8, 0, 0, 1))
        grid = Canvas(SIDE, SIDE)
        course, down = grid.y // 8, grid.y % 8
        run = grid.x + np.array((0, 20, 8, 26, 14, 2, 22, 10))[course.astype(int)]
        along = run % 32
        self.dx, self.dy = 2 - grid.x % 4, 4 - down
        nails = (abs(along - 15.5) == 13) & (abs(down - 3.5) == 2)
        self.body = (down < 7) & (along < 31) & ~nails
        self.lit = down < 1
        self.shaded = (down > 2) & (down % 2 < 1) & (wave(grid.x + grid.y * 23, SIDE, 9, 2) > 0.35)
        self.luck = wave(run % SIDE // 32 * 5 + course * 3, 31, 31, 4)

    def tile(self, depth: Depth, under: Field) -> Canvas:
        canvas = Canvas(SIDE, SIDE)
        tones = self.tones(depth)
        canvas.shade(under > 0, np.where(under < 7, np.minimum(tones, 3), tones), OAK)
        canvas.shade(
            (under > 0) & (under < 6), np.interp(under, (0.9, 1.1, 4, 6), (4, 3.9, 2.6, 0.5)), BRASS
        )
        for offset, colour in ((0, BRASS[4]), (1, BRASS[1])):
            canvas.paint(
                (self.u % 8 // 1 == 3 + offset) & (abs(under - 2.5 - offset) <= 0.5), colour
            )
        return canvas

    def block(self, sides: int) -> Canvas:
        top, right, bottom, left = self.gaps(sides, self.u, self.v)
        canvas = self.tile(lambda u, v: self.depth(sides, u, v), top)
        side = np.minimum(left, right)
        rim = np.minimum(side, bottom)
        canvas.shade(
            (rim < 5) & (top > 5),
            np.interp(rim, (1, 2, 4, 5), (3.4, 2.6, 2, 0)) - (bottom < side),
            BRASS,
        )
        along = np.where(bottom < side, self.u, self.v)
        canvas.paint((rim // 1 == 2) & (along % 8 // 1 == 3) & (top > 5), BRASS[4])
        plate = (side < 7) & (np.minimum(top, bottom) < 7)
        canvas.bevel(plate, BRASS[1:2] + BRASS[3:])
        canvas.paint((abs(side - 4) < 1) & (abs(np.minimum(top, bottom) - 4) < 1), BRASS[1])
        canvas.paint(rim < 1, INK)
        canvas.paint((side < 1) & (np.minimum(top, bottom) < 1), CLEAR)
        return canvas

    def corner(self, x: int, y: int) -> Canvas:
        canvas = Canvas(SIDE, SIDE)
        across, down = abs(self.u - x), abs(self.v - y)
        canvas.bevel((across < 7) & (down < 7), BRASS[1:4])
        canvas.paint((abs(across - 3) < 1) & (abs(down - 3) < 1), BRASS[0])
        return canvas

    def fringe(self) -> Canvas:
        """Sawdust."""
        canvas = Canvas(SIDE, TILE)
        heap = TILE - canvas.y < 4 * wave(canvas.x, SIDE, 13, 5) - 1.4
        canvas.shade(heap & (abs(self.u[:TILE] - 8) < 6), 2 * canvas.dither()[:TILE], EARTH[5:])
        return canvas


def buried() -> Sprite:
    """Works that show through the boards."""
    frames = [Canvas(16, 16) for _ in range(4)]
    cog(frames[0], 8, 8, 7, OAK[:5], spokes=4)
    frames[1].bevel(frames[1].box(1, 2, 14, 11), OAK[2:5])
    frames[1].paint(frames[1].box(3, 4, 10, 7) & (frames[1].y % 2 < 1), OAK[0])
    frames[2].bevel(frames[2].disc(8, 4, 4, 2.6), OAK[1:4])
    frames[2].paint(frames[2].disc(8, 4, 2, 1), OAK[0])
    frames[3].bevel(frames[3].box(2, 2, 12, 12), OAK[2:5])
    for x in (3, 11):
        for y in (3, 11):
            rivet(frames[3], x, y, OAK[1:6])
    return Sprite(frames)


def oddments() -> Sprite:
    pictures = (
        "s....... sststst. sttttttt s.......",
        "wwwwww .rrrr. .rRrr. .rRrr. .rrrr. wwwwww",
        "......t .....t. ..bbt.. .bBbb.. bBbbbb. bBbbbb. ddddddd",
        "..y.. ..Y.. ..t.. .ccc. .ccc. .cc.. .ccc. dbbbd",
        ".sss.... s...s... s...s.ss .sss.stt",
        "..ww.... .w..w.w. .w.w.w.w ..www.w.",
    )
    key = {"s": STONE[4], "t": STONE[2], "w": EARTH[5], "r": RED[0], "R": RED[1], "c": CREAM[0]}
    return small(
        pictures, key | {"d": BRASS[1], "b": BRASS[2], "B": BRASS[3], "y": GOLD[3], "Y": GOLD[1]}
    )


def clutter(seed: int) -> Canvas:
    canvas, random = Canvas(48, 32), Random(seed)
    if seed == 0:
        decor_workshop.books(canvas, 12, 32, 6, random)
        decor_workshop.jar(canvas, 32, 32, 9, dim(TEAL[2:]))
    elif seed == 1:
        canvas.bevel(canvas.box(18, 19, 12, 4) & ~canvas.box(20, 21, 8, 2), IRON[2:])
        canvas.bevel(canvas.box(13, 23, 22, 9), dim(TEAL, 0.3))
        canvas.paint(canvas.box(13, 26, 22, 1), TEAL[0])
        canvas.bevel(canvas.box(22, 25, 4, 3), BRASS[2:])
    elif seed == 2:
        for x, tall, colours in ((13, 11, BLUE[1:]), (23, 8, GREEN[2:])):
            cylinder(canvas, x, 32 - tall, 9, tall, dim(STONE[1:6]), True)
            canvas.paint(
                canvas.box(x, 34 - tall, 9, 3) | canvas.box(x + 2, 34 - tall, 1, 6), colours[1]
            )
        strut(canvas, (28, 23), (33, 14), 0.8, EARTH[3:])
    else:
        for i, colours in enumerate((RED, BLUE, GREEN[1:])):
            canvas.bevel(canvas.box(15 + i * 3 % 4, 28 - 4 * i, 17 - i, 4), dim(colours))
            canvas.paint(canvas.box(18 + i * 3 % 4, 29 - 4 * i, 14 - i, 2), CREAM[0])
    return canvas


def furniture(seed: int) -> Canvas:
    canvas, wood = Canvas(48, 64), decor_workshop.OAK
    if seed == 0:
        for start, end in (((14, 61), (9, 40)), ((9, 40), (24, 25))):
            strut(canvas, start, end, 1.2, IRON[2:])
        canvas.bevel(canvas.disc(14, 64, 8, 4) | canvas.disc(9, 40, 2.4), BRASS[1:])
        canvas.paint(canvas.disc(29, 31, 3), GOLD[3])
        canvas.bevel(canvas.disc(28, 29, 8) & (canvas.y < 30 - (canvas.x - 28) * 0.45), dim(RED), 2)
        glow(canvas, 30, 34, 17, GOLD[2], 16)
    elif seed == 1:
        for x in (13, 24, 35):
            strut(canvas, (24, 42), (x, 64), 1, wood[1:])
        for start, end, radius in (
            ((10, 44), (20, 38), 1.6),
            ((18, 39), (30, 32), 2.8),
            ((30, 32), (38, 27), 3.8),
        ):
            strut(canvas, start, end, radius, dim(BRASS[1:]))
        canvas.paint(canvas.disc(40, 26, 1.5, 2.6), BLUE[4])
    else:
        board(canvas, 22, 50, 4, 12, wood)
        board(canvas, 15, 61, 18, 4, wood)
        canvas.bevel(
            canvas.disc(24, 38, 13) & ~canvas.disc(24, 38, 11) & (canvas.x + canvas.y > 56),
            BRASS[1:],
        )
        land = wave(canvas.x, 48, 10, 1) + wave(canvas.y + canvas.x / 2, 64, 12, 3) > 0.25
        light = 2.4 - np.hypot(canvas.x - 20, canvas.y - 34) / 7
        canvas.shade(canvas.disc(24, 38, 9.5), light, dim(BLUE))
        canvas.shade(canvas.disc(24, 38, 9.5) & land, light, dim(GREEN[1:]))
    return canvas


def cable(seed: int) -> Canvas:
    canvas = Canvas(16, 32)
    if seed < 2:
        sag = 4 + 4 * seed
        canvas.paint(
            canvas.disc(8, 0, 8, sag + 1) & ~canvas.disc(8, 0, 7, sag), (RED[0], IRON[1])[seed]
        )
    elif seed == 2:
        canvas.paint(canvas.box(7, 0, 1, 7), IRON[1])
        canvas.paint(canvas.box(6, 7, 3, 2), BRASS[2])
        canvas.bevel(canvas.disc(7.5, 11, 2.4), (CREAM[0], GOLD[3], GOLD[3]))
        glow(canvas, 7.5, 11, 7.5, GOLD[2], 18)
    else:
        canvas.paint(canvas.box(7, 0, 1, 9) & (canvas.y % 3 < 2), IRON[2])
        canvas.paint(
            canvas.disc(7.5, 12, 3) & ~canvas.disc(7.5, 12, 2) & ~canvas.box(3, 9, 4, 3), IRON[3]
        )
    return canvas


def theme() -> Theme:
    bench = workshop_backdrops.bench()
    return Theme(
        Boards(),
        [BRASS[1], EARTH[4], EARTH[5], EARTH[6]],
        {
            "buried": buried(),
            "plant": oddments(),
            "bush": Sprite([clutter(seed) for seed in range(4)]),
            "tree": Sprite([furniture(seed) for seed in range(3)]),
            "hanging": Sprite([cable(seed) for seed in range(4)]),
        },
        bench.air | {"dust": code(EARTH[6])},
        bench.layers,
    )
