"""Decor for the tinkerer's workshop."""

from math import pi, sin

from canvas import Canvas, Sprite, edge, wave
from nature import Random
from palette import BLUE, CREAM, EARTH, FUR, GOLD, GREEN, INK, RED, STONE, TEAL, VIOLET, WHITE
from palette import Ramp, faint
from parts import BRASS, COPPER, IRON, WOOD, arch, board, cog, cylinder, dial, dim, hand
from parts import rivet, strut

OAK, PIPE, FITTING = dim(WOOD), dim(COPPER), dim(BRASS)
PAPER = (EARTH[2], CREAM[0])


def turning_cog(side: int, metal: Ramp, phase: float) -> Canvas:
    """A phase of 1 turns it by one spoke, which is two teeth of a small cog or three of a large."""
    canvas = Canvas(side, side)
    cog(canvas, side / 2, side / 2, side / 2 - 0.5, metal, phase * (2 if side < 40 else 3), 6)
    return canvas


def pipe(upright: bool) -> Canvas:
    canvas = Canvas(16, 16)
    if upright:
        cylinder(canvas, 4, 0, 8, 16, PIPE, True)
        cylinder(canvas, 4, 7, 8, 1, PIPE[:3], True)
    else:
        cylinder(canvas, 0, 4, 16, 8, PIPE, False)
        cylinder(canvas, 7, 4, 1, 8, PIPE[:3], False)
    return canvas


def pipe_joint() -> Canvas:
    canvas = Canvas(16, 16)
    cylinder(canvas, 0, 3, 16, 10, FITTING, False)
    cylinder(canvas, 3, 0, 10, 16, FITTING, True)
    canvas.paint(canvas.disc(8, 8, 6.8), FITTING[0])
    canvas.bevel(canvas.disc(8, 8, 5.8), FITTING[1:])
    rivet(canvas, 7, 7, FITTING)
    return canvas


def valve() -> Canvas:
    canvas = Canvas(16, 16)
    cross = canvas.box(7, 2, 2, 12) | canvas.box(2, 7, 12, 2)
    canvas.bevel(canvas.disc(8, 8, 7) & ~canvas.disc(8, 8, 4.8) | cross, dim(RED))
    canvas.bevel(canvas.disc(8, 8, 2.2), FITTING[2:])
    return canvas


def gauge(hour: float) -> Canvas:
    canvas = Canvas(16, 16)
    cylinder(canvas, 6, 12, 4, 4, FITTING, True)
    dial(canvas, 8, 7, 7, FITTING, PAPER)
    hand(canvas, 8, 7, 3.5, hour, RED[1])
    return canvas


def girder() -> Canvas:
    canvas = Canvas(16, 16)
    for start, end in (((1, 1), (15, 15)), ((15, 1), (1, 15))):
        canvas.paint(canvas.stroke(start, end, 0.9), IRON[1])
    frame = (canvas.y > 0) & ~canvas.box(2, 1, 12, 14)
    canvas.bevel(frame, IRON)
    rivet(canvas, 7, 7, IRON[:4])
    return canvas


def jar(canvas: Canvas, x: float, foot: float, height: float, colours: Ramp) -> None:
    canvas.bevel(canvas.box(x, foot - height, 6, height), dim(STONE[2:]))
    canvas.bevel(canvas.box(x, foot - height * 0.65, 6, height * 0.65), colours)
    canvas.paint(canvas.box(x + 1, foot - height - 2, 4, 2), OAK[3])
    canvas.paint(canvas.box(x + 1, foot - height + 1, 1, 3), STONE[5])


def books(canvas: Canvas, x: float, foot: float, count: int, random: Random) -> None:
    for i in range(count):
        height = random.randint(8, 13)
        cover = dim((RED, TEAL, BLUE, GREEN[1:], VIOLET[1:], GOLD)[random.randint(6)], 0.3)
        canvas.bevel(canvas.box(x + 3 * i, foot - height, 3, height), cover)
        canvas.paint(canvas.box(x + 3 * i, foot - height + 2, 2, 1), FITTING[3])


def shelf() -> Canvas:
    canvas, random = Canvas(48, 32), Random(2)
    books(canvas, 2, 22, 5, random)
    jar(canvas, 19, 22, 9, dim(GREEN[2:]))
    jar(canvas, 26, 22, 13, dim(FUR))
    cog(canvas, 40, 16, 6.5, FITTING, spokes=6)
    for x in (8, 36):
        canvas.bevel(canvas.polygon((x, 24), (x + 4, 24), (x + 1, 31), (x, 31)), IRON[1:])
    board(canvas, -16, 22, 80, 3, dim(OAK))
    return canvas


def tool_rack() -> Canvas:
    canvas = Canvas(48, 32)
    board(canvas, 0, 1, 48, 30, dim(OAK, 0.3))
    canvas.paint(canvas.box(2, 3, 44, 26), OAK[1])
    canvas.paint(canvas.box(3, 4, 42, 24) & (canvas.x % 4 < 1) & (canvas.y % 4 < 1), OAK[0])
    canvas.bevel(canvas.box(7, 8, 3, 18), OAK[2:])
    canvas.bevel(canvas.box(4, 6, 9, 4), IRON[2:])
    spanner = canvas.box(17, 9, 3, 15) | canvas.disc(18.5, 8, 3.6) | canvas.disc(18.5, 24, 2.6)
    canvas.bevel(spanner & ~canvas.box(17, 3, 3, 5) & ~canvas.box(18, 23, 1, 2), IRON[2:])
    canvas.paint(canvas.box(26, 12, 1, 12), IRON[4])
    canvas.bevel(canvas.box(25, 6, 3, 7), dim(RED))
    canvas.bevel(canvas.polygon((32, 11), (39, 11), (35, 27), (32, 27)), IRON[2:])
    canvas.bevel(canvas.box(32, 5, 8, 6) & ~canvas.box(34, 7, 4, 2), OAK[2:])
    canvas.bevel(canvas.box(42, 7, 2, 17), FITTING[2:])
    return canvas


def lamp() -> Canvas:
    canvas = Canvas(48, 48)
    for step, half in enumerate((0.62, 0.4)):
        cone = (abs(canvas.x - 24) < 6 + (canvas.y - 20) * half) & (canvas.y > 20)
        for lift, foot in enumerate((48, 40, 31)):
            canvas.paint(
                cone & canvas.disc(24, 20, foot - 20), faint(GOLD[2], 12 + 12 * step + 16 * lift)
            )
    canvas.paint(canvas.box(23, 0, 2, 12), IRON[1])
    canvas.bevel(canvas.box(20, 0, 8, 2) | canvas.box(22, 10, 4, 4), FITTING[1:])
    canvas.bevel(canvas.disc(24, 21, 3.4), (GOLD[2], GOLD[3], WHITE))
    canvas.bevel(canvas.disc(24, 20, 9, 7) & (canvas.y < 20), GREEN[1:], 2)
    canvas.paint(canvas.box(14, 19, 20, 1), BRASS[3])
    return canvas


def workbench() -> Canvas:
    canvas = Canvas(64, 32)
    board(canvas, 6, 26, 52, 3, OAK)
    for x in (5, 54):
        board(canvas, x, 14, 5, 19, OAK)
    for x in (12, 33):
        board(canvas, x, 16, 19, 7, OAK)
        canvas.paint(canvas.box(x + 8, 19, 3, 1), FITTING[4])
    board(canvas, 1, 12, 62, 4, OAK)
    canvas.bevel(
        canvas.box(5, 9, 11, 3) | canvas.box(5, 4, 4, 6) | canvas.box(11, 4, 4, 6), dim(BLUE)
    )
    canvas.paint(canvas.box(1, 7, 4, 1) | canvas.box(1, 4, 1, 7), IRON[4])
    cog(canvas, 27, 7, 5.5, FITTING, spokes=6)
    jar(canvas, 53, 12, 8, dim(TEAL[2:]))
    canvas.bevel(canvas.disc(42, 12, 5, 6) & (canvas.y < 12), PIPE[1:])
    canvas.paint(canvas.stroke((42, 6), (47, 1), 0.6), PIPE[3])
    return canvas


def tall_clock(phase: float) -> Canvas:
    canvas = Canvas(32, 64)
    board(canvas, 8, 20, 16, 40, OAK)
    canvas.bevel(arch(canvas, 16, 1, 11, 24), OAK[1:])
    board(canvas, 4, 23, 24, 3, OAK)
    board(canvas, 5, 56, 22, 9, OAK)
    canvas.paint(arch(canvas, 16, 28, 6, 54), EARTH[0])
    bob = (16 + 3 * sin(2 * pi * phase), 48)
    canvas.paint(canvas.stroke((16, 29), bob, 0.6), FITTING[2])
    canvas.bevel(canvas.disc(*bob, 3), FITTING[2:])
    dial(canvas, 16, 13, 9, FITTING, PAPER)
    hand(canvas, 16, 13, 5, 2, INK)
    hand(canvas, 16, 13, 3, 10, INK)
    return canvas


def robot_plan(canvas: Canvas, x: float, y: float, size: float, line: Ramp) -> None:
    """A drawing of the automaton, with a star for its heart. It is 24 by 24 times `size`."""
    for u, v, wide, tall in (
        (-4, -12, 8, 6),
        (-7, -5, 14, 11),
        (-11, -4, 3, 9),
        (8, -4, 3, 9),
        (-6, 7, 4, 5),
        (2, 7, 4, 5),
    ):
        at = (x + u * size, y + v * size, wide * size, tall * size)
        inside = canvas.box(at[0] + 1, at[1] + 1, at[2] - 2, at[3] - 2)
        canvas.paint(canvas.box(*at) & ~inside, line[0])
    for side in (-1, 1):
        canvas.paint(canvas.disc(x + side * 1.6 * size, y - 9 * size, 0.75 * size), line[0])
    heart = abs(canvas.right_of(x)) ** 0.6 + abs(canvas.y - y) ** 0.6 < (4.4 * size) ** 0.6
    canvas.paint(heart, line[1])


def blueprint() -> Canvas:
    canvas = Canvas(48, 32)
    sheet = canvas.box(1, 1, 46, 30) & (canvas.x + canvas.y < 74)
    canvas.bevel(sheet, (BLUE[0], BLUE[1], BLUE[2]))
    robot_plan(canvas, 16, 16, 1, (BLUE[4], GOLD[2]))
    canvas.paint(canvas.disc(37, 10, 5) & ~canvas.disc(37, 10, 4) | canvas.disc(37, 10, 1), BLUE[4])
    notes = canvas.box(31, 19, 12, 8) & (canvas.y % 3 < 1)
    canvas.paint(notes & (wave(canvas.x + canvas.y * 7, 48, 30, 1) > -0.4), BLUE[3])
    for x in (2, 44):
        rivet(canvas, x, 2, BRASS)
    return canvas


def toy_robot() -> Canvas:
    """It sits slumped and switched off, so that it is not taken for an enemy."""
    canvas = Canvas(32, 32)
    tin = dim(TEAL, 0.4)
    canvas.bevel(
        canvas.box(4, 21, 5, 2) | canvas.disc(4, 19, 2.4) | canvas.disc(4, 25, 2.4), FITTING[1:]
    )
    canvas.bevel(canvas.box(8, 17, 13, 15), tin[1:])
    canvas.bevel(canvas.box(17, 27, 11, 5) | canvas.box(26, 23, 4, 9), tin)
    strut(canvas, (12, 20), (14, 29), 1.8, tin)
    head = canvas.polygon((11, 6), (23, 8), (22, 17), (10, 15))
    canvas.bevel(head, tin[1:])
    canvas.paint(canvas.box(14, 11, 3, 1) | canvas.box(19, 12, 3, 1), tin[0])
    canvas.paint(canvas.stroke((17, 6), (20, 2), 0.5), IRON[3])
    canvas.bevel(canvas.disc(21, 2, 1.8), dim(RED[1:]))
    return canvas


def boiler(flicker: int) -> Canvas:
    canvas = Canvas(64, 80)
    cylinder(canvas, 26, 0, 12, 16, IRON, True)
    cylinder(canvas, 55, 34, 6, 46, PIPE, True)
    cylinder(canvas, 48, 30, 13, 6, PIPE, False)
    drum = Canvas(64, 80)
    cylinder(drum, 10, 10, 42, 64, PIPE, True)
    drum.pixels[~(drum.disc(31, 24, 21, 14) | (drum.y > 24))] = 0
    canvas.put(drum, 0, 0)
    for y in (23, 44):
        cylinder(canvas, 9, y, 44, 4, FITTING, True)
        for x in range(12, 52, 6):
            rivet(canvas, x, y + 1, FITTING)
    canvas.bevel(canvas.box(7, 73, 48, 8), IRON[1:])
    canvas.bevel(arch(canvas, 31, 51, 13, 73), IRON)
    door = arch(canvas, 31, 54, 10, 71)
    heat = (canvas.y - 55) / 4.5 + wave(canvas.x, 64, 24, flicker)
    canvas.shade(door, heat, (RED[0], FUR[1], FUR[2], GOLD[2]))
    canvas.paint(door & (canvas.x % 4 < 1) | edge(door, 0, -1), IRON[0])
    canvas.put(gauge(1 + flicker * 0.6), 16, 28)
    canvas.put(valve(), 33, 28)
    return canvas


def ruler() -> Canvas:
    """A tape with a mark in the middle of each tile, and a longer one every five."""
    canvas = Canvas(160, 16)
    canvas.shade(canvas.box(0, 2, 160, 11), 1.0 + (canvas.y < 12) + (canvas.y < 3), BRASS[1:])
    canvas.paint(canvas.box(0, 3, 160, 9), GOLD[2])
    for step, length, width in ((8, 3, 1), (16, 5, 2), (80, 8, 2)):
        canvas.paint(canvas.box(0, 2, 160, length) & ((canvas.x - 7) % step < width), EARTH[1])
    canvas.paint(canvas.box(7, 2, 2, 11), RED[1])
    return canvas


def ruler_up() -> Canvas:
    """A surveyor's pole, which changes colour at each tile."""
    canvas = Canvas(16, 32)
    for y, colours in ((0, STONE[4:]), (16, RED[1:])):
        canvas.bevel(canvas.box(6, y, 3, 16), dim(colours, 0.1))
    return canvas


def sprites() -> dict[str, Sprite]:
    still = (
        pipe_joint,
        valve,
        girder,
        shelf,
        tool_rack,
        lamp,
        workbench,
        blueprint,
        toy_robot,
        ruler,
        ruler_up,
    )
    return {draw.__name__: Sprite([draw()]) for draw in still} | {
        "pipe": Sprite([pipe(False)]),
        "pipe_up": Sprite([pipe(True)]),
        "cog": Sprite([turning_cog(32, FITTING, i / 8) for i in range(8)], 10),
        "big_cog": Sprite([turning_cog(64, dim(COPPER, 0.3), -i / 12) for i in range(12)], 8),
        "gauge": Sprite([gauge(hour) for hour in (1, 2, 1.5, 2.6)], 4),
        "tall_clock": Sprite([tall_clock(i / 8) for i in range(8)], 5),
        "boiler": Sprite([boiler(i) for i in range(3)], 6),
    }
