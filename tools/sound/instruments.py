"""The band. An instrument plays a frequency for some seconds, and may ring on after them."""

from collections.abc import Callable

import numpy as np

from synth import Wave, clock, decay, glide, harmonics, noise, phase, shape, struck, vibrato

Instrument = Callable[[float, float], Wave]


def flute(frequency: float, seconds: float) -> Wave:
    t = clock(seconds + 0.06)
    tone = harmonics(vibrato(t, frequency, 14), [1, 0.28, 0.12, 0.04, 0.02])
    breath = noise(t, frequency * 1.5, frequency * 4, 1) * (0.015 + 0.07 * decay(t, 0.04))
    return shape((tone + breath) * (0.8 + 0.2 * decay(t, 0.2)), 0.03, 0.1)


def pulse(frequency: float, seconds: float) -> Wave:
    """An old console's lead, with its edge taken off."""
    t = clock(seconds + 0.02)
    weights = [np.sin(np.pi * n * 0.3) / n * decay(t + 0.25, 2.2 / n) for n in range(1, 10)]
    return shape(harmonics(vibrato(t, frequency, 16), weights), 0.008, 0.07)


def horn(frequency: float, seconds: float) -> Wave:
    """Its upper partials swell in later than the lower, as in brass."""
    t = clock(seconds + 0.08)
    openness = 0.74 * (1 - 0.6 * decay(t, 0.05)) * (0.88 + 0.12 * decay(t, 0.5))
    weights = [openness ** (n - 1) / n**0.6 for n in range(1, 11)]
    tone = harmonics(vibrato(t, frequency, 15), weights)
    return shape(tone + 0.25 * harmonics(vibrato(t, frequency * 1.004, 8), weights), 0.025, 0.13)


def strings(frequency: float, seconds: float) -> Wave:
    t = clock(seconds + 0.3)
    weights = [np.exp(-n * frequency / 2200) / n for n in range(1, 11)]
    wave = np.zeros_like(t)
    for detune, weight in ((1, 1), (0.9962, 0.5), (1.0047, 0.5)):
        wave += weight * harmonics(np.full_like(t, frequency * detune), weights)
    return shape(wave, 0.25, 0.45)


def choir(frequency: float, seconds: float) -> Wave:
    t = clock(seconds + 0.9)
    weights = [1, 0.25, 0.18, 0.05]
    wave = harmonics(vibrato(t, frequency, 6), weights)
    wave += 0.45 * harmonics(np.full_like(t, frequency * 1.003), weights)
    return shape(wave, 0.8, 1.1)


def piano(frequency: float, seconds: float) -> Wave:
    """An electric one: a sine whose phase another bends, less as the note dies."""
    t = clock(seconds + 0.25)
    angle = 2 * np.pi * frequency * t
    tone = np.sin(angle + (0.3 + 1.1 * decay(t, 0.25)) * np.sin(angle)) * decay(t, 0.9)
    return shape(tone + struck(t, frequency, [(7, 0.05, 0.05)]), 0.004, 0.25)


def harp(frequency: float, seconds: float) -> Wave:
    t = clock(seconds + 0.6)
    modes = [(n, abs(np.sin(n * 0.7)) / n**1.5, 0.45 / n**0.8) for n in range(1, 11)]
    return shape(struck(t, frequency, modes), 0.003, 0.3)


def guitar(frequency: float, seconds: float) -> Wave:
    """Damped as the note ends."""
    t = clock(seconds)
    modes = [(n, abs(np.sin(n * 0.55)) / n**1.1, 0.25 / n**0.7) for n in range(1, 15)]
    return shape(struck(t, frequency, modes), 0.003, 0.06)


def marimba(frequency: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.2), (4, 0.3, 0.045), (9.8, 0.06, 0.012)]
    return shape(struck(clock(seconds + 0.4), frequency, modes), 0.002, 0.2)


def bell(frequency: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.7), (1.002, 0.25, 0.9), (2, 0.2, 0.4), (3, 0.1, 0.2), (5.4, 0.06, 0.06)]
    return shape(struck(clock(seconds + 1.2), frequency, modes), 0.002, 0.8)


def music_box(frequency: float, seconds: float) -> Wave:
    """A plucked steel tooth, with the overtones of a bar that is fixed at one end."""
    modes = [(1, 1, 0.32), (2, 0.22, 0.16), (3, 0.08, 0.1), (6.27, 0.14, 0.03)]
    return shape(struck(clock(seconds + 0.5), frequency, modes), 0.001, 0.3)


def clarinet(frequency: float, seconds: float) -> Wave:
    t = clock(seconds + 0.02)
    weights = [1, 0.05, 0.55, 0.06, 0.28, 0.04, 0.1]
    return shape(harmonics(vibrato(t, frequency, 9), weights), 0.02, 0.08)


def bass(frequency: float, seconds: float) -> Wave:
    """With enough overtones to be heard from a laptop."""
    t = clock(seconds)
    modes = [(n, 1 / n**1.25, 1.1 / n) for n in range(1, 9)]
    return shape(struck(t, frequency, modes), 0.006, 0.05)


def thump(start: float, end: float, seconds: float) -> Wave:
    t = clock(seconds * 5)
    return shape(np.sin(phase(glide(t, start, end, 0.02))) * decay(t, seconds), 0.002, seconds)


def hiss(low: float, high: float, seconds: float, attack: float = 0.001, seed: int = 0) -> Wave:
    t = clock(seconds * 5)
    return shape(noise(t, low, high, seed) * decay(t, seconds), attack, seconds)


def drip(frequency: float) -> Wave:
    t = clock(0.14)
    tone = np.sin(phase(glide(t, frequency * 0.55, frequency, 0.015)))
    return shape(tone * decay(t, 0.03), 0.002, 0.04)


def clink(frequency: float, seconds: float) -> Wave:
    modes = [(1, 1, seconds), (2.76, 0.6, seconds * 0.7), (5.4, 0.3, seconds * 0.4)]
    return shape(struck(clock(seconds * 5), frequency, modes), 0.0005, seconds)


DRUMS: dict[str, Wave] = {
    "kick": thump(170, 52, 0.07),
    "tom": 0.7 * thump(170, 98, 0.12),
    "snare": 0.35 * thump(300, 190, 0.045) + 0.45 * hiss(1200, 7000, 0.045),
    "block": 0.35 * shape(struck(clock(0.1), 880, [(1, 1, 0.014), (2.6, 0.4, 0.007)]), 0.001, 0.03),
    "hat": 0.14 * hiss(6500, 11000, 0.016),
    "shaker": 0.14 * hiss(4500, 9000, 0.024, attack=0.014),
    "cymbal": 0.16 * hiss(3500, 9500, 0.45, attack=0.004),
    "tick": 0.3 * clink(1760, 0.008),
    "ratchet": 0.25 * clink(1319, 0.006) + 0.2 * hiss(2000, 6000, 0.006),
    "anvil": 0.22 * clink(1175, 0.07),
    "drip": 0.25 * drip(1319),
}
