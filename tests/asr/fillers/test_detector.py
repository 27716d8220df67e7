import json
import math

import numpy as np
import pytest
import soundfile
from scipy.stats import multivariate_normal
from typer.testing import CliRunner

from asr.audio import RATE
from asr.channel import over_landline
from asr.fillers.arcs import with_fillers
from asr.fillers.detector import Filler, FillerDetector, FillerModel
from asr.fillers.features import measure
from asr.fillers.imitation import imitated
from asr.fillers.material import Recording, lengthened
from asr.fillers.training import fit_mixture
from asr.joining import spread
from asr.lattice import FILLER, Lattice, Path, Word
from server.cli.commands.train_fillers import app
from server.errors import SetupError
from tests.asr.listening import posterior, silence, speech, um


def detect(audio, packet=2048, model=None):
    """The clear ones: the "orrow" of "tomorrow" is about as likely a filled pause as not."""
    detector = FillerDetector(model or FillerModel.load())
    found = [
        filler for at in range(0, len(audio), packet) for filler in detector.feed(audio[at : at + packet])
    ]
    return [filler for filler in found + detector.finish() if filler.odds > 3]


def hesitant():
    """A sentence, and the span of its filled pause."""
    before = np.concatenate([speech("I need a flight from Boston,"), silence(0.2)])
    audio = np.concatenate([before, um(), silence(0.2), speech("Tomorrow morning.")])
    return audio, (len(before) / RATE, (len(before) + len(um())) / RATE)


def vowel(pitch, seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    return sum(0.1 / n * np.sin(2 * np.pi * n * pitch * time) for n in range(1, 20)).astype(np.float32)


@pytest.mark.parametrize("line", [np.asarray, over_landline, lambda audio: audio / 20])
def test_only_the_filled_pause_is_found_on_any_line(line):
    audio, span = hesitant()
    [filler] = detect(line(audio))
    assert (filler.start, filler.end) == pytest.approx(span, abs=0.15)


def test_the_size_of_packets_does_not_matter():
    audio, _ = hesitant()
    [small], [whole] = detect(audio, packet=160), detect(audio, packet=len(audio))
    assert (small.start, small.end) == pytest.approx((whole.start, whole.end))


@pytest.mark.parametrize("pitch", [85, 120, 210, 330])
def test_pitch_is_measured_without_its_fundamental(pitch):
    periods = np.exp(measure(over_landline(vowel(pitch, 0.3)))[:, 2])
    assert RATE / np.median(periods) == pytest.approx(pitch, rel=0.03)


def test_a_mixture_gives_the_density_that_it_was_fitted_to():
    truth = multivariate_normal([1, -2], [[4, 2], [2, 9]], seed=0)
    points = truth.rvs(20)
    assert fit_mixture(truth.rvs(20000)).log_likelihood(points) == pytest.approx(
        truth.logpdf(points), abs=0.4
    )


def test_lengthening_keeps_the_pitch_and_labels_only_neutral_vowels():
    phones = ((0.1, 0.2, "AH1"), (0.2, 0.3, "T"), (0.3, 0.4, "IY"), (0.4, 0.5, "SIL"))
    neutral, other = lengthened(Recording(vowel(150, 0.5), [], phones), np.random.default_rng(0))
    [(start, end)] = neutral.fillers
    assert end - start > 0.19
    assert other.fillers == []
    periods = np.exp(measure(neutral.samples[int(start * RATE) : int(end * RATE)])[:, 2])
    assert RATE / np.median(periods) == pytest.approx(150, rel=0.1)


@pytest.mark.parametrize(("word", "filler_wins"), [("a", True), ("and", True), ("two", False), ("no", False)])
def test_a_filler_arc_competes_with_the_word_heard_there(word, filler_wins):
    lattice = Lattice.from_alternatives([Path((Word("for", 0, 0.3), Word(word, 0.3, 0.7)))])
    marked = with_fillers(lattice, [Filler(0.32, 0.7, 9)], {"two", "no"})
    assert {path.text for path in marked.paths(9)} == {"for", f"for {word}"}
    assert (posterior(marked, FILLER) > 0.5) == filler_wins


@pytest.mark.parametrize(
    ("words", "heard"),
    [("to on boston", "to boston"), ("to two boston", "to two boston"), ("s a m", "s a m")],
)
def test_a_doubtful_span_takes_only_a_sound_alike_that_is_not_being_spelled(words, heard):
    lattice = Lattice.from_alternatives([Path(tuple(spread(words.split(), 0, 0.9)))])
    assert with_fillers(lattice, [Filler(0.32, 0.58, 0.2)], {"two"}).best.text == heard


def test_a_drawn_out_vowel_inside_a_word_is_no_filler():
    lattice = Lattice.from_alternatives([Path((Word("tomorrow", 0, 0.9),))])
    assert posterior(with_fillers(lattice, [Filler(0.4, 0.7, 2)], ()), FILLER) == 0


def test_an_imitated_filler_has_about_the_speakers_pitch():
    phones = ((0.1, 0.3, "AH1"), (0.3, 0.5, "M"), (0.5, 0.7, "IY"))
    made = imitated(Recording(vowel(150, 24), [], phones), np.random.default_rng(0))
    sounds = [each.samples[int(a * RATE) : int(b * RATE)] for each in made for a, b in each.fillers]
    assert 0 < len(sounds) < len(made)
    pitch = RATE / np.median(np.exp(np.concatenate([measure(sound)[:, 2] for sound in sounds])))
    assert 110 < pitch < 150


def test_a_filler_between_words_takes_nothing_from_them():
    lattice = Lattice.from_alternatives([Path((Word("to", 0, 0.3), Word("boston", 1, 1.5)))])
    [path] = with_fillers(lattice, [Filler(0.4, 0.8, 9)], ()).paths(9)
    assert [word.text for word in path.words] == ["to", FILLER, "boston"]
    assert math.exp(path.score) == pytest.approx(1)


def train(folder, text):
    (folder / "manifest.jsonl").write_text(text, encoding="utf-8")
    arguments = [str(folder / "manifest.jsonl"), "--out", str(folder / "mine.npz")]
    CliRunner().invoke(app, arguments, catch_exceptions=False)
    return FillerModel.load(folder / "mine.npz")


def test_the_command_trains_a_detector_from_labelled_audio(tmp_path):
    audio, span = hesitant()
    soundfile.write(tmp_path / "call.wav", np.column_stack([audio, audio]), RATE)
    row = json.dumps({"audio": "call.wav", "fillers": [span]})
    [filler] = detect(audio, model=train(tmp_path, "\ufeff" + f"{row}\r\n\r\n" * 12))
    assert (filler.start, filler.end) == pytest.approx(span, abs=0.15)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("audio,start,end", "line 1: Invalid JSON"),
        ('{"fillers": []}', "line 1: audio: Field required"),
        ('{"audio": "gone.wav"}', "gone.wav is missing"),
        ('{"audio": "call.wav", "fillers": [[200, 600]]}', "times must be seconds"),
        ('{"audio": "call.wav"}', "too little of filled pauses"),
        ("", "too little"),
    ],
)
def test_bad_material_is_refused_with_its_cause(tmp_path, text, cause):
    soundfile.write(tmp_path / "call.wav", vowel(120, 1), RATE)
    with pytest.raises(SetupError, match=cause):
        train(tmp_path, text)
    assert not (tmp_path / "mine.npz").exists()
