"""The CPU that a backend generates code for."""

import platform
import re
from pathlib import Path


def host_cpu() -> str:
    listing = Path("/proc/cpuinfo")
    model = listing.exists() and re.search(r"model name\s*: (.*)", listing.read_text())
    return f"{platform.machine()} {model[1] if model else platform.processor()}".strip()
