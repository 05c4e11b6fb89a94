"""What reaches the sound device, through SDL's disk driver."""
import io
import itertools
import statistics
import struct
import subprocess
import wave

import numpy

from tests.harness import ProjectTest

RATE = 44100


def tone(hertz, seconds):
    return (12000 * numpy.sin(2 * numpy.pi * hertz * numpy.arange(int(RATE * seconds)) / RATE)).astype("<i2")


def wav(*tones, rate=RATE):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(numpy.concatenate(tones).tobytes())
    return data.getvalue()


def midi_note(note):
    """An ocarina, which is nearly a pure tone, at full volume for half a second."""
    track = bytes([0, 0xC0, 79, 0, 0xB0, 7, 127, 0, 0x90, note, 127, 96, 0x80, note, 0, 0, 0xFF, 0x2F, 0])
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 96, b"MTrk", len(track)) + track


def notes(samples):
    """The pitch of each twentieth of a second that sounds throughout, to the nearest 100 Hz."""
    size = RATE // 20
    blocks = (samples[start:start + size] for start in range(0, len(samples) - size, size))
    spectra = (numpy.abs(numpy.fft.rfft(block)) for block in blocks
               if min(block[:200].std(), block[-200:].std()) > 500)
    return [round(spectrum.argmax() / 5) * 100 for spectrum in spectra]


class Audio(ProjectTest):
    def setUp(self):
        super().setUp()
        self.output = self.folder / "heard.raw"
        self.environment.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.output))
        self.write("audio/low.wav", wav(tone(400, 0.25)))

    def listen(self, script, frames=45):
        """The left and right samples that the script makes."""
        self.write("scripts/play.lua", f"foreground(function() {script} end)")
        self.stderr = self.rmrun(self.project, "--frames", frames).stderr
        return numpy.fromfile(self.output, "<i2").reshape(-1, 2).T

    def test_a_small_file_that_lasts_for_hours_is_not_unpacked(self):
        self.write("audio/slow.wav", wav(tone(400, 0.25), rate=1))
        self.listen('sound.play("slow")', 3)
        self.assertRegex(self.stderr, "audio/slow.wav: warning: .*limit of 600 seconds")

    def test_a_sound_plays_once_at_its_pitch_pan_and_volume(self):
        left, right = self.listen('sound.play("low", { pitch = 200, pan = -100, volume = 50 })')
        self.assertEqual(set(notes(left)), {800})
        self.assertLessEqual(len(notes(left)), 4)
        self.assertAlmostEqual(left.max(), 6000, delta=600)
        self.assertFalse(right.any())

    def test_an_ambient_loop_repeats_at_the_players_volume(self):
        left, _ = self.listen('settings.set("sound_volume", 25) ambient.play("low")', 60)
        self.assertGreater(len(notes(left)), 7)
        self.assertAlmostEqual(left.max(), 3000, delta=100)

    def test_music_goes_back_to_its_loop_point(self):
        self.write("audio/song.ogg", subprocess.run(
            ["oggenc", "-Q", "-c", f"LOOPSTART={RATE // 10}", "-c", f"LOOPLENGTH={RATE // 10}", "-"],
            input=wav(tone(400, 0.1), tone(1000, 0.1), tone(2000, 0.2)),
            stdout=subprocess.PIPE, check=True).stdout)
        heard = notes(self.listen('music.play("song")', 60)[0])
        self.assertEqual(heard[0], 400)
        self.assertEqual(set(heard[3:]), {1000})

    def test_each_format_plays_as_music_and_as_a_sound(self):
        source = self.write("tone.wav", wav(tone(900, 0.5)))
        files = {suffix: subprocess.check_output([*encoder, source], stderr=subprocess.DEVNULL) for suffix, encoder in [
            ("ogg", ["oggenc", "-o", "-"]), ("flac", ["flac", "-c"]), ("mp3", ["sh", "-c", 'lame "$0" -'])]}
        for suffix, content in {**files, "mid": midi_note(81)}.items():
            self.write(f"audio/{suffix}.{suffix}", content)
            for kind in "music", "sound":
                with self.subTest(suffix, kind=kind):
                    heard = notes(self.listen(f'{kind}.play("{suffix}")', 20)[0])
                    self.assertEqual(statistics.mode(heard or [0]), 900, self.stderr)

    def test_music_fades_out_and_a_load_brings_it_back(self):
        self.write("audio/high.wav", wav(tone(1000, 0.25)))
        left, _ = self.listen("""if select(2, game_starts()) then return end
            music.play("low")
            save_game(1, function() wait(15) music.play("high") wait(15)
              music.stop(15) wait(30) load_game() end)""", 90)
        heard = notes(left)
        self.assertEqual([note for note, _ in itertools.groupby(heard)], [400, 1000, 400])

    def test_a_file_that_cannot_be_decoded_is_one_warning(self):
        self.write("audio/bad.ogg", b"OggS" + bytes(100))
        self.listen('sound.play("bad") wait() sound.play("bad")', 5)
        self.assertEqual(self.stderr.count("audio/bad.ogg: warning: cannot be played"), 1)

    def test_with_no_device_the_game_plays_on(self):
        self.environment["SDL_DISKAUDIOFILE"] = str(self.folder / "missing" / "heard.raw")
        self.write("scripts/play.lua", 'music.play("low") sound.play("low") ambient.play("low")')
        result = self.rmrun(self.project, "--frames", 3, "--trace", "x")
        self.assertIn("playing without sound", result.stderr)
        self.assertEqual(result.stdout, "4000\n" * 3)

    def test_missing_and_wrong_files_are_errors_when_headless_too(self):
        self.write("scripts/play.lua", 'sound.play("Low")')
        self.assert_fault("scripts/play.lua:1:", "audio/Low", "low.wav")
        self.write("audio/Low.mp3", "<html>Not found, try again later</html>")
        self.assert_fault("audio/Low.mp3", "not an OGG")
