"""The sounds and the music of the story's scenes."""

import numpy as np

from effects import chimes, layer
from entity_effects import clank
from instruments import bass, bell, choir, harp, hiss, horn, strings, thump
from score import Figure, Melody, Section, Song, Voice
from synth import Wave, clock, decay, harmonics, noise, sequence, shape

C_MAJOR = "C D E F G A B"


def star_fall() -> Wave:
    """A whistle that sinks for three seconds, with a shimmer round it."""
    t = clock(3)
    frequency = 2350 * 0.25 ** (t / 3) * (1 + 0.012 * np.sin(2 * np.pi * 9 * t))
    shimmer = noise(t, 4000, 9000, 1) * (0.6 + 0.4 * np.sin(2 * np.pi * 13 * t))
    return shape((harmonics(frequency, [1, 0.2]) + 0.4 * shimmer) * decay(t, 1.8), 0.25, 0.6)


def far_boom() -> Wave:
    t = clock(2)
    rumble = shape(noise(t, 45, 260, 2) * decay(t, 0.5), 0.02, 0.5)
    return layer(thump(130, 48, 0.2), rumble, 0.12 * chimes("E6 B6 G6 D7", 0.12, 0.25))


def winch() -> Wave:
    clicks = [(0.06 * i, 0.5 * clank(700 + 90 * (i % 3), 0.012, i)) for i in range(20)]
    return sequence([(0, 0.3 * shape(noise(clock(1.3), 120, 600, 3), 0.1, 0.2)), *clicks])


def power_up() -> Wave:
    t = clock(1.6)
    hum = harmonics(55 * 3 ** (t / 1.6), [1, 0.8, 0.6, 0.5, 0.3, 0.2])
    rising = shape(hum * (0.7 + 0.3 * np.sin(2 * np.pi * 9 * t**2)), 0.9, 0.1)
    slam = layer(thump(180, 50, 0.12), 0.7 * clank(165, 0.14), 0.4 * hiss(1500, 7000, 0.16))
    return sequence([(0, 0.25 * rising), (1.5, slam)])


def long_effects() -> dict[str, Wave]:
    """These are long enough to be worth compressing."""
    return {
        "star_twinkle": chimes("B6 E7 G6 D7", 0.07, 0.2),
        "star_fall": star_fall(),
        "star_rise": chimes("G4 B4 D5 E5 G5 A5 B5 D6 E6 G6 A6 B6 D7", 0.11, 0.35),
        "far_boom": far_boom(),
        "winch": winch(),
        "power_up": power_up(),
    }


def lullaby() -> Song:
    """The title's tune on a music box. It breaks off as the star falls, and ends with a resolve."""
    box, pad = Voice(bell, 0, 0.1, 1, 0.2), Voice(choir, -6, -0.1, 1)
    plucks, low = Voice(harp, -4, -0.35, 0.9), Voice(bass, -4, room=0)
    held = Figure(pad, "G3", "0+1+2:4")
    calm = [Melody(box, "G4 C5 E5:2 | G5:3 E5 | D5:3 B4 | G4:4"), Figure(plucks, "E3", "0 2 3 2")]
    falling = [Figure(Voice(strings, -3, 0.2, 1), "A3", "0+1+2:4"), Figure(low, "E2", "B:4")]
    running = Figure(plucks, "G3", "0:0.5 1:0.5 2:0.5 3:0.5 2:0.5 3:0.5 4:0.5 5:0.5")
    resolve = Melody(Voice(horn, -1, room=0.8), "A4 C5 F5:2 | G5:2 B4 D5 | C5:4")
    sections = [
        Section("C C G/B G", [*calm, held]),
        Section("Am F Dm Esus4", [*falling]),
        Section("F G C", [resolve, running, held, Figure(low, "E2", "B:2 B:2")]),
    ]
    return Song(88, 4, C_MAJOR, 2.5, sections, ring=2.5)


def menace() -> Song:
    """Low and unresolved, for the theft of the star."""
    tune = Melody(Voice(horn, -1, room=0.8), "A3:3 B3 | C4:3 E4 | F4:4 | E4:2 B3:2 | A3:4")
    stalk = Figure(Voice(bass, -1, room=0), "E2", "B B:0.5 B:0.5 B F")
    pad = Figure(Voice(strings, -5, 0.2, 1), "E3", "0+1+2:4")
    sections = [Section("Am Am", [stalk, pad]), Section("Am Am/C Dm Esus4 Am", [tune, stalk, pad])]
    return Song(96, 4, C_MAJOR, 2, sections, ring=2)


def starlight() -> Song:
    """The title's tune, tenderly, before the ending's fanfare."""
    tune = "G4 C5 E5:2 | G5:3 E5 | A5:3 G5 | F5:2 C5:2 | D5 F5 A5:2 | G5:2 A5 B5"
    parts: list[Melody | Figure] = [
        Melody(Voice(bell, 0, 0.1, 1, 0.2), tune),
        Figure(Voice(harp, -4, -0.35, 0.9), "E3", "0 2 3 4"),
        Figure(Voice(choir, -5, 0, 1), "G3", "0+1+2:4"),
    ]
    return Song(76, 4, C_MAJOR, 2.5, [Section("C C/E F F Dm G", [*parts])], ring=2.5)


SONGS = {song.__name__: song for song in (lullaby, menace, starlight)}
