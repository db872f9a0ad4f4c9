"""The notation that the songs are written in, and the mixing of it. Time is in eighth notes.

A melody is "G5:3 A5 -:4 | ...": notes or rests, each an eighth long unless it says otherwise.
Chords are "G D/F# Em7", one to a bar. A figure is one bar, played on each chord in turn, in which
0 is the chord's lowest note from a given pitch up, 1 the next, "0+1+2" all three, and B and F its
bass note and its fifth. A beat is a bar or more of sixteenths: "X" loud, "x" soft and "." silent.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

import synth
from instruments import DRUMS, Instrument
from synth import Wave

LOUDNESS = -19.0
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
}


@dataclass(frozen=True)
class Voice:
    """A channel of the mixing desk."""

    instrument: Instrument | None  # None for the drums
    level: float  # its loudness while it plays, in decibels from the lead's
    pan: float = 0  # -1 is left
    room: float = 0.5
    echo: float = 0


@dataclass(frozen=True)
class Melody:
    voice: Voice
    notes: str
    octave: int = 0


@dataclass(frozen=True)
class Figure:
    voice: Voice
    lowest: str
    notes: str


@dataclass(frozen=True)
class Beat:
    voice: Voice
    drums: dict[str, str]


@dataclass(frozen=True)
class Section:
    chords: str
    parts: list[Melody | Figure | Beat]


@dataclass(frozen=True)
class Song:
    tempo: float  # quarter notes a minute
    bar: int
    key: str  # every note that it may use
    room: float  # seconds of reverberation
    sections: list[Section]
    swing: float = 0  # how late each second eighth is
    ring: float = 0  # seconds to ring out for; 0 makes a loop


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    sound: int | str  # a MIDI number or a drum
    force: float = 1


def read_bar(text: str, bar: int) -> Iterator[tuple[float, float, str]]:
    """The start, length and name of each note."""
    start = 0.0
    for word in text.split():
        name, _, length = word.partition(":")
        if name != "-":
            yield start, float(length or 1), name
        start += float(length or 1)
    if start != bar:
        raise ValueError(f'"{text}" has {start:g} eighths; a bar has {bar}')


def chord_pitches(chord: str, lowest: int) -> dict[str, int]:
    """What each name in a figure stands for."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/(.+))?", chord)
    if not match:
        raise ValueError(f'"{chord}" is no chord')
    root = synth.pitch_class(match[1])
    tones = [p for p in range(lowest, lowest + 36) if (p - root) % 12 in QUALITIES[match[2]]]
    bass = lowest + (synth.pitch_class(match[3] or match[1]) - lowest) % 12
    fifth = bass + (root + QUALITIES[match[2]][2] - bass) % 12
    return {str(i): p for i, p in enumerate(tones)} | {"B": bass, "F": fifth, "B'": bass + 12}


def notes_of(part: Melody | Figure | Beat, chords: list[str], bar: int) -> Iterator[Note]:
    if isinstance(part, Melody):
        for number, (_, text) in enumerate(zip(chords, part.notes.split("|"), strict=True)):
            for start, length, name in read_bar(text, bar):
                yield Note(number * bar + start, length, synth.pitch(name) + 12 * part.octave)
    elif isinstance(part, Figure):
        for number, chord in enumerate(chords):
            pitches = chord_pitches(chord, synth.pitch(part.lowest))
            for start, length, names in read_bar(part.notes, bar):
                for name in names.split("+"):
                    yield Note(number * bar + start, length, pitches[name])
    else:
        for drum, pattern in part.drums.items():
            for step in range(len(chords) * bar * 2):
                mark = pattern[step % len(pattern)]
                if mark != ".":
                    yield Note(step / 2, 1, drum, 1 if mark == "X" else 0.5)


def arrange(song: Song) -> tuple[dict[Voice, list[Note]], int]:
    """Each voice's notes, and the song's length."""
    key = {synth.pitch_class(name) for name in song.key.split()}
    voices: dict[Voice, list[Note]] = {}
    start = 0
    for section in song.sections:
        chords = section.chords.split()
        for part in section.parts:
            for note in notes_of(part, chords, song.bar):
                if isinstance(note.sound, int) and note.sound % 12 not in key:
                    raise ValueError(f'{note} over "{section.chords}" is out of key')
                moved = Note(start + note.start, note.length, note.sound, note.force)
                voices.setdefault(part.voice, []).append(moved)
        start += len(chords) * song.bar
    return voices, start


@cache
def sound_of(instrument: Instrument | None, sound: int | str, seconds: float) -> Wave:
    if isinstance(sound, str):
        return DRUMS[sound]
    assert instrument
    return instrument(synth.hertz(sound), seconds)


def perform(song: Song, voice: Voice, notes: list[Note], length: int) -> Wave:
    """One voice in stereo. What rings past the end wraps round, so a loop has no seam."""
    eighth = 30 / song.tempo
    hand = np.random.RandomState(len(notes))
    mono = np.zeros(length)
    for note in notes:
        wave = sound_of(voice.instrument, note.sound, note.length * eighth)
        start = note.start + song.swing * (1 - abs(note.start % 2 - 1))
        force = note.force * hand.uniform(0.88, 1) * (1 if note.start % 2 == 0 else 0.86)
        mono[(synth.frames(start * eighth) + np.arange(len(wave))) % length] += force * wave
    angle = (voice.pan + 1) * np.pi / 4
    stereo = np.stack([np.cos(angle) * mono, np.sin(angle) * mono])
    for repeat in (1, 2, 3):
        stereo[repeat % 2] += voice.echo**repeat * np.roll(mono, synth.frames(repeat * eighth * 2))
    return synth.at_loudness(stereo, voice.level)


def render(song: Song) -> Wave:
    voices, eighths = arrange(song)
    # A length with small factors keeps the Fourier transforms quick, and costs a few milliseconds.
    length = round(synth.frames(eighths * 30 / song.tempo + song.ring) / 100) * 100
    dry, send = np.zeros((2, length)), np.zeros((2, length))
    for voice, notes in voices.items():
        track = perform(song, voice, notes, length)
        dry += track
        send += voice.room * track
    mix = synth.band(dry + synth.reverberate(send, song.room), 32, 13000)
    return synth.at_loudness(synth.shape(mix, 0.002, song.ring) if song.ring else mix, LOUDNESS)
