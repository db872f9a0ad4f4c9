"""The music, in the notation of score.py.

Every key holds G, A, B, D and E, the notes of the pitched effects, so that they suit any world.
"""

from instruments import bass, bell, choir, clarinet, flute, guitar, harp, horn, marimba, music_box
from instruments import piano, pulse, strings
from score import Beat, Figure, Melody, Section, Song, Voice

G_MAJOR = "G A B C D E F#"
D_MAJOR = "D E F# G A B C#"
C_MAJOR = "C D E F G A B"


def once(bars: int, first: str = "", last: str = "") -> str:
    """A beat in 4/4 that has something only at the start or the end of a section."""
    return first + "." * (bars * 16 - len(first) - len(last)) + last


def meadow() -> Song:
    """A skipping tune over off-beat guitar; a broader flute strain; a marimba interlude."""
    lead, air = Voice(pulse, 0, -0.1, echo=0.14), Voice(flute, -0.5, 0.1, 0.8, 0.15)
    mallets, sparkle = Voice(marimba, -6, 0.45), Voice(marimba, -1, 0.15, echo=0.2)
    low, drums = Voice(bass, -2.5, room=0), Voice(None, -6, room=0.25)
    strum = Figure(Voice(guitar, -7, -0.45), "G3", "- 0+1+2 - 0+1+2 - 0+1+2 - 1+2+3")
    pad = Figure(Voice(strings, -9, -0.2, 1), "G3", "0+1+2:8")
    walk = Figure(low, "E2", "B:2 - B F:2 B' F")
    shaker = {"shaker": "x.X."}
    beat = shaker | {"kick": "X.......X.x.....", "snare": "....X.......X..."}
    fill = {"tom": once(8, last="x.X.x.")}
    opening = """B4 D5 G5:2 - G5 A5 B5 | A5:3 F#5 D5:2 -:2 | E5 F#5 G5:2 - E5 G5 B5 |
        A5 G5:2 E5:3 -:2 | B4 D5 G5:2 - G5 A5 B5 | C6:2 B5 A5:2 E5 G5 A5 |"""
    question = opening + "G5:2 E5 G5:2 C5 E5 G5 | F#5:2 E5 D5:3 -:2"
    answer = opening + "A5:2 F#5 D5:2 E5 F#5:2 | G5:5 -:3"
    strain = """E5:3 G5:3 C6:2 | A5:4 F#5:2 D5:2 | D5:3 F#5:3 B5:2 | G5:4 E5:2 -:2 |
        C5:3 E5:3 A5:2 | B5:3 A5 F#5:2 D5:2 | E5:2 G5:2 C6:2 B5:2 | A5:6 -:2"""
    interlude = """E5 - B4 E5 G5 F#5 E5:2 | E5 - C5 E5 G5:2 -:2 | D5 - B4 D5 G5 A5 B5:2 |
        A5 F#5 D5:2 -:4 | E5 - B4 E5 G5 F#5 E5:2 | E5 - C5 E5 G5 A5 G5:2 |
        A5 G5 E5 C5 A4 C5 E5 G5 | F#5:2 D5:2 C5:2 A4:2"""
    ripple = Figure(mallets, "G4", "0 1 2 1 0 1 2 1")
    sections = [
        Section("G D/F# Em C G Am7 C D", [Melody(lead, question), strum, walk, Beat(drums, beat)]),
        Section(
            "G D/F# Em C G Am7 D G",
            [Melody(lead, answer), ripple, strum, walk, Beat(drums, beat | fill)],
        ),
        Section(
            "C D Bm Em Am Bm C D",
            [
                Melody(air, strain),
                ripple,
                pad,
                Figure(low, "E2", "B:3 F:3 B':2"),
                Beat(drums, beat | {"cymbal": once(8, "X")}),
            ],
        ),
        Section(
            "Em C G D Em C Am7 D7",
            [
                Melody(sparkle, interlude),
                strum,
                Figure(low, "E2", "B:2 -:2 F:2 - F"),
                Beat(drums, shaker | fill | {"kick": "X.......", "block": "....X.....x.X..."}),
            ],
        ),
    ]
    return Song(126, 8, G_MAJOR, 1.3, sections, swing=0.16)


def cavern() -> Song:
    """A slow waltz for echoing bells, with a low flute that strays to F and B major."""
    lead, air = Voice(bell, -1, 0.15, 1.3, 0.3), Voice(flute, -1, -0.15, 1.2, 0.18)
    low, drums = Voice(bass, -3, room=0.1), Voice(None, -9, 0.1, 1.4, 0.3)
    mallets = Voice(marimba, -6.5, -0.4, 1, 0.2)
    ground = [Figure(Voice(choir, -6, 0.2, 1.3), "G3", "0+1+2:6"), Figure(low, "A1", "B:5 F")]
    creep = Figure(mallets, "E3", "0 2 3 - 2 4")
    heart = {"kick": "X..x........", "drip": "........X..............x......x................."}
    steps = heart | {"tom": "......x...........x...x.", "shaker": "....x...x.x."}
    opening = "B4:2 E5:2 F#5:2 | G5:3 F#5 B4:2 | E5:6 | -:2 G5 E5 B4:2 |"
    question = opening + "A4:2 C5:2 E5:2 | B5:3 A5 E5:2 | F#5:6 | -:4 D5:2"
    answer = opening + "A4:2 E5:2 A5:2 | C6:3 B5 A5:2 | F#5:4 D#5:2 | E5:4 -:2"
    strain = """G4:3 B4 E5:2 | D5:4 A4:2 | F#4:3 B4 D5:2 | B4:4 -:2 |
        A4:3 C5 E5:2 | F5:3 E5 C5:2 | B4:3 E5:3 | D#5:4 -:2"""
    sections = [
        Section(
            "Em Em Cmaj7 Cmaj7 Am Am Bsus4 Bm",
            [Melody(lead, question), creep, *ground, Beat(drums, heart)],
        ),
        Section(
            "Em Em Cmaj7 Cmaj7 Am F#dim B Em",
            [Melody(lead, answer), creep, *ground, Beat(drums, steps)],
        ),
        Section(
            "Cmaj7 D Bm Em Am F Bsus4 B",
            [
                Melody(air, strain),
                Figure(Voice(harp, -7, 0.45, 1.2), "E3", "0 1 2 3 4 2"),
                *ground,
                Beat(drums, steps),
            ],
        ),
    ]
    return Song(80, 6, G_MAJOR + " F D#", 3.6, sections)


def summit() -> Song:
    """Long rising horn lines over racing harp; a hush in the minor; then the highest strain."""
    lead, air = Voice(horn, 0, 0, 0.9, 0.16), Voice(flute, -2, -0.15, 1, 0.25)
    low, drums = Voice(bass, -2.5, room=0), Voice(None, -4.5, room=0.35)
    glint, plucks = Voice(bell, -9, -0.4, 1), Voice(harp, -7, 0.45, 0.7)
    pad = Figure(Voice(strings, -6, -0.3, 1), "F#3", "0+1+2+3:8")
    race = Figure(plucks, "D4", " ".join(f"{n}:0.5" for n in "0123432101234321"))
    drive = Figure(low, "E2", "B B B B B B B' B")
    beat = {"kick": "X.....X.X.......", "snare": "....X.......X...", "hat": "x.X.x.Xx"}
    full = Beat(drums, beat | {"cymbal": once(8, "X"), "tom": once(8, last="x.xxX.Xx")})
    opening = "A4:3 D5:3 E5:2 | F#5:6 E5 D5 | B4:3 D5:3 G5:2 | E5:6 -:2 | A4:3 D5:3 F#5:2 |"
    question = opening + "B5:6 A5 F#5 | G5:3 F#5:3 D5:2 | E5:6 -:2"
    answer = opening + "B5:4 A5:2 G5:2 | E5:3 A5:3 C#5:2 | D5:6 -:2"
    hush = """F#5:4 D5:2 B4:2 | D5:6 -:2 | F#5:4 D5:2 A4:2 | C#5:6 -:2 |
        B4:2 E5:2 G5:4 | C#5:2 F#5:2 A5:4 | D5:2 G5:2 B5:4 | A5:4 -:2 F#5 A5"""
    peak = """B5:6 A5 B5 | C#6:3 B5:3 A5:2 | A5:6 F#5 A5 | D6:3 C#6:3 B5:2 |
        B5:4 G5:2 E5:2 | A5:3 F#5:3 D5:2 | G5:3 B5:3 D6:2 | C#6:4 A5:2 -:2"""
    rise = {"kick": "X.......", "hat": "..X.", "snare": once(8, last="x...x...x.x.x.x.xxxxXXXX")}
    sections = [
        Section("D Bm G A D Bm G A", [Melody(lead, question), race, pad, drive, full]),
        Section(
            "D Bm G A D/F# G A D",
            [Melody(lead, answer), Melody(glint, answer, 1), race, pad, drive, full],
        ),
        Section(
            "Bm G D A Em F#m G A",
            [
                Melody(air, hush),
                Figure(plucks, "D4", "0 1 2 3 4 3 2 1"),
                pad,
                Figure(low, "E2", "B:6 B:2"),
                Beat(drums, rise),
            ],
        ),
        Section(
            "G A F#m Bm Em D/F# G A",
            [Melody(lead, peak), Melody(air, peak, -1), race, pad, drive, full],
        ),
    ]
    return Song(144, 8, D_MAJOR, 2.2, sections)


def workshop() -> Song:
    """A wind-up tune for music box over a ticking clock, then a reedy strain that struts."""
    box, reed = Voice(music_box, 0, 0.1, 0.7, 0.12), Voice(clarinet, -0.5, -0.1, 0.6)
    low, drums = Voice(bass, -2.5, room=0), Voice(None, -6.5, room=0.3)
    cogs = Figure(Voice(marimba, -6.5, 0.45), "G3", "0 2 1 2 0 2 1 3")
    stabs = Figure(Voice(guitar, -7, -0.45), "G3", "-:2 0+1+2 - -:2 0+1+2 0+1+2")
    oompah = Figure(low, "E2", "B -:3 F -:2 B'")
    clock = {"tick": "X...x...", "block": "..x...x.", "kick": "X.......X......."}
    wind_up = {"ratchet": once(8, last="xxxXxxxX")}
    opening = """E5 G5 C6 G5 E5 G5 F#5 G5 | E5:2 C#5 E5 A5:2 -:2 |
        D5 F#5 A5 F#5 D5 F#5 E5 F#5 | G5:2 F5 D5 B4:2 -:2 |"""
    question = (
        opening
        + """E5 G5 C6 G5 E6:2 D6 C6 | A5 C6 A5 F5 A5:2 -:2 |
        F#5 A5 D6 A5 C6 A5 F#5 D5 | G5 - G5 F#5 G5:2 -:2"""
    )
    answer = (
        opening
        + """G#5 B5 E6 B5 D6:2 C6 B5 | C6 A5 E5 A5 C6:2 -:2 |
        B5 G5 F5 D5 F5 G5 A5 B5 | C6 - G5 - C5:2 -:2"""
    )
    strut = """A4:3 C5 F5:2 E5 F5 | G5:2 E5 C5:3 -:2 | G#4:3 B4 E5:2 D5 E5 | C5:2 B4 A4:3 -:2 |
        F5:2 E5 D5 A4:2 D5:2 | E5:2 D5 C5 G4:2 C5:2 | D5 E5 F#5:2 A5:2 F#5:2 | G5:2 F5:2 D5:2 B4:2"""
    busy = clock | {"anvil": "....X.......X...", "shaker": "x.X."}
    sections = [
        Section("C A7 D7 G7 C F D7 G", [Melody(box, question), stabs, oompah, Beat(drums, clock)]),
        Section(
            "C A7 D7 G7 E7 Am G7 C",
            [Melody(box, answer), cogs, stabs, oompah, Beat(drums, clock | wind_up)],
        ),
        Section(
            "F C E7 Am Dm C D7 G7",
            [
                Melody(reed, strut),
                cogs,
                Figure(Voice(strings, -10, -0.2, 1), "G3", "0+1+2:8"),
                Figure(low, "E2", "B:2 F:2 B':2 F:2"),
                Beat(drums, busy | wind_up),
            ],
        ),
    ]
    return Song(124, 8, C_MAJOR + " F# C# G#", 1.1, sections, swing=0.08)


def chase() -> Song:
    """A stabbing figure over a galloping bass; then the title's tune, in the minor, on the horn."""
    lead, call = Voice(pulse, -0.5, -0.1, echo=0.1), Voice(horn, 0, 0.05, 0.7, 0.12)
    drums = Voice(None, -3, room=0.25)
    gallop = Figure(Voice(bass, -2, room=0), "C2", "B B:0.5 B:0.5 B' B B B:0.5 B:0.5 B' F")
    stabs = Figure(Voice(guitar, -6, -0.45), "E3", "0+1+2:2 - 0+1+2:2 - 1+2+3:2")
    race = Figure(Voice(marimba, -7, 0.45), "E4", " ".join(f"{n}:0.5" for n in "0123" * 4))
    pad = Figure(Voice(strings, -7, -0.3, 0.8), "G3", "0+1+2+3:8")
    beat = {"kick": "X.....X.X.x.....", "snare": "....X.......X...", "hat": "X.xx"}
    full = Beat(drums, beat | {"cymbal": once(8, "X"), "tom": once(8, last="X.xxX.xxXxXx")})
    opening = "E5 - E5 G5 - E5 B5:2 | A5 G5 F#5 G5 E5:2 -:2 | E5 - E5 G5 - E5 C6:2 |"
    question = (
        opening
        + """B5 A5 G5 A5 F#5:2 -:2 | E5 - E5 G5 - B5 E6:2 |
        D6 C6 B5 C6 G5:2 E5:2 | A5 - A5 C6 - B5 A5:2 | B5:2 F#5:2 D#5:2 B4:2"""
    )
    answer = (
        opening
        + """D6 C6 B5 A5 D6:2 -:2 | C6:3 B5:3 A5:2 |
        C6:3 A5:3 F5:2 | F#5 - F#5 A5 - F#5 B5:2 | B5 B5 - B5 -:4"""
    )
    tune = """B4 E5 G5:2 B5:3 G5 | F#5:3 D5 A4:4 | C5 E5 G5:2 C6:3 B5 | G5:3 D5 B4:4 |
        C5 E5 A5:2 C6:3 A5 | B5:3 G5 E5:2 G5:2 | A5:3 G5:3 E5:2 | F#5:4 D#5:2 F#5:2"""
    sections = [
        Section("Em Em C D Em C Am B", [Melody(lead, question), stabs, gallop, full]),
        Section("Em Em C D Am F B7 B", [Melody(lead, answer), race, stabs, gallop, full]),
        Section("Em D C G Am Em C B", [Melody(call, tune), race, pad, gallop, full]),
    ]
    return Song(168, 8, G_MAJOR + " F D#", 1.2, sections)


def title() -> Song:
    """An unhurried piano tune, which a flute answers."""
    lead, air = Voice(piano, 0, 0.1, 0.9, 0.18), Voice(flute, -1, -0.1, 1, 0.15)
    drums = Voice(None, -9, room=0.5)
    ground = [
        Figure(Voice(harp, -6, -0.4, 0.8), "E3", "0 2 3 4 2 3 4 2"),
        Figure(Voice(bass, -4, room=0), "C2", "B:3 B:3 F:2"),
    ]
    beat = {"kick": "X.....x.........", "shaker": "x.X.", "block": "........x......."}
    tune = """G4 C5 E5:2 G5:3 E5 | D5:3 B4 G4:4 | A4 C5 E5:2 A5:3 G5 | E5:3 C5 A4:4 |
        G4 C5 E5:2 G5:3 C6 | A5:3 G5 F5:2 C5:2 | D5:2 F5:2 E5:2 D5:2 | C5:6 -:2"""
    reply = """A5:4 G5:2 F5:2 | G5:3 D5 B4:2 D5:2 | E5:2 G5:2 B5:3 G5 | A5:6 -:2 |
        F5:3 E5 D5:2 F5:2 | E5:3 D5 C5:2 G5:2 | A5:3 G5 F5:2 E5:2 | D5:6 -:2"""
    sections = [
        Section("C G/B Am Fmaj7 C/E F G7 C", [Melody(lead, tune), *ground, Beat(drums, beat)]),
        Section(
            "F G Em Am Dm C/E F G",
            [
                Melody(air, reply),
                Figure(Voice(strings, -8, 0.35, 1), "G3", "0+1+2:8"),
                *ground,
                Beat(drums, beat | {"hat": "..x."}),
            ],
        ),
    ]
    return Song(90, 8, C_MAJOR, 2, sections)


def fanfare(tempo: float, key: str, ring: float, strains: list[tuple[str, str]]) -> Song:
    """Chords and a melody for each strain; the last one is the closing chord."""
    lead, glint = Voice(horn, 0, room=0.8), Voice(bell, -7, 0.35, 1)
    low, drums = Voice(bass, -4, room=0), Voice(None, -7)
    plucks, pad = Voice(harp, -6, -0.4), Voice(strings, -7, 0.2, 1)
    sections = []
    for number, (chords, tune) in enumerate(strains, 1):
        closing = number == len(strains)
        march = {"kick": "X...", "snare": "..xx", "hat": "x."}
        parts: list[Melody | Figure | Beat] = [
            Melody(lead, tune),
            Melody(glint, tune, 1),
            Figure(pad, "G3", "0+1+2:4"),
            Figure(plucks, "G3", "0:0.5 1:0.5 2:0.5 3:0.5 4:0.5 5:0.5 6" if closing else "0 1 2 3"),
            Figure(low, "E2", "B:4"),
            Beat(drums, {"kick": "X.......", "cymbal": "X......."} if closing else march),
        ]
        sections.append(Section(chords, parts))
    return Song(tempo, 4, key, 1.5, sections, ring=ring)


def goal() -> Song:
    strains = [("C D", "E4:0.5 G4:0.5 C5 E5 C5 | F#4:0.5 A4:0.5 D5 F#5 A5"), ("G", "G5:4")]
    return fanfare(176, G_MAJOR, 1.6, strains)


def ending() -> Song:
    """The title's tune, in triumph."""
    tune = """G4 C5 E5:2 | G5:3 E5 | D5:3 B4 | G4:4 | A4 C5 E5:2 | A5:3 G5 | F5:3 E5 | C5:4 |
        D5 F5 A5:2 | G5:2 E5:2 | F5 G5 A5:2 | B5:2 G5 B5"""
    return fanfare(116, C_MAJOR, 3, [("C C G/B G Am Am F F Dm C/E F G", tune), ("C", "C6:4")])


SONGS = {
    song.__name__: song for song in (meadow, cavern, summit, workshop, chase, title, goal, ending)
}
