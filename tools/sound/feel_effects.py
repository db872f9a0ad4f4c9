"""The sounds of move pickups, feel gates and sliders, and of a hero whom a gate has changed."""

import numpy as np

from body_effects import grit, knock
from effects import chimes, chirp, layer
from entity_effects import clank
from instruments import hiss, horn, thump
from synth import Wave, clock, decay, glide, harmonics, hertz, pitch, sequence, shape


def fanfare() -> Wave:
    """Three quick notes up to a held chord."""
    notes = [(0, "G4", 0.08), (0.1, "C5", 0.08), (0.2, "E5", 0.08)]
    notes += [(0.32, name, 0.62) for name in ("C4", "G4", "E5", "G5")]
    brass = [(start, horn(hertz(pitch(name)), seconds)) for start, name, seconds in notes]
    sparkle = 1.2 * chimes("C6 E6 G6 C7", 0.07, 0.6)
    return sequence([*brass, (0.32, thump(160, 65, 0.08)), (0.55, sparkle)])


def boing(start: float, end: float, seconds: float) -> Wave:
    t = clock(seconds)
    wobble = 1 + 0.16 * decay(t, seconds / 2) * np.sin(2 * np.pi * 17 * t)
    tone = harmonics(glide(t, start, end, seconds / 3) * wobble, [1, 0.25, 0.06])
    return shape(tone * decay(t, seconds / 2.5), 0.004, seconds / 3)


def iron_thud(frequency: float, weight: float, seed: int) -> Wave:
    return layer(thump(frequency, frequency / 2.6, weight), 0.35 * clank(frequency * 1.3, weight, seed))


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    rattle = [(0.05 * i**0.85, knock(260 + 45 * i, 0.014, i)) for i in range(8)]
    frost = [(0, 0.5 * hiss(3000, 6500, 0.09, 0.03)), (0.02, chimes("B6 F#6 D6 A6", 0.05, 0.4))]
    return {
        "pickup": [fanfare()],
        "feel_gate_normal": [chimes("G5 E5 C5", 0.06, 0.35)],
        "feel_gate_heavy": [
            sequence([(0, 0.6 * chirp(420, 90, 0.2)), (0.13, iron_thud(150, 0.09, 1))])
        ],
        "feel_gate_slippery": [sequence(frost)],
        "feel_gate_bouncing": [sequence([(0, boing(160, 390, 0.2)), (0.14, boing(220, 620, 0.3))])],
        "feel_gate_tumbling": [sequence(rattle)],
        "slider_up": [sequence([(0, 0.7 * clank(900, 0.008)), (0.025, chirp(520, 780, 0.09))])],
        "slider_down": [sequence([(0, 0.7 * clank(760, 0.008)), (0.025, chirp(520, 350, 0.09))])],
        "slider_end": [knock(170, 0.02, 3)],
        "land_heavy": [layer(iron_thud(140, 0.07, 2), 0.3 * grit(500, 2500, 0.2, 9, 1))],
        "step_heavy": [iron_thud(frequency, 0.022, 3) for frequency in (175, 155)],
        "step_slippery": [hiss(2200, 5500, 0.04, 0.025, seed) for seed in (1, 2)],
        "bounce_bouncing": [boing(start, start * 2.4, 0.2) for start in (170, 200)],
    }
