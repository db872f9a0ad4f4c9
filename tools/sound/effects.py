"""The effects. The most frequent are the shortest and dullest, and come in several takes."""

import numpy as np

from instruments import hiss, thump
from synth import (
    Wave,
    clock,
    decay,
    glide,
    harmonics,
    hertz,
    noise,
    pitch,
    sequence,
    shape,
    struck,
)


def chirp(start: float, end: float, seconds: float) -> Wave:
    t = clock(seconds)
    tone = harmonics(glide(t, start, end, seconds / 2.5), [1, 0.2, 0.22 * decay(t, 0.05), 0.04])
    return shape(tone * decay(t, seconds / 2.5), 0.003, seconds / 3)


def chimes(notes: str, gap: float, ring: float) -> Wave:
    """Notes `gap` seconds apart, of which the last rings longest."""
    names = notes.split()
    sounds = []
    for i, name in enumerate(names):
        seconds = ring if i == len(names) - 1 else ring / 2
        modes = [(1, 1, seconds / 4), (2, 0.2, seconds / 7), (4, 0.08, seconds / 16)]
        wave = struck(clock(seconds), hertz(pitch(name)), modes)
        sounds.append((i * gap, shape(wave, 0.002, seconds / 3)))
    return sequence(sounds)


def layer(*waves: Wave) -> Wave:
    return sequence((0, wave) for wave in waves)


def dash() -> Wave:
    """Bands of noise that peak in turn, from high to low."""
    gusts = [
        (i * 0.018, hiss(centre / 1.3, centre * 1.3, 0.035, 0.02, i))
        for i, centre in enumerate((3600, 2600, 1800, 1200, 800))
    ]
    return layer(sequence(gusts), 0.3 * chirp(520, 180, 0.14))


def spring() -> Wave:
    t = clock(0.38)
    wobble = 1 + 0.2 * decay(t, 0.16) * np.sin(2 * np.pi * 21 * t)
    tone = harmonics(glide(t, 150, 587, 0.09) * wobble, [1, 0.4, 0.2, 0.08])
    return layer(shape(tone * decay(t, 0.13), 0.003, 0.1), 0.5 * thump(220, 90, 0.02))


def die() -> Wave:
    """A pop and a short tumble: it is heard often, so it must not scold."""
    pop = layer(thump(320, 70, 0.05), 0.5 * hiss(400, 3200, 0.04))
    falls = [
        (0.04 + 0.065 * i, 0.6 * 0.85**i * chirp(hertz(note) * 1.15, hertz(note), 0.13))
        for i, note in enumerate(map(pitch, ("E5", "B4", "G4", "E4")))
    ]
    return sequence([(0, pop), *falls])


def tap(frequency: float, brightness: float, seed: int) -> Wave:
    return layer(
        thump(frequency * 1.7, frequency, 0.011), 0.7 * hiss(450, brightness, 0.012, 0.002, seed)
    )


def scrape(low: float, high: float, seed: int) -> Wave:
    """A grain that joins the next into a steady sound at twelve a second."""
    return shape(noise(clock(0.15), low, high, seed), 0.055, 0.085)


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    scuff = 0.3 * hiss(700, 3000, 0.012)
    return {
        "jump": [layer(chirp(250 * k, 640 * k, 0.13), scuff) for k in (1, 1.05, 0.96)],
        "air_jump": [sequence([(0, chirp(390, 780, 0.09)), (0.05, chirp(590, 1175, 0.14))])],
        "wall_jump": [layer(chirp(330, 830, 0.12), 0.6 * tap(210, 3200, 3))],
        "dash": [dash()],
        "spring": [spring()],
        "land": [
            layer(thump(230 * k, 95 * k, 0.028), 0.55 * hiss(250, 1700, 0.022, seed=i))
            for i, k in enumerate((1, 1.1))
        ],
        "coin": [chimes(notes, 0.05, 0.3) for notes in ("D6 G6", "D6 A6")],
        "checkpoint": [chimes("G5 B5 D6 G6", 0.07, 0.65)],
        "die": [die()],
        "respawn": [layer(0.5 * chirp(196, 392, 0.2), chimes("G4 D5 A5", 0.05, 0.25))],
        "step": [tap(f, 2200, i) for i, f in enumerate((170, 195, 160, 185))],
        "skid": [scrape(900, 2600, seed) for seed in range(2)],
        "wall_slide": [scrape(350, 1400, seed) for seed in range(3)],
        "climb": [tap(f, 1500, i) for i, f in enumerate((330, 392))],
        "menu_move": [chimes("D5", 0, 0.07)],
        "menu_choose": [chimes("G5 D6", 0.055, 0.22)],
        "menu_back": [chimes("D5 G4", 0.055, 0.18)],
    }
