"""One worker's share of a run: batch what can be batched, and confirm each failure alone."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hlorun.backends.contract import BackendInfo
from hlorun.execution import admission
from hlorun.execution.experience import Experience
from hlorun.execution.grading import stopped_result
from hlorun.execution.messages import Job, Settings, Stopped, Work
from hlorun.execution.nursery import Nursery
from hlorun.execution.process import WorkerProcess
from hlorun.module_text import Batch, merge
from hlorun.result import Result
from hlorun.text import headline

# Compilers keep what they have seen, so a worker is replaced after this many cases.
_CASES_PER_WORKER = 1000
# Collectives that deadlock get this share of the time limit.
_GRID_TIME_SHARE = 0.1
# Each further module in a batch adds this share, so that a large batch does not look like a hang.
_BATCH_TIME_SHARE = 0.03


class Lane:
    def __init__(self, settings: Settings, nursery: Nursery, experience: Experience) -> None:
        self._settings = settings
        self._experience = experience
        self.process = WorkerProcess(settings, nursery)
        self._info: BackendInfo | None = None
        # Of the present worker: how many cases it has seen, and whether any may have corrupted it.
        self._seen = 0
        self._tainted = False

    @property
    def info(self) -> BackendInfo:
        if self._info is None:
            self._info = admission.with_declarations(self.process.ready(), self._settings)
        return self._info

    def run(self, jobs: list[Job]) -> Iterator[Result]:
        """A result for each job, in any order."""
        groups: dict[bool, list[Job]] = {False: [], True: []}
        alone = []
        for job in (admission.in_its_form(each, self.info) for each in jobs):
            if skipped := admission.skipped(job, self.info):
                yield skipped
            elif self.info.batch_size > 1 and admission.can_share_a_module(job, self.info):
                groups[_may_corrupt(job)].append(job)
            else:
                alone.append(job)
        for group in groups.values():
            for start in range(0, len(group), self.info.batch_size):
                yield from self._together(group[start : start + self.info.batch_size])
        for job in alone:
            yield self._rejection(job) if job.case.kind == "reject" else self._alone(job)

    def _together(self, jobs: list[Job]) -> Iterator[Result]:
        hopeful = []
        for job in jobs:
            if self._experience.is_better_alone(job.case):
                yield self._alone(job)
            else:
                hopeful.append(job)
        if len(hopeful) < 2:
            yield from map(self._alone, hopeful)
            return
        results, stopped = self._attempt(hopeful, execute=True)
        for job, result in zip(hopeful, results, strict=False):
            if result.verdict == "pass":
                self._experience.record(job.case, result, result.seconds, self.info.batch_size)
                yield result
                continue
            confirmed = self._alone(job, suspected=True)
            if result.failed and confirmed.verdict == "pass":
                confirmed = self._batch_only(confirmed, result.verdict, result.message, hopeful)
            yield confirmed
        if stopped:
            yield from self._after_stop(hopeful, len(results), *stopped)

    def _after_stop(
        self, jobs: list[Job], done: int, stopped: Stopped, executing: bool
    ) -> Iterator[Result]:
        """Finds the cases that stopped a batch, with as few compiles as it can."""
        if executing and "compile_functions" in self.info.methods:
            blamed = {done}
        elif stopped.verdict == "timeout":
            blamed = set(range(done, len(jobs)))  # halving would wait out the limit many times
        elif not executing and stopped.verdict == "unsupported":
            blamed = self._merged(jobs).blamed(f"{stopped.message}\n{stopped.log}")
        else:
            blamed = set()
        rest = [job for n, job in enumerate(jobs) if n >= done and n not in blamed]
        half = 0 if blamed else len(rest) // 2
        # One result is held back, to carry the note if no case turns out to stop alone.
        held: Result | None = None
        explained = stopped.verdict == "skipped"
        for part in (
            (self._alone(jobs[n], suspected=True) for n in sorted(blamed)),
            self._together(rest[:half]),
            self._together(rest[half:]),
        ):
            for result in part:
                explained |= result.verdict in ("unsupported", "crash", "timeout")
                explained |= bool(result.batch_only)
                if held is None:
                    held = result
                else:
                    yield result
        assert held
        yield held if explained else self._batch_only(held, stopped.verdict, stopped.message, jobs)

    def _merged(self, jobs: list[Job]) -> Batch:
        return merge([job.module for job in jobs], "compile_functions" not in self.info.methods)

    def _batch_only(self, result: Result, verdict: str, message: str, jobs: list[Job]) -> Result:
        note = f"{verdict}: {headline(message)}"
        return replace(result, batch_only=note, batch_module=self._merged(jobs).text)

    def _alone(self, job: Job, suspected: bool = False) -> Result:
        started = time.perf_counter()
        result = self._confirmed(job, execute=True, suspected=suspected)
        seconds = time.perf_counter() - started
        self._experience.record(job.case, result, seconds, self.info.batch_size)
        return result

    def _confirmed(self, job: Job, execute: bool, suspected: bool = False) -> Result:
        """Runs one case. A failure counts only in a worker that no earlier case can have harmed."""
        if suspected and self._tainted:
            self._replace_worker()
        used, tainted = self._seen > 0, self._tainted
        results, stopped = self._attempt([job], execute)
        if stopped:
            result = stopped_result(job, stopped[0], "execute" if stopped[1] else "compile")
        else:
            result = results[0] if execute else Result.of(job.case, "pass")
        if (result.failed and tainted) or (result.verdict == "crash" and used):
            self._replace_worker()
            return self._confirmed(job, execute)
        if result.failed and self._tainted:  # the next case may well fail too, and then runs once
            self._replace_worker()
        return result

    def _rejection(self, job: Job) -> Result:
        assert job.twin
        result = self._confirmed(job, execute=False)
        if result.verdict == "pass":
            accepted = Stopped("accepted-invalid", f"compiled a module that breaks {_broken(job)}")
            return stopped_result(job, accepted, "compile")
        if result.verdict != "unsupported":
            return result
        refusal = Stopped("pass", headline(result.message), seconds=result.seconds)
        if (job.twin.case.digest, job.form) not in self._experience.compiled:
            twin = self._confirmed(job.twin, execute=False)
            if twin.verdict != "pass":
                reason = f"its valid twin does not compile either: {headline(twin.message)}"
                refusal = Stopped("skipped", reason)
        return stopped_result(job, refusal, "compile")

    def _attempt(
        self, jobs: list[Job], execute: bool
    ) -> tuple[list[Result], tuple[Stopped, bool] | None]:
        """The results of the first jobs; then why there are no more, and whether they compiled."""
        if self._seen >= _CASES_PER_WORKER:
            self._replace_worker()
        self._seen += len(jobs)
        self.process.send(Work([replace(job, twin=None) for job in jobs], execute))
        limit = self._settings.timeout
        compiled = self._receive(limit * (1 + (len(jobs) - 1) * _BATCH_TIME_SHARE))
        if isinstance(compiled, Stopped):
            return [], (compiled, False)
        self._experience.compiled.update((job.case.digest, job.form) for job in jobs)
        self._tainted |= execute and any(map(_may_corrupt, jobs))
        results: list[Result] = []
        for job in jobs if execute else ():
            reply = self._receive(limit * _GRID_TIME_SHARE if job.case.grid else limit)
            if isinstance(reply, Stopped):
                return results, (reply, True)
            seconds = reply.seconds + compiled.seconds / len(jobs)
            results.append(replace(reply, seconds=round(seconds, 4)))
        return results, None

    def _receive(self, limit: float) -> Any:
        reply = self.process.receive(limit)
        if isinstance(reply, Stopped) and reply.verdict in ("crash", "timeout"):
            self._replace_worker()
        return reply

    def _replace_worker(self) -> None:
        self.process.stop()
        self._seen, self._tainted = 0, False


def _may_corrupt(job: Job) -> bool:
    return "out-of-bounds" in job.case.tags


def _broken(job: Job) -> str:
    return f"{job.case.op} {job.case.constraint}".strip()
