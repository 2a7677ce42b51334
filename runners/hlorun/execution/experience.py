"""What a run has learned so far. It changes how cases are grouped, never their verdicts."""

from collections import defaultdict

from hlorun.case import Case
from hlorun.result import Result

# What batching a case saves or wastes, as a share of a compile of its own.
_SAVED_BY_A_PASS = 0.6
_WASTED_BY_A_MISS = 0.4
_MOST_WASTED_BY_A_STOP = 6.0


class Experience:
    def __init__(self) -> None:
        # The (digest, form) of each module known to compile, for reject cases' twins.
        self.compiled: set[tuple[str, str]] = set()
        # By trait, what batching its cases would have saved. A new trait starts in credit.
        self._savings: dict[object, float] = defaultdict(lambda: _SAVED_BY_A_PASS)
        self._usual_seconds = 0.0

    def record(self, case: Case, result: Result, seconds: float, batch_size: int) -> None:
        if result.verdict == "pass":
            saving = _SAVED_BY_A_PASS
            self._usual_seconds += (seconds - self._usual_seconds) * (
                0.1 if self._usual_seconds else 1
            )
        elif result.verdict in ("wrong", "inaccurate"):
            saving = -_WASTED_BY_A_MISS
        else:
            # A stop wastes the work done on the whole batch so far: little if it comes early.
            lateness = seconds / self._usual_seconds if self._usual_seconds else 0.0
            saving = -min(_MOST_WASTED_BY_A_STOP, _WASTED_BY_A_MISS + lateness * batch_size / 8)
        traits = _traits(case)
        worst = min(traits, key=self._savings.__getitem__)
        # A failure that one trait explains, a refused type for one, is not held against the others.
        for trait in [worst] if saving < 0 and self._savings[worst] < 0 else traits:
            self._savings[trait] += saving

    def is_better_alone(self, case: Case) -> bool:
        return any(self._savings[trait] < 0 for trait in _traits(case))


def _traits(case: Case) -> set[object]:
    return {case.op, (case.op, case.type), case.type, *case.types, *case.tags}
