"""The one exception that means "the user can mend this"."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """Bad input or usage. The command line prints it without a traceback and exits 2."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A clause such as "; did you mean 'rank'?", or nothing when no name is close."""
    close = difflib.get_close_matches(word, sorted(known), n=3, cutoff=0.6)
    return f"; did you mean {' or '.join(map(repr, close))}?" if close else ""
