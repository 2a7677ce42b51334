"""One self-contained HTML file: the page in page/, and the results as data inside it."""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib import resources
from itertools import zip_longest
from typing import Any

from hlorun.elements import ELEMENT_TYPES
from hlorun.expectations.gate import Gate
from hlorun.reports.causes import likely_cause
from hlorun.reports.compare import Comparison
from hlorun.reports.summary import MARK, SECTIONS, Summary, section_of
from hlorun.result import VERDICTS, Result
from hlorun.text import printable


def html(summaries: list[Summary], checks: Sequence[Gate | Comparison]) -> Iterator[str]:
    # By id: op, type, section, then for each backend its cause's position, -1 for a pass, or None.
    cases: dict[str, list[Any]] = {}
    # Drill-downs are most of the bytes. Compressed, they cost nothing until one is opened.
    packer = zlib.compressobj()
    details, backends = [], []
    for position, summary in enumerate(summaries):
        causes = {(cause.verdict, cause.text): n for n, cause in enumerate(summary.causes)}
        errors: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
        for result in summary.run.results():
            blank = [result.op, result.type, section_of(result), *[None] * len(summaries)]
            cause = -1 if result.verdict == "pass" else causes[result.verdict, likely_cause(result)]
            cases.setdefault(result.id, blank)[3 + position] = cause
            if result.ulps and "subnormal" not in result.tags:
                _add_errors(errors[result.type].setdefault(result.op, {}), result)
            if (
                cause >= 0
                or result.batch_only
                or result.note
                or result.behaviours
                or result.message
            ):
                line = f"{position} {result.id}\t{_json(result.to_json())}\n"
                details.append(packer.compress(line.encode()))
        backends.append(_backend(summary) | {"errors": errors})
    details.append(packer.flush())
    data = {
        "verdicts": VERDICTS,
        "sections": SECTIONS,
        "types": [*ELEMENT_TYPES],
        "backends": backends,
        "checks": [
            {"outcome": each.outcome, "green": each.is_green, "lists": each.lists}
            for each in checks
        ],
        "cases": [[case_id, *cases[case_id]] for case_id in sorted(cases)],
    }
    page = resources.files(__package__) / "page"

    def asset(name: str) -> str:
        return (page / name).read_text(encoding="utf-8")

    yield f"<!doctype html>\n<!-- {MARK} -->\n{asset('page.html')}"
    yield f"<style>\n{asset('page.css')}</style>\n"
    yield f'<script type="application/json" id="data">{_json(data)}</script>\n'
    packed = base64.b64encode(b"".join(details)).decode()
    yield f'<script type="text/plain" id="details">{packed}</script>\n'
    yield f"<script>\n{asset('common.js')}{asset('cases.js')}{asset('overview.js')}</script>\n"


def _backend(summary: Summary) -> dict[str, Any]:
    return {
        "name": summary.header.backend,
        "title": summary.header.title,
        "facts": summary.facts,
        "repeat": summary.header.repeat_command(),
        "answers": summary.answers,
        "batchOnly": [result.id for result in summary.batch_only],
        "scores": {
            name: {"score": tally.score, "conforming": tally.conforming, "counts": dict(tally)}
            for name, tally in summary.sections.items()
        },
        "causes": [
            {
                "verdict": each.verdict,
                "text": each.text,
                "count": each.count,
                "ops": sorted(each.ops),
            }
            for each in summary.causes
        ],
    }


def _add_errors(total: dict[str, Any], result: Result) -> None:
    total["ulps"] = [sum(n) for n in zip_longest(total.get("ulps", ()), result.ulps, fillvalue=0)]
    if result.max_ulps >= total.get("max", 0):
        total.update(max=result.max_ulps, worst=result.id)


def _json(value: Any) -> str:
    """JSON that cannot end its script element, and whose strings have no control characters."""
    return json.dumps(_spelled_out(value), separators=(",", ":")).replace("<", "\\u003c")


def _spelled_out(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _spelled_out(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled_out(each) for each in value]
    return printable(value) if isinstance(value, str) else value
