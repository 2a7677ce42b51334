"""A process that forks one lane's workers, and kills them when its owner goes, however it goes.

It imports a fork-safe adapter once but never uses it, so a worker starts in milliseconds.
"""

import contextlib
import gc
import importlib
import os
import resource
import signal
import socket
import sys
import tempfile
import traceback
from multiprocessing.connection import Connection

from hlorun.execution.worker import serve


def main(descriptor: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    control = socket.socket(fileno=descriptor)
    owner = Connection(os.dup(descriptor))
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            preload = owner.recv()
            if preload:
                with contextlib.suppress(Exception):  # the worker meets it again, and reports it
                    importlib.import_module(preload)
            gc.freeze()  # a collection in the worker would copy every page
            _, (channel,), _, _ = socket.recv_fds(control, 1, 1)
            worker = os.fork()
            if worker == 0:
                control.close()
                owner.close()
                _become_worker(channel)
            os.close(channel)
            with contextlib.suppress(OSError):  # whichever of the two gets there first
                os.setpgid(worker, worker)
            try:
                owner.recv()
            finally:
                status = _reap(worker)
            owner.send(status)


def _become_worker(channel: int) -> None:
    try:
        os.setpgid(0, 0)
        os.set_inheritable(channel, False)
        serve(Connection(channel))
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _reap(worker: int) -> int:
    """Ends the worker and whatever it started. One that had died keeps its own status."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(worker, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])


if __name__ == "__main__":
    # A compiler that fails or is killed leaves its temporary files behind.
    with tempfile.TemporaryDirectory(prefix="hlospec-", ignore_cleanup_errors=True) as scratch:
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
        main(int(sys.argv[1]))
    os._exit(0)  # unloading jaxlib would keep the owner waiting
