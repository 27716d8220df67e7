"""Turn-taking on a virtual clock."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.floor import GRADED, UNLIKELY, Command, Floor, Verdict

DETECTION = 0.17


class VirtualCall:
    """Drives a Floor as the call loop does, and notes when each command came."""

    def __init__(self, prompt_seconds=3.0, last=False):
        self.floor, self.now, self.log = Floor(), 0.0, []
        self.verdict, self.going_on, self.doubtful = Verdict.NOISE, 0.0, False
        self.reply(prompt_seconds, last=last)

    def reply(self, seconds=3.0, **how):
        self.floor.reply_started(self.now, **how)
        self.floor.reply_sent(self.now + seconds)

    def obey(self, commands):
        for command in commands:
            self.log.append((command, round(self.now, 2)))
            if command is Command.WEIGH and self.doubtful:
                self.floor.weighed_provisionally(self.verdict, self.going_on)
            elif command in (Command.WEIGH, Command.WEIGH_AGAIN):
                self.obey(self.floor.weighed(self.verdict, self.going_on))
            elif command is Command.RESUME:
                self.floor.reply_sent(self.now + 2)
            elif command in (Command.ANSWER, Command.REPROMPT):
                self.reply(undoable=command is Command.ANSWER and self.verdict is not Verdict.WRITES)

    def run_until(self, time):
        while self.floor.deadline <= time:
            self.now = max(self.now, self.floor.deadline)
            self.obey(self.floor.tick(self.now))
        self.now = time
        return self

    def speak(self, start, end, verdict, going_on=0.0):
        self.run_until(start)
        self.obey(self.floor.voice_started(start))
        self.verdict, self.going_on = verdict, going_on
        self.run_until(end + DETECTION)
        self.floor.voice_stopped(end)
        return self.run_until(self.now)

    def hang_up(self):
        while commands := self.floor.hung_up():
            self.obey(commands)
        return self

    def times(self, command):
        return [time for logged, time in self.log if logged is command]


@pytest.mark.parametrize(
    ("verdict", "going_on", "answered"),
    [
        (Verdict.ANSWER, 0.1, 5.17),
        (Verdict.POSSIBLE, 0.1, 5.17),
        (Verdict.POSSIBLE, UNLIKELY, 5.37),
        (Verdict.ANSWER, 1, 5.6),
        (Verdict.POSSIBLE, 1, 5.85),
        (Verdict.OPEN, 0, 5.85),
        (Verdict.WRITES, 0, 5.7),
        (Verdict.WRITES, 1, 5.7),
        (Verdict.UNFINISHED, 0, 7.5),
    ],
)
def test_the_wait_depends_on_the_meaning(verdict, going_on, answered):
    assert VirtualCall().speak(4, 5, verdict, going_on).run_until(9).times(Command.ANSWER) == [answered]


@settings(derandomize=True)
@given(st.sampled_from(GRADED), st.lists(st.floats(0, 1), min_size=2, max_size=2).map(sorted))
def test_a_caller_who_is_likelier_to_go_on_never_gets_less_time(verdict, chances):
    sooner, later = (
        VirtualCall().speak(4, 5, verdict, chance).run_until(9).times(Command.ANSWER) for chance in chances
    )
    assert sooner <= later


def test_a_filled_pause_or_half_a_number_holds_the_floor_and_the_whole_is_answered_at_once():
    call = VirtualCall().speak(4, 5, Verdict.UNFINISHED).speak(6.5, 8, Verdict.ANSWER)
    assert call.times(Command.ANSWER) == [8.17]
    assert call.times(Command.BEGIN_TURN) == [4]


def test_going_on_just_after_the_reply_starts_undoes_it_and_joins():
    call = VirtualCall().speak(4, 5, Verdict.ANSWER).speak(5.6, 7, Verdict.ANSWER)
    assert call.times(Command.CLEAR) == call.times(Command.RETRACT) == [5.6]
    assert call.times(Command.BEGIN_TURN) == [4]
    assert len(call.run_until(8).times(Command.ANSWER)) == 2


def test_a_caller_who_was_cut_off_is_given_longer_from_then_on():
    call = VirtualCall().speak(4, 5, Verdict.ANSWER).speak(5.6, 7, Verdict.ANSWER)
    assert call.speak(11, 12, Verdict.POSSIBLE, UNLIKELY).run_until(13).times(Command.ANSWER) == [
        5.17,
        7.17,
        12.57,
    ]


def test_a_cut_off_at_a_mere_comma_makes_no_slow_speaker():
    call = VirtualCall().speak(4, 5, Verdict.ANSWER).speak(5.3, 7, Verdict.ANSWER)
    call.speak(11, 12, Verdict.POSSIBLE, UNLIKELY).run_until(13)
    assert call.times(Command.ANSWER) == [5.17, 7.17, 12.37]


def test_a_request_that_held_a_hesitation_may_hold_another_but_the_next_turn_starts_afresh():
    call = VirtualCall().speak(4, 5, Verdict.UNFINISHED).speak(5.6, 7, Verdict.POSSIBLE)
    assert call.speak(11, 12, Verdict.POSSIBLE).times(Command.ANSWER) == [7.6, 12.17]


def test_a_later_interruption_is_a_new_turn():
    call = VirtualCall().speak(4, 5, Verdict.ANSWER).speak(7, 8, Verdict.ANSWER)
    assert call.times(Command.RETRACT) == []
    assert call.times(Command.CLEAR) == [7.12]


def test_an_answer_after_played_is_a_new_turn_however_soon():
    call = VirtualCall().speak(4, 5, Verdict.ANSWER)
    call.floor.played(5.2)
    assert call.speak(5.3, 6, Verdict.ANSWER).times(Command.BEGIN_TURN) == [4, 5.3]


def test_yes_but_comes_in_time_to_stop_a_write():
    call = VirtualCall().speak(4, 4.3, Verdict.WRITES).speak(4.9, 6, Verdict.ANSWER)
    assert call.times(Command.ANSWER) == [6.17]


def test_a_write_is_never_undone():
    call = VirtualCall().speak(4, 4.3, Verdict.WRITES).speak(5.2, 6, Verdict.ANSWER)
    assert call.times(Command.RETRACT) == []


def test_a_finished_yes_survives_a_hang_up_and_one_cut_short_does_not():
    assert VirtualCall().speak(4, 4.3, Verdict.WRITES).hang_up().times(Command.ANSWER) == [4.47]
    cut = VirtualCall().speak(4, 4.3, Verdict.WRITES)
    cut.floor.voice_started(4.6)
    assert cut.hang_up().times(Command.ANSWER) == []


def test_the_prompt_resumes_after_a_false_alarm():
    call = VirtualCall().speak(1, 1.4, Verdict.NOISE)
    assert (call.times(Command.CLEAR), call.times(Command.RESUME)) == ([1.12], [1.57])
    assert call.times(Command.ANSWER) == []


def test_a_noisy_line_still_lets_the_prompt_finish():
    call = VirtualCall()
    for start in range(1, 8):
        call.speak(start, start + 0.5, Verdict.NOISE)
    assert len(call.times(Command.CLEAR)) == 2


def test_a_second_opinion_is_asked_once_and_not_at_every_comma():
    call = VirtualCall()
    call.doubtful = True
    call.speak(4, 5, Verdict.POSSIBLE, 0.5).speak(5.2, 6, Verdict.UNFINISHED).speak(6.6, 7, Verdict.ANSWER)
    assert call.run_until(8).times(Command.WEIGH_AGAIN) == call.times(Command.ANSWER) == [7.17]


def test_a_second_opinion_begins_in_time_for_the_end_of_the_wait():
    call = VirtualCall()
    call.doubtful = True
    call.speak(4, 5, Verdict.ANSWER, 0.9).run_until(6)
    assert (call.times(Command.WEIGH_AGAIN), call.times(Command.ANSWER)) == ([5.35], [5.6])


def test_a_doubtful_yes_gets_its_second_opinion_after_a_hang_up():
    call = VirtualCall()
    call.doubtful = True
    call.speak(4, 5, Verdict.WRITES)
    while commands := call.floor.hung_up():
        call.obey(commands)
    assert call.times(Command.WEIGH_AGAIN) == call.times(Command.ANSWER) == [5.17]


def test_silence_is_reprompted_from_the_end_of_the_prompt():
    assert VirtualCall().run_until(12).times(Command.REPROMPT) == [11]


def test_an_um_just_before_the_reprompt_puts_it_off():
    assert VirtualCall().speak(10, 10.8, Verdict.NOISE).run_until(14).times(Command.REPROMPT) == [13.3]


def test_mumbles_cannot_put_the_reprompt_off_for_ever():
    call = VirtualCall()
    for start in range(4, 30):
        call.speak(start, start + 0.5, Verdict.NOISE)
    assert 11 <= call.times(Command.REPROMPT)[0] <= 20


def test_endless_speech_is_answered_at_the_limit():
    assert VirtualCall().speak(4, 60, Verdict.UNFINISHED).times(Command.ANSWER)[0] == 34


def test_the_last_sentence_is_played_to_its_end():
    call = VirtualCall(last=True).speak(1, 2, Verdict.ANSWER).run_until(9)
    assert call.log == [(Command.FINISH, 3)]


def test_keys_stop_the_prompt_and_wait_for_more():
    call = VirtualCall().run_until(1)
    call.obey(call.floor.keyed(1, whole=False))
    assert call.run_until(6).log == [(Command.CLEAR, 1), (Command.ANSWER, 5)]


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.tuples(st.floats(0.2, 12), st.floats(0.05, 40), st.sampled_from(Verdict)), max_size=12))
def test_the_line_never_goes_dead(utterances):
    call = VirtualCall()
    for pause, length, verdict in utterances:
        call.speak(call.now + pause, call.now + pause + length, verdict)
        assert call.floor.deadline < math.inf
    fell_silent = call.now
    assert call.run_until(fell_silent + 15).times(Command.REPROMPT)[-1] >= round(fell_silent, 2)
