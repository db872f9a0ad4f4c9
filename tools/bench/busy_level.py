"""Levels full of bodies, ropes, water, enemies and bosses, for timing the page and the Windows program."""

# The hero can pass along the floor. The boss stands on the shelf.
ROOM = """\
........................................
........................................
........................................
........................................
........................................
........................................
........................................
..........................BB............
...B.....................BBB.R..........
..BBB...V...............######%%#######.
.=====.....o.o.o....*...................
..............................o.o.......
.......B.....BB..........E....T...C...N.
############~~~~~~~#####################
############~~~~~~~#####################
########################################""".splitlines()
WIDTH, HEIGHT = len(ROOM[0]), len(ROOM)

# A kind, its positions from the room's bottom left corner, and its other properties.
SECTIONS = [
    ("rope", {"at": (13, 12)}, "length = 6"),
    ("rope", {"at": (17, 12)}, "length = 6"),
    ("bridge", {"from": (8, 13), "to": (22, 13)}, ""),
    ("swing", {"at": (4, 14)}, "length = 3"),
    ("seesaw", {"at": (22, 4)}, "length = 4"),
    ("wheel", {"at": (22, 10)}, "radius = 1\nspeed = 90"),
    ("cart", {"at": (9, 3)}, ""),
    ("beam", {"at": (24, 7)}, ""),
    ("wind", {"at": (19, 3)}, "direction = up\nspeed = 6"),
    ("boss", {"at": (35, 7)}, ""),
]


def busy_level(columns, rows):
    """A grid of rooms. The start and the goal are at the two ends of its middle row."""
    header = "feel = adventurer\n"
    for number in range(columns * rows):
        left, bottom = number % columns * WIDTH, number // columns * HEIGHT
        for index, (kind, points, rest) in enumerate(SECTIONS):
            places = "".join(f"{key} = {left + x} {bottom + y}\n" for key, (x, y) in points.items())
            header += f"[{kind} {number}-{index}]\n{places}{rest}\n"
    grid = [line * columns + "###" if "#" in line[0] else line * columns for line in ROOM * rows]
    floor = rows // 2 * HEIGHT + HEIGHT - 4
    grid[floor] = f".P{grid[floor][2:]}.G"
    return header + "[map]\n" + "\n".join(grid) + "\n"


def write_busy_levels(folder):
    """Returns the paths of one with 3 rooms, about as full as a shipped level, and one with 30."""
    paths = folder / "busy.txt", folder / "busy-times-ten.txt"
    paths[0].write_text(busy_level(3, 1), encoding="utf-8")
    paths[1].write_text(busy_level(6, 5), encoding="utf-8")
    return paths
