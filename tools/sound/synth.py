"""Oscillators, envelopes, filters and meters. A wave is an array of samples from -1 to 1."""

from collections.abc import Iterable

import numpy as np
import numpy.typing as npt

Wave = npt.NDArray[np.float64]

RATE = 44100
HIGHEST_PARTIAL = 12000.0
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    """6 for "F#"."""
    return (SEMITONES[name[0]] + name.count("#") - name.count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI number of a note such as "F#5"."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decay(t: Wave, seconds: float) -> Wave:
    return np.exp(-t / seconds)


def shape(wave: Wave, attack: float, release: float) -> Wave:
    """Eases both ends to zero, so that neither clicks."""
    t = np.arange(wave.shape[-1]) / RATE
    ramps = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    eased: Wave = np.sin(ramps * np.pi / 2) ** 2
    return wave * eased


def phase(frequency: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def glide(t: Wave, start: float, end: float, seconds: float) -> Wave:
    """A frequency that settles from `start` to `end`."""
    return end * (start / end) ** decay(t, seconds)


def vibrato(t: Wave, frequency: float, cents: float) -> Wave:
    """It grows in after the start of the note, as a player's does."""
    depth = cents / 1200 * np.clip((t - 0.15) / 0.3, 0, 1)
    return frequency * 2 ** (depth * np.sin(2 * np.pi * 5.3 * t))


def harmonics(frequency: Wave, weights: Iterable[float | Wave]) -> Wave:
    """A sum of sines, which cannot alias as a plain saw or square would."""
    angle, wave = phase(frequency), np.zeros_like(frequency)
    for number, weight in enumerate(weights, 1):
        if number * frequency.max() < HIGHEST_PARTIAL:
            wave += weight * np.sin(number * angle)
    return wave


def struck(t: Wave, frequency: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A bar or bell. Each mode is a ratio of the frequency, a weight and a decay time."""
    wave = np.zeros_like(t)
    for ratio, weight, seconds in modes:
        if ratio * frequency < HIGHEST_PARTIAL:
            wave += weight * decay(t, seconds) * np.sin(2 * np.pi * ratio * frequency * t)
    return wave


def frequencies(wave: Wave) -> Wave:
    return np.fft.rfftfreq(wave.shape[-1], 1 / RATE).clip(1e-6).astype(np.float64)


def apply_response(wave: Wave, response: Wave | npt.NDArray[np.complex128]) -> Wave:
    """Filters the wave as a circle, so that a loop stays seamless."""
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def band(wave: Wave, low: float, high: float) -> Wave:
    f = frequencies(wave)
    return apply_response(wave, ((1 + (low / f) ** 6) * (1 + (f / high) ** 6)) ** -0.5)


def noise(t: Wave, low: float, high: float, seed: int) -> Wave:
    """With about the power of a sine. RandomState gives the same numbers in every NumPy."""
    wave = band(np.random.RandomState(seed).standard_normal(len(t)), low, high)
    return wave * (0.5 / float(wave.std()))


def sequence(sounds: Iterable[tuple[float, Wave]]) -> Wave:
    """Mixes waves, each from its own time."""
    placed = [(frames(start), wave) for start, wave in sounds]
    mix = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mix[start : start + len(wave)] += wave
    return mix


def reverberate(stereo: Wave, seconds: float) -> Wave:
    """The sound of a room alone, which takes that long to fall by 60 dB."""
    t = clock(seconds)
    rooms = [
        shape(
            noise(t, 200, 1800, side) * decay(t, seconds / 6.9)
            + 0.6 * noise(t, 1800, 6000, side + 2) * decay(t, seconds / 14),
            0.04,
            0.1,
        )
        for side in range(2)
    ]
    response = np.fft.rfft([room / np.linalg.norm(room) for room in rooms], stereo.shape[-1])
    # All of the room's power is in a narrow band, which would otherwise come out louder.
    return 0.3 * apply_response(stereo, response)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(stereo: Wave) -> float:
    """Close to LUFS: weighted as the ear hears, and without the rests."""
    f = frequencies(stereo)
    weight = f**2 / (f**2 + 38**2) * np.sqrt((1 + 2.5 * (f / 1680) ** 4) / (1 + (f / 1680) ** 4))
    power = (apply_response(stereo, weight) ** 2).sum(axis=0)
    block = frames(0.4)
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def at_loudness(stereo: Wave, target: float) -> Wave:
    return stereo * gain(target - loudness(stereo))
