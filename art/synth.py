"""A small synthesiser that plays the scores of scores/. README.md describes their format."""
import re
import subprocess
import wave

import numpy as np

from pixels import lines_of

RATE = 22050
NOISE = np.random.default_rng(1).uniform(-1, 1, RATE)
SEMITONES = dict(zip("cdefgab", (0, 2, 4, 5, 7, 9, 11)))


def partials(*levels):
    return lambda phase: sum(level * np.sin(2 * np.pi * rank * phase) for rank, level in enumerate(levels, 1))


# Each instrument: its wave, its attack and half-life in seconds, its release, and its vibrato.
INSTRUMENTS = {
    "flute": (partials(1, .25, .14, .03), .025, 1.2, .08, .006),
    "horn": (partials(.7, .5, .38, .25, .16, .1, .05), .015, .9, .05, .004),
    "square": (partials(.9, 0, .3, 0, .17, 0, .1), .003, .35, .03, 0),
    "harp": (partials(1, .4, .15, .1), .003, .16, .25, 0),
    "bell": (partials(1, 0, 0, .3, 0, 0, .08), .002, .25, .5, 0),
    "strings": (partials(.7, .35, .22, .12, .07), .12, 3, .2, .003),
    "bass": (partials(1, .45, .25, .1), .004, .35, .04, 0),
    "drum": (partials(1.3), .001, .05, .04, 0),
    "noise": (lambda phase: NOISE[(phase * 8).astype(int) % RATE], .001, .04, .04, 0),
    "wind": (lambda phase: NOISE[(phase * 8).astype(int) % RATE], .03, .15, .08, 0),
}


def frequency(note):
    letter, accidental, octave = re.fullmatch(r"([a-g])([#b]?)(\d)", note).groups()
    semitone = SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave)
    return 440 * 2 ** ((semitone - 57) / 12)


def play_note(instrument, note, seconds):
    shape, attack, half_life, release, vibrato = INSTRUMENTS[instrument]
    time = np.arange(int((seconds + release) * RATE)) / RATE
    ends = [frequency(end) for end in note.split(">")]
    pitch = ends[0] * (ends[-1] / ends[0]) ** np.minimum(time / seconds, 1)
    pitch *= 1 + vibrato * np.minimum(time * 3, 1) * np.sin(2 * np.pi * 5.5 * time)
    envelope = np.minimum(time / attack, 1) * .5 ** (time / half_life)
    envelope *= np.clip((seconds + release - time) / release, 0, 1)
    return shape(np.cumsum(pitch) / RATE) * envelope


def notes_of(steps):
    """(note, first step, length) for each note of a voice."""
    starts = [index for index, step in enumerate(steps) if step != "-"] + [len(steps)]
    for start, end in zip(starts, starts[1:]):
        if steps[start] != ".":
            yield from ((note, start, end - start) for note in steps[start].split("+"))


def render(step_seconds, voices, loop):
    """A short voice of a loop repeats, and what rings past the end comes round to the start."""
    count = max(map(len, voices.values()))
    length = round(count * step_seconds * RATE)
    samples = np.zeros(length + RATE)
    for (instrument, volume), steps in voices.items():
        if loop and count % len(steps):
            raise ValueError(f"{instrument} has {len(steps)} steps, which do not divide {count}")
        for note, start, held in notes_of(steps * (count // len(steps) if loop else 1)):
            sound = play_note(instrument, note, held * step_seconds) * int(volume) / 100
            first = round(start * step_seconds * RATE)
            samples[first:first + len(sound)] += sound
    if not loop:
        return np.trim_zeros(samples, "b") * .8
    samples[:RATE] += samples[length:]
    dry = samples[:length]
    wet = dry + sum(level * np.roll(dry, round(steps * step_seconds * RATE))
                    for steps, level in ((1.5, .2), (3, .1)))
    return wet * .085 / wet.std()


def read_score(path):
    for block in "\n".join(lines_of(path)).split("= ")[1:]:
        header, *lines = block.splitlines()
        name, milliseconds, *options = header.split()
        voices = {}
        for line in lines:
            instrument, volume, *steps = line.replace("|", " ").split()
            voices.setdefault((instrument, volume), []).extend(steps)
        yield name, int(milliseconds) / 1000, voices, "loop" in options


def build_score(path, folder):
    """Writes each loop of a score as OGG, and each other piece as WAV."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, step_seconds, voices, loop in read_score(path):
        data = (np.tanh(render(step_seconds, voices, loop)) * 32767).astype("<i2").tobytes()
        if loop:
            subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=1",
                            "--serial=1", f"--output={folder / name}.ogg", "-"], input=data, check=True)
        else:
            with wave.open(f"{folder / name}.wav", "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(data)
