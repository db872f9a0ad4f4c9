"""The menus' pictures: the logo, and a sheet of capital letters followed by icons."""

import numpy as np

from awards import awards
from canvas import TILE, Canvas, Mask, Point, edge, grow, shift, typed
from palette import CREAM, FUR, GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE

# Seven rows of five bits each, in base 32. They are drawn twice, side by side, to make them bold.
GLYPHS = (
    "Aehhvhhh Buhhuhhu Cehggghe Duhhhhhu Evgguggv Fvgguggg Gehgjhhf Hhhhvhhh Ie44444e J31111he "
    "Khikokih Lggggggv Oehhhhhe Puhhuggg Qehhhhid Ruhhuihh Sehge1he Tv444444 Uhhhhhhe Vhhhhha4 "
    "Xhha4ahh Yhhha444 Zv1248gv 0ehhhhhe 14c4444e 2eh168gv 3eh161he 4hhhv111 5vgu11he 6egguhhe "
    "7v124444 8ehhehhe 9ehhf11e .0000044 ,0000448 :0440440 !4444404 ?eh12404 '4480000 -000e000 "
    "+044v440 /122488g (2488842 )8422248 <26eue62 >8cefec8"
)
WIDE_GLYPHS = {
    "M": "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
    "N": "##...## ###..## ####.## ##.#### ##..### ##...## ##...##",
    "W": "##...## ##...## ##...## ##.#.## ####### ###.### ##...##",
    "%": "##...## ##..##. ...##.. ..##... .##.... ##..##. #...##.",
}
KEY = {"#": WHITE, "k": INK, "s": STONE[4], "t": TEAL[3], "T": TEAL[2], "r": RED[2], "R": RED[1]}
KEY |= {"d": GOLD[1], "g": GOLD[2], "l": GOLD[3]}
ICONS = (  # in the order of PixelIcon
    "..gggg.. .gllggd. glgddggd glgdlggd glgdlggd gggdlggd .gggggd. ..dddd..",
    "...tt... .tttttt. tt#k##tT t##k###T t##kkk#T t######T .T####T. ..TTTT..",
    ".######. #######s #kk##kks #kk##kks ###kk##s .#####s. .#s#s#s.",
    "....l.... ...lgg... llllggggd .ggggggd. ..ggggd.. .gggdggd. .gd...dd.",
    "#rr..... #rrrrr.. #rrrrrrr #RRRRR.. #RR..... s....... s....... s.......",
    "......... .lll..... lg.gllllg g...ggggd gg.gd.g.g .ddd..d.d",
)


def letters() -> Canvas:
    shapes = {}
    for glyph in GLYPHS.split():
        rows = (int(digit, 32) for digit in glyph[1:])
        shapes[glyph[0]] = " ".join(f"{row | row << 1:06b}" for row in rows)
    sheet = Canvas(16 * TILE, 5 * TILE)
    for letter, rows_text in (shapes | WIDE_GLYPHS).items():
        picture = typed(rows_text.replace("0", ".").replace("1", "#"), KEY)
        picture.paint(picture.solid & (picture.y > 4), (226, 222, 232, 255))
        row, column = divmod(ord(letter) - ord(" "), 16)
        sheet.put(picture, column * TILE + 4, row * TILE + 4)
    for column, icon in enumerate(ICONS):
        sheet.put(typed(icon, KEY), column * TILE + 4, 4 * TILE + 4)
    face = sheet.solid
    rim = grow(face | shift(face, 0, 1))
    sheet.paint(rim & ~face, NIGHT)
    return sheet


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = np.radians(np.linspace(start, end, 24))
    return [(x + radius * np.cos(angle), y - radius * np.sin(angle)) for angle in angles]


def pen(canvas: Canvas, radius: float, *lines: list[Point]) -> Mask:
    strokes = [canvas.stroke(a, b, radius) for line in lines for a, b in zip(line, line[1:])]
    return np.array(np.any(strokes, axis=0))


def tail(canvas: Canvas) -> None:
    """A fox's brush, which grows from the last letter."""
    spine = arc(179, 39, 20, -95, 42)
    widths = np.interp(range(24), (0, 6, 13, 18, 23), (3.5, 7, 10.5, 7.5, 0.8))
    discs = [canvas.disc(x, y, width) for (x, y), width in zip(spine, widths)]
    brush = np.array(np.any(discs, axis=0))
    canvas.bevel(brush, FUR[1:], 3)
    tip = brush & (canvas.y < 39 + abs(canvas.x % 6 - 3) * 1.6)
    canvas.paint(tip, CREAM[1])
    canvas.paint(tip & edge(brush, 3, 0), CREAM[0])


def logo() -> Canvas:
    canvas = Canvas(14 * TILE, 5 * TILE)
    feel: list[list[Point]] = [[(15, 58), (15, 26), *arc(25, 26, 10, 180, 70)], [(8, 37), (25, 37)]]
    for x, y in ((44, 47), (76, 46)):
        feel.append([(x - 10, y - 1), (x + 11, y - 1), *arc(x, y, 11.5, 5, 305)])
    feel.append([(98, 16), (98, 52), *arc(104, 52, 6, 180, 265)])
    kit: list[list[Point]] = [
        [(116, 17), (116, 58)],
        [(134, 35), (118, 48)],
        [(124, 45), (135, 58)],
    ]
    kit += [[(148, 37), (148, 58)], [(166, 23), (166, 50), *arc(174, 50, 8, 180, 270)]]
    kit.append([(160, 35), (175, 35)])
    tail(canvas)
    for lines, colours in ((feel, [GOLD[1], *CREAM, WHITE]), (kit, FUR)):
        word = pen(canvas, 4.2, *lines)
        canvas.shade(word, np.where(canvas.y + canvas.dither() * 6 < 53, 2.0, 1.0), colours)
        canvas.paint(edge(word, 0, 2), colours[0])
        canvas.paint(edge(word, 0, -2) & ~edge(word, 0, 2), colours[3])
    canvas.bevel(canvas.disc(148, 22, 6), GOLD[1:], 2)
    canvas.paint(canvas.box(147, 19, 2, 6), GOLD[1])
    canvas.outline().outline()
    for colour in (TEAL[3], TEAL[2], TEAL[2]):
        canvas.paint(shift(canvas.solid, 0, 1) & ~canvas.solid, colour)
    return canvas.outline(NIGHT)


PICTURES = {"logo": logo, "letters": letters, "awards": awards}
