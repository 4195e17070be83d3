"""One play of a game, from the gate to the result: phases, stages, clocks, mistakes and pause."""

from enum import Enum
from random import Random

from minigames.memory.frame import outcome
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import NO_CHOICE, Verdict

RESULT_MS = 1600
STAGE_LEAD_IN_MS = 1000
RELAXED_SLOWDOWN = 1.5

# Sixty frames of 1/60 s add up to a hair under a second.
ROUNDING_MS = 0.001


class Phase(Enum):
    GATE = 0
    READY = 1
    STUDY = 2
    ANSWER = 3
    SUCCESS = 4
    FAILURE = 5
    RESULT = 6
    OVER = 7


class Session:
    def __init__(self, game: Game, stages: list[Options], random_seed: int) -> None:
        """`random_seed` deals the game when the options name no seed."""
        self.game = game
        self.stages = stages
        self.stage = 0
        self.options = stages[0]
        self._seed = self.options.whole("seed") if self.options.has("seed") else random_seed
        self._rng = Random(self._seed)
        self.rules = game.make_rules(self.options, self._rng)
        self.phase = Phase.GATE
        self.paused = False
        self.phase_ms = 0.0
        self.played_ms = 0.0
        self.rounds_done = 0
        self.mistakes = 0
        self.total_rounds = 0
        self.total_mistakes = 0
        self.achieved = 0
        self.last_choice = NO_CHOICE
        self.last_verdict = Verdict.IGNORED
        self.since_choice_ms = 0.0
        self.was_late = False
        self.reason: str | None = None  # Why it ends, once that is settled.
        self._lead_in_ms = STAGE_LEAD_IN_MS
        self.rules.deal(0)
        if self.options.flag("autoStart"):
            self.start()

    def start(self) -> None:
        if self.phase == Phase.GATE:
            self._get_ready(STAGE_LEAD_IN_MS)

    def advance(self, seconds: float) -> None:
        """At most one phase ends in a frame, so each is seen and its clock starts when it is."""
        if self.paused or self.phase in (Phase.GATE, Phase.OVER):
            return
        ms = seconds * 1000.0
        slowed = ms / RELAXED_SLOWDOWN if self.options.flag("relaxed") else ms
        self.phase_ms += slowed if self.phase == Phase.STUDY else ms
        self.since_choice_ms += ms
        if self.phase != Phase.RESULT:
            self.played_ms += ms
        if self.phase in (Phase.STUDY, Phase.ANSWER):
            self.rules.advance(slowed)
        limit = self.phase_limit_ms()
        if limit > 0 and self.phase_ms >= limit - ROUNDING_MS:
            self._end_phase()

    def phase_limit_ms(self) -> int:
        """How long this phase lasts; 0 when it waits for the player."""
        match self.phase:
            case Phase.READY:
                return self._lead_in_ms
            case Phase.STUDY:
                return self.rules.study_ms
            case Phase.ANSWER if not self.options.flag("relaxed"):
                return self.rules.answer_ms
            case Phase.SUCCESS:
                return self.rules.success_ms
            case Phase.FAILURE:
                return self.rules.failure_ms
        return RESULT_MS if self.phase == Phase.RESULT else 0

    def takes_answers(self) -> bool:
        return self.phase == Phase.ANSWER and not self.paused

    def choose(self, choice: int) -> Verdict:
        verdict = self.rules.choose(choice) if self.takes_answers() else Verdict.IGNORED
        if verdict == Verdict.IGNORED:
            return verdict
        self.last_choice = choice
        self.last_verdict = verdict
        self.since_choice_ms = 0.0
        if verdict == Verdict.ROUND_WON:
            self._win_round()
        elif verdict == Verdict.OUT_OF_ATTEMPTS:
            self._lose(outcome.ATTEMPTS)
        elif verdict in (Verdict.SLIP, Verdict.ROUND_FAILED):
            self._count_mistake(outcome.MISTAKES, verdict == Verdict.ROUND_FAILED)
        self.achieved = max(self.achieved, self.rules.achieved(self.total_rounds))
        return verdict

    def set_dial(self, index: int, value: int) -> None:
        if self.takes_answers():
            dial = self.rules.dials[index]
            dial.value = max(0, min(dial.top, value))

    def pause(self) -> None:
        """Does nothing once the result is settled, so that giving up can never replace it."""
        if self.reason is None and self.phase != Phase.GATE:
            self.paused = True

    def resume(self) -> None:
        if self.paused and self.phase == Phase.STUDY:
            # Otherwise pausing would buy a second look at the same content.
            self.rules.deal(self.rounds_done)
            self._get_ready(self.rules.lead_in_ms)
        self.paused = False

    def give_up(self) -> None:
        if self.options.flag("canCancel") and self.reason is None:
            self.abandon()

    def abandon(self) -> None:
        """Ends at once, whatever `canCancel` says. A result that was already settled stands."""
        self.reason = self.reason or outcome.CANCELLED
        self.paused = False
        self._enter(Phase.OVER)

    def details(self) -> dict[str, object]:
        reason = self.reason or outcome.CANCELLED
        return outcome.details(reason, self.total_rounds, self.total_mistakes, round(self.played_ms))

    def _end_phase(self) -> None:
        match self.phase:
            case Phase.READY:
                self._enter(Phase.STUDY if self.rules.study_ms > 0 else Phase.ANSWER)
            case Phase.STUDY:
                self._enter(Phase.ANSWER)
            case Phase.ANSWER:
                self._run_out_of_time()
            case Phase.RESULT:
                self._enter(Phase.OVER)
            case Phase.SUCCESS | Phase.FAILURE if self.reason is not None:
                self._enter(Phase.RESULT)
            case Phase.FAILURE:
                self.rules.retry(self.rounds_done)
                self._get_ready(self.rules.lead_in_ms)
            case Phase.SUCCESS if self.rounds_done == self.rules.rounds:
                self._next_stage()
            case Phase.SUCCESS:
                self._next_round()

    def _run_out_of_time(self) -> None:
        self.was_late = True
        self.last_choice = NO_CHOICE
        if self.rules.late_loses:
            self._lose(outcome.TIMEOUT)
        else:
            self._count_mistake(outcome.TIMEOUT, True)

    def _count_mistake(self, reason: str, ends_round: bool) -> None:
        self.mistakes += 1
        self.total_mistakes += 1
        if self.mistakes > self.rules.mistakes_allowed:
            self._lose(reason)
        elif ends_round:
            self._enter(Phase.FAILURE)

    def _lose(self, reason: str) -> None:
        self.reason = reason
        self._enter(Phase.FAILURE)

    def _win_round(self) -> None:
        self.rounds_done += 1
        self.total_rounds += 1
        if self.rounds_done == self.rules.rounds and self.stage == len(self.stages) - 1:
            self.reason = outcome.WON
        self._enter(Phase.SUCCESS)

    def _next_round(self) -> None:
        if self.rules.mistakes_per_round:
            self.mistakes = 0
        self.rules.next_round(self.rounds_done)
        self._get_ready(self.rules.lead_in_ms)

    def _next_stage(self) -> None:
        self.stage += 1
        self.options = self.stages[self.stage]
        if self.options.has("seed") and self.options.whole("seed") != self._seed:
            self._seed = self.options.whole("seed")
            self._rng = Random(self._seed)
        self.rules = self.game.make_rules(self.options, self._rng)
        self.rounds_done = 0
        self.mistakes = 0
        self.rules.deal(0)
        self._get_ready(STAGE_LEAD_IN_MS)

    def _get_ready(self, lead_in_ms: int) -> None:
        self._lead_in_ms = lead_in_ms
        self.last_choice = NO_CHOICE
        self.last_verdict = Verdict.IGNORED
        self.was_late = False
        self._enter(Phase.READY)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_ms = 0.0
