"""The workshop's rooms. The star's light leads through them in glass pipes, brighter in each."""

from math import pi

import numpy as np

import decor_workshop
from canvas import Canvas, Field, Mask, edge, grow, wave
from distance import air, blend, nearness, specks, stand, tint, toned
from nature import WIDE, WIDER, Backdrop, Layer, mist, mountain, strip
from palette import BLUE, GOLD, Colour, Ramp, haze, mix, ramp
from parts import arch, board, cog, cylinder, dial, hand, rivet, strut
from workshop_furniture import cabinet, engine, flask, rocking_horse, teddy


def wall(light: Field, pattern: Field, stops: Ramp) -> Canvas:
    """`light` runs from 0 to 1 through the stops, and `pattern` adds whole tones to it."""
    canvas = Canvas(light.shape[1], light.shape[0], wraps=True)
    colours = [tone for a, b in zip(stops, stops[1:]) for tone in blend(a, b)[:4]]
    canvas.shade(
        canvas.y > 0, light * len(colours) + (canvas.dither() - 0.5) * 0.4 + pattern, colours
    )
    return canvas


def bricks(grid: Canvas) -> Field:
    run = grid.x + grid.y // 8 % 2 * 8
    luck = wave(run % grid.width // 16 * 7 + grid.y // 8 * 13, 101, 101, 1)
    return np.where((grid.y % 8 < 1) | (run % 16 < 1), -1.0, 1.0 * (luck > 0.55))


def close_off(canvas: Canvas, dark: Colour) -> Canvas:
    """Fades the top and bottom of a wall to one colour, which fills the view beyond them."""
    mist(canvas, canvas.height - 84, canvas.height - 20, dark, 2)
    mist(canvas, 36, 8, dark, 2)
    return canvas


def window(canvas: Canvas, shape: Mask, x: int, y: int, frame: Ramp) -> None:
    """The night and the mountain, through panes whose bars cross at (x, y)."""
    view = Canvas(canvas.width, canvas.height, wraps=True)
    view.shade(
        shape, (view.y - y + 70) / 30 + view.dither() * 0.4, ramp("283870 304484 405898 5470ac")
    )
    specks(view, 500, 4, y + 20, ramp("8090c8 e0e8f8"), x)
    for offset, drop in ((30, 22), (-18, 6)):
        mountain(
            view,
            x + offset,
            y + drop,
            ramp("344478 3c5084 4c6094"),
            ramp("6880b4 8ca0c8 b4c4dc"),
            22,
            x + drop,
        )
    canvas.bevel(grow(grow(grow(grow(shape)))), frame)
    canvas.pixels[shape] = view.pixels[shape]
    bars = ((canvas.right_of(x) + 1) % 26 < 2) | ((canvas.y - y + 1) % 32 < 2)
    canvas.paint(shape & bars | edge(shape, 0, -2), frame[0])


def conduit(canvas: Canvas, x: int, half: int, glass: Ramp, metal: Ramp) -> None:
    """A glass pipe, full of starlight. It is upright, so that it is not taken for a platform."""
    across = abs(canvas.right_of(x)) / half
    tint(canvas, across < 3, GOLD[2], 0.08)
    canvas.shade(across < 1, 2.7 - 2.4 * across + 0.7 * wave(canvas.y, 400, 40, x), glass)
    for y in range(20, canvas.height, 56):
        cylinder(canvas, x - half - 2, y, 2 * half + 4, 7, metal, True)


def rafters(wood: Ramp) -> Canvas:
    canvas = strip(7)
    for x in range(64, WIDE, 256):
        for side in (-1, 1):
            strut(canvas, (x, 52), (x + 50 * side, 14), 3, wood)
        board(canvas, x - 5, 0, 10, 62, wood)
    canvas.paint(canvas.y < 17, wood[0])
    board(canvas, -9, 16, WIDE + 18, 10, wood)
    canvas.paint(canvas.box(0, 17, WIDE, 1), wood[3])
    return canvas


def curtains(canvas: Canvas, x: int, top: int, foot: int, cloth: Ramp) -> None:
    """A pair, tied back on each side of a window."""
    across, tie = abs(canvas.right_of(x)), top + (foot - top) * 0.62
    width = np.where(
        canvas.y < tie,
        7 + 30 * (1 - ((canvas.y - top) / (tie - top)) ** 2),
        7 + (canvas.y - tie) / 7,
    )
    fold = (52 - across) / np.maximum(width, 1)
    shape = (fold > 0) & (fold < 1) & (canvas.y > top) & (canvas.y < foot)
    canvas.shade(shape, 1.5 + 1.2 * np.sin(fold * 6 * pi), cloth)
    canvas.paint(shape & (abs(canvas.y - tie) < 2), mix(GOLD[2], cloth[1], 0.4))


def bench() -> Backdrop:
    """Painted in cool colours, so that the oak and brass of the ground stand out."""
    grid, stops = strip(25, WIDER), ramp("383c64 505484 7c74a0 b49cac")
    light = 0.25 + sum(0.6 * nearness(grid, x, 170, 95, 110) for x in (20, 276, 532))
    room = wall(light, np.where(grid.x % 16 < 1, -1.0, 0.0), stops)
    wood = ramp("2c405c 34506c 3c647c 4c8090 70a4a8")
    room.paint(room.y > 262, wood[1])
    room.bevel((room.x % 32 > 5) & (abs(room.y - 298) < 22), wood[3:0:-1])
    board(room, -9, 262, WIDER + 18, 7, wood)
    for x in (148, 404, 660):
        window(room, arch(room, x, 104, 39, 238), x, 174, wood[1:])
        board(room, x - 48, 241, 96, 5, wood)
        curtains(room, x, 96, 236, ramp("60406c 7c4870 985878"))
        board(room, x - 56, 93, 112, 4, wood)
    for x, picture in (
        (20, decor_workshop.tool_rack()),
        (276, decor_workshop.blueprint()),
        (532, decor_workshop.tool_rack()),
    ):
        stand(room, toned(picture, blend(wood[2], ramp("b8d0cc")[0])), x, 200)
        for side in (-1, 1):
            board(room, x + 62 * side - 4, 0, 8, 262, wood)
        room.paint(room.box(x, 0, 1, 124), wood[0])
        tint(
            room,
            (abs(room.right_of(x)) < (room.y - 114) * 0.6) & room.disc(x, 170, 48, 38),
            GOLD[3],
            0.1,
        )
        room.paint(room.disc(x, 133, 4), GOLD[3])
        room.bevel(room.disc(x, 132, 13, 9) & (room.y < 132), ramp("306060 408870 70b080"))
    conduit(room, 338, 2, ramp("94703c b89050 d8b868"), wood)
    shelves, dark = strip(14, WIDER), ramp("283450 30405c 38546c 446c80 6894a0")
    for seed, (x, bays, count) in enumerate(((70, 2, 6), (300, 3, 3), (440, 1, 5), (640, 2, 4))):
        stand(shelves, cabinet(bays, count, dark, stops[2], seed), x, 208)
    flask(shelves, 270, 110, 13, dark[2:], ramp("408070 58a888 90d0a8"))
    stand(shelves, toned(decor_workshop.toy_robot(), dark[1:]), 330, 110)
    shelves.paint(shelves.y > 204, stops[0])
    mist(shelves, 160, 204, stops[0], 3)
    return Backdrop(
        air(stops[1], GOLD[2], 34, (0.15, -0.12)),
        {
            "wall": Layer(close_off(room, stops[0]), 0, 0.08),
            "shelves": Layer(shelves, 2, 0.2),
            "rafters": Layer(rafters(dark), 16.5, 0.14),
        },
    )


def toys() -> Backdrop:
    grid, stops = strip(25), ramp("28404c 386068 548484 78a498")
    light = 0.3 + 0.5 * nearness(grid, 256, 170, 170, 120)
    sprig = abs(grid.x % 32 - 8) + abs((grid.y + grid.x // 32 % 2 * 16) % 32 - 16) < 3.5
    room = wall(light, 1.0 * (grid.x % 32 > 16) + 2 * sprig, stops)
    rose, straw, plum = (
        haze(ramp(codes), stops[1], 0.52)
        for codes in ("883050 c85868 f09088", "a87840 e0b870 fce8b0", "403878 6060a8 9090d0")
    )
    window(room, room.disc(256, 160, 50), 256, 160, straw)
    for x, y, tail in ((90, 140, 1), (430, 124, -1)):
        room.paint(room.box(x, 0, 1, y), stops[0])
        room.bevel(
            room.stroke((x - 20 * tail, y + 2), (x + 14 * tail, y + 4), 4)
            | room.disc(x - 21 * tail, y - 3, 3, 7),
            rose,
        )
        for drop in (-6, 8):
            room.bevel(room.box(x - 8 + 4 * tail, y + drop, 18, 3), straw)
        room.paint(room.box(x + 20 * tail, y - 5, 1, 18), straw[2])
    conduit(room, 8, 3, ramp("689080 90ac84 c0c890"), blend(stops[0], stops[3]))
    floor = strip(13, WIDER)
    stand(floor, rocking_horse(straw, rose), 110, 156)
    stand(floor, engine(rose, plum), 400, 156)
    stand(floor, teddy(haze(ramp("70483c a87050 d0a070"), stops[1], 0.45), plum), 660, 156)
    for i, (x, y) in enumerate(
        (
            (216, 128),
            (246, 128),
            (276, 128),
            (230, 100),
            (260, 100),
            (246, 72),
            (520, 128),
            (550, 128),
            (536, 100),
        )
    ):
        colours = (rose, straw, plum)[(i + i // 3) % 3]
        floor.bevel(floor.disc(x + 14, y + 14, 18) & floor.box(x, y, 28, 28), colours, 2)
        reach = (
            abs(floor.x - x - 14) ** (2, 1, 0.6)[i % 3]
            + abs(floor.y - y - 14) ** (2, 1, 0.6)[i % 3]
        )
        floor.paint(reach < (7, 9, 11)[i % 3] ** (2, 1, 0.6)[i % 3], colours[2])
    floor.paint(floor.y > 155, stops[1])
    mist(floor, 132, 200, stops[0], 5)
    bunting = strip(4)
    below = bunting.y - 8 - 30 * np.sin(bunting.x % 256 * pi / 256)
    for i, colours in enumerate((rose, straw, plum, straw)):
        flag = (
            (bunting.x // 16 % 4 == i) & (below > 0) & (below < 16 - abs(bunting.x % 16 - 8) * 2.2)
        )
        bunting.bevel(flag, colours)
    bunting.paint(abs(below) < 0.6, stops[0])
    return Backdrop(
        air(stops[1], ramp("ffd8e0")[0], 26, (0.2, 0.2)),
        {
            "wall": Layer(close_off(room, stops[0]), 0, 0.08),
            "toys": Layer(floor, 4, 0.2),
            "bunting": Layer(bunting, 19, 0.14),
        },
    )


def outline(mask: Mask) -> Mask:
    return grow(mask) & ~mask


def jump_diagram(canvas: Canvas, x: int, foot: int, line: Ramp) -> None:
    """Three jumps from one place, with the height of the tallest marked."""
    for wide, tall in ((70, 96), (110, 62), (156, 36)):
        along = (canvas.x - x) / wide
        arc = (along > 0) & (along < 1) & (foot - canvas.y < 4 * tall * along * (1 - along))
        canvas.paint(
            outline(arc)
            & (canvas.y < foot)
            & ((canvas.x + canvas.y * np.sign(along - 0.5)) % 8 < 5),
            line[1],
        )
        canvas.paint(outline(canvas.disc(x + wide / 2, foot - tall, 4)), line[1])
    axes = canvas.box(x - 12, foot, 180, 1) | canvas.box(x - 12, foot - 104, 1, 104)
    ticks = canvas.box(x - 12, foot, 180, 4) & (canvas.x % 16 < 1) | canvas.box(
        x - 15, foot - 104, 4, 104
    ) & (canvas.y % 16 < 1)
    canvas.paint(axes | ticks, line[1])


def blueprint() -> Backdrop:
    grid, stops = strip(25, WIDER), ramp("1c2858 243c7c 2c549c 3868b0")
    squares = 1.0 * ((grid.x % 8 < 1) | (grid.y % 8 < 1)) + ((grid.x % 64 < 1) | (grid.y % 64 < 1))
    room, line = wall(0.35 + 0.4 * nearness(grid, 330, 180, 260, 140), squares, stops), ramp(
        "4c7cbc 78a8d8"
    )
    room.paint(
        outline(room.disc(330, 178, 92)) | room.box(222, 178, 216, 1) & (room.x % 8 < 5), line[0]
    )
    decor_workshop.robot_plan(room, 330, 178, 6, (line[1], ramp("a8b498")[0]))
    jump_diagram(room, 40, 230, line)
    for x, y, size in ((520, 150, 42), (581, 190, 32), (690, 130, 24)):
        wheel = Canvas(96, 96)
        cog(wheel, 48, 48, size, BLUE, spokes=6)
        drawing = Canvas(96, 96)
        drawing.paint(outline(wheel.solid), line[1])
        room.put(drawing, x - 48, y - 48)
    for x, y, wide in ((450, 214, 80), (630, 170, 96), (130, 110, 84)):
        scribble = wave(room.x + room.y // 6 * 41, WIDER, 190, 1) > -0.45
        room.paint(room.box(x, y, wide, 30) & (room.y % 6 < 1) & scribble, line[0])
    desk = strip(12, WIDER)
    wood, steel = haze(ramp("785040 b08050 e0b878"), stops[1], 0.55), haze(
        ramp("485070 8890b0 d0d8e8"), stops[1], 0.55
    )
    square = desk.polygon((40, 150), (40, 40), (170, 150)) & ~desk.polygon(
        (58, 133), (58, 79), (122, 133)
    )
    desk.bevel(square, wood, 2)
    desk.paint(square & (desk.x < 47) & (desk.y % 6 < 1), wood[0])
    for i, (top, lean) in enumerate(((52, -22), (30, -4), (44, 18))):
        tip = (440 + lean * 1.3, top - 12)
        desk.bevel(desk.polygon((437 + lean, top), (444 + lean, top), tip), wood)
        strut(
            desk,
            (440 + lean / 4, 130),
            (440 + lean, top + 2),
            3.6,
            haze(
                ramp(("883050 c85868 f09088", "a87840 e0b870 fce8b0", "206858 389878 78c8a0")[i]),
                stops[1],
                0.55,
            ),
        )
    cylinder(desk, 416, 98, 48, 52, blend(steel[0], steel[2]), True)
    for side in (-1, 1):
        strut(desk, (640, 44), (640 + 36 * side, 150), 2.6, steel)
    desk.bevel(desk.disc(640, 44, 8) | desk.box(638, 22, 5, 18) | desk.box(614, 92, 54, 3), wood)
    radius, angle = desk.polar(280, 150)
    desk.bevel((radius < 52) & ((radius > 34) | (desk.y > 142)), steel)
    desk.paint((radius < 51) & (radius > 45) & (angle * 18 / pi % 1 < 0.14), steel[2])
    desk.paint(desk.y > 149, stops[1])
    mist(desk, 124, 186, stops[0], 5)
    return Backdrop(
        air(stops[1], BLUE[4], 22, (0.1, 0.1)),
        {
            "plans": Layer(close_off(room, stops[0]), 0, 0.08),
            "desk": Layer(desk, 2.5, 0.22),
            "rafters": Layer(rafters(blend(ramp("161e48")[0], ramp("384878")[0])), 16.5, 0.14),
        },
    )


def gear_train(canvas: Canvas, places: list[tuple[int, int, int]], metal: Ramp) -> None:
    for i, (x, y, size) in enumerate(places):
        wheel = Canvas(2 * size + 2, 2 * size + 2)
        cog(wheel, size + 1, size + 1, size, metal, i * 0.37, 5 + i % 2)
        canvas.put(wheel, x - size, y - size)


def clockwork() -> Backdrop:
    grid, stops = strip(25, WIDER), ramp("202c30 34443c 586444 8c8850")
    room = wall(0.22 + 0.72 * nearness(grid, 340, 176, 220, 170), bricks(grid), stops)
    far = ramp("2c3834 3c4838 505a3e 687046 848450")
    gear_train(
        room, [(60, 130, 62), (150, 210, 58), (560, 220, 66), (648, 128, 60), (730, 226, 50)], far
    )
    radius, angle = room.polar(340, 176)
    dial(room, 340, 176, 116, far, (far[1], stops[3]))
    glass = (radius < 97) & (room.pixels[..., 0] == stops[3][0])
    room.shade(glass, 3.9 - radius / 27 + room.dither() * 0.4, ramp("9c9458 b0a460 c4b46c d8c87c"))
    leading = (
        (abs(radius - 54) < 1)
        | (abs(radius - 88) < 1)
        | (radius < 54) & (abs(np.sin(angle * 6)) * radius < 4)
    )
    room.paint(leading, far[3])
    hand(room, 340, 176, 84, 11.1, far[0])
    hand(room, 340, 176, 56, 3.7, far[0])
    room.bevel(room.disc(340, 176, 7), far)
    near, brass = strip(13, WIDER), ramp("2c2c2c 403830 584830 786034 987c40")
    gear_train(
        near,
        [
            (60, 130, 70),
            (160, 168, 42),
            (236, 150, 40),
            (470, 170, 52),
            (560, 120, 54),
            (640, 164, 40),
        ],
        brass,
    )
    near.paint(near.y > 196, stops[0])
    mist(near, 140, 196, stops[0])
    top = strip(12, WIDER)
    for x, length in ((250, 130), (266, 96), (690, 116)):
        top.paint(top.box(x, 0, 2, length) & (top.y % 4 < 3), brass[2])
        cylinder(top, x - 5, length, 12, 30, brass, True)
    gear_train(top, [(90, 22, 56), (170, 10, 34), (520, 8, 48), (590, 34, 30)], brass)
    top.paint(top.y < 17, stops[0])
    return Backdrop(
        air(stops[1], GOLD[2], 36, (0.1, -0.3)),
        {
            "face": Layer(close_off(room, stops[0]), 0, 0.05),
            "wheels": Layer(near, 1.5, 0.2),
            "weights": Layer(top, 11.5, 0.12),
        },
    )


def hearth(canvas: Canvas, x: int, iron: Ramp) -> None:
    """A furnace as tall as the room."""
    cylinder(canvas, x - 26, 0, 52, 130, iron, True)
    half = np.clip(30 + (canvas.y - 100) * 1.3, 0, 88)
    across = canvas.right_of(x) / np.maximum(half, 1)
    canvas.shade((abs(across) < 1) & (canvas.y > 100), 3.2 - abs(across + 0.35) * 2.2, iron)
    for y, wide in ((60, 29), (98, 33), (146, 91), (286, 91)):
        cylinder(canvas, x - wide, y, 2 * wide, 7, iron[1:] + iron[4:], True)
        for u in range(-wide + 5, wide, 11):
            rivet(canvas, x + u, y + 2, iron)
    canvas.bevel(arch(canvas, x, 164, 58, 280), iron[1:], 3)
    mouth = arch(canvas, x, 172, 50, 274)
    flames = (canvas.y - 180) / 22 + 1.1 * wave(canvas.x + 4 * np.sin(canvas.y / 7), 256, 36, 2)
    canvas.shade(mouth, flames, ramp("702830 a03c30 c85830 e08038 f0b050"))
    canvas.paint(mouth & (((canvas.right_of(x) + 2) % 17 < 4) | (abs(canvas.y - 226) < 2)), iron[1])


def furnace() -> Backdrop:
    grid, stops = strip(25, WIDER), ramp("281828 482430 783834 a85438")
    room = wall(0.2 + 0.65 * nearness(grid, 340, 240, 250, 150), bricks(grid), stops)
    iron = ramp("2c2030 382838 483040 603c44 84504c")
    for x in (90, 150, 560, 700):
        cylinder(room, x, 0, 14 + x % 20, 400, iron, True)
        for y in range(50 + x % 40, 340, 90):
            cylinder(room, x - 2, y, 18 + x % 20, 5, iron, True)
    for x, half in ((228, 7), (452, 7), (30, 4), (610, 4)):
        conduit(room, x, half, ramp("985838 c08448 e0b868"), iron)
    hearth(room, 340, iron)
    for x, y in ((162, 160), (567, 156), (707, 160)):
        dial(room, x, y, 17, iron, (iron[1], ramp("b08868")[0]))
        hand(room, x, y, 10, 3.5, ramp("902830")[0])
    near, dark = strip(11, WIDER), ramp("20162a 281c2e 342434 4c2c38 7c403c")
    cylinder(near, -9, 104, WIDER + 18, 12, dark, False)
    for x, top, wide in ((40, 40, 60), (112, 70, 40), (520, 26, 54), (660, 76, 70)):
        tank = Canvas(wide, 176)
        cylinder(tank, 0, 0, wide, 176, dark, True)
        tank.pixels[~arch(tank, wide / 2, top, wide / 2, 176)] = 0
        for y in range(top + wide // 2, 176, 34):
            cylinder(tank, 0, y, wide, 3, dark[1:], True)
        cylinder(near, x + wide / 2 - 3, top - 14, 6, 20, dark, True)
        near.put(tank, x, 0)
    near.paint(near.y > 156, stops[0])
    mist(near, 118, 156, stops[0], 3)
    return Backdrop(
        air(stops[1], ramp("ffb058")[0], 60, (0.3, 1.4), light=ramp("fff0e4")[0]),
        {
            "hearth": Layer(close_off(room, stops[0]), 0, 0.05),
            "tanks": Layer(near, 2, 0.2),
            "rafters": Layer(rafters(dark), 16.5, 0.14),
        },
    )


def backdrops() -> dict[str, Backdrop]:
    return {draw.__name__: draw() for draw in (toys, blueprint, clockwork, furnace)}
