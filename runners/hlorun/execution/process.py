"""The owner's end of a worker process: start it, wait for it with a time limit, replace it."""

import contextlib
import fcntl
import os
import signal
import socket
import subprocess
import sys
import tempfile
from multiprocessing.connection import Connection
from typing import Any

from hlorun.backends.contract import BackendInfo
from hlorun.backends.loading import BUILT_IN, adapter_path
from hlorun.errors import InputError
from hlorun.execution.messages import Settings, Stopped, Work, take_log
from hlorun.text import headline, shortened

_START_SECONDS = 300


class WorkerProcess:
    def __init__(self, settings: Settings) -> None:
        """Begins to start a worker, without waiting for it."""
        path = adapter_path(settings.backend)
        self._settings = settings
        self._preload = path.partition(":")[0] if settings.backend in BUILT_IN else ""
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        fcntl.fcntl(self._log, fcntl.F_SETFL, os.O_APPEND)  # so that it can be emptied in use
        self._control, theirs = socket.socketpair()
        with theirs:
            self._nursery = subprocess.Popen(
                [sys.executable, "-uPm", "hlorun.execution.nursery", str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C must not look like a backend's crash
            )
        self._orders = Connection(os.dup(self._control.fileno()))
        self._channel: Connection[Any, Any] | None = None
        self._info: BackendInfo | None = None
        self._fork()

    def _fork(self) -> "Connection[Any, Any]":
        ours, theirs = socket.socketpair()
        with theirs:
            self._orders.send(self._preload)
            socket.send_fds(self._control, [b"."], [theirs.fileno()])
        self._channel = Connection(ours.detach())
        self._channel.send((sys.path, self._settings))
        return self._channel

    def ready(self) -> BackendInfo:
        """Waits until there is a worker with a working adapter."""
        if self._info is None:
            if self._channel is None:
                self._fork()
            reply = self.receive(max(_START_SECONDS, self._settings.timeout))
            if isinstance(reply, Stopped):
                details = shortened(reply.log.strip(), 4000) or reply.message
                raise InputError(f"the backend {self._settings.backend} did not start: {details}")
            if isinstance(reply, InputError):
                self.stop()
                raise reply
            self._info, self._preload = reply, reply.preload
        return self._info

    def send(self, work: Work) -> None:
        self.ready()
        assert self._channel
        with contextlib.suppress(ConnectionError):  # `receive` tells how it died
            self._channel.send(work)

    def receive(self, seconds: float) -> Any:
        """The worker's next message, or `Stopped` if it died or ran out of time."""
        assert self._channel
        try:
            if self._channel.poll(seconds):
                return self._channel.recv()
        except (EOFError, OSError):
            status = self.stop()
            log = take_log(self._log.fileno())
            return Stopped("crash", f"{exit_text(status)}: {headline(log)}".rstrip(": "), log)
        self.stop()
        return Stopped("timeout", f"no answer in {seconds:g} s", take_log(self._log.fileno()))

    def stop(self) -> int:
        """Ends the worker, and gives its exit status. The next `send` starts another."""
        if self._channel is None:
            return 0
        channel, self._channel, self._info = self._channel, None, None
        try:
            with channel:
                self._orders.send(None)
                return int(self._orders.recv())
        except (EOFError, OSError) as error:
            log = shortened(take_log(self._log.fileno()), 4000)
            raise InputError(f"the process that starts workers has ended\n{log}".strip()) from error

    def interrupt(self) -> None:
        """Tells the nursery to end. Any thread may call it."""
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.interrupt()
        self._nursery.wait()
        for each in (self._channel, self._orders, self._control, self._log):
            if each:
                each.close()


def exit_text(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {each.value: each.name for each in signal.Signals}
    return f"killed by {names.get(-status, f'signal {-status}')}"
