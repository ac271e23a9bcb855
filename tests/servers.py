"""Real server processes for tests to start, kill and start again."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


class Server:
    """`url` is its loopback address; `home_url` is the same under a name that is not secure."""

    def __init__(self, data, pace=0.1, seed=None, limits=True, more=()):
        self.data = data
        self.port = 0
        self.log = data.with_suffix(".log")
        self.options = ["--data", str(data), "--pace", str(pace)]
        self.options += [] if seed is None else ["--seed", str(seed)]
        self.options += [] if limits else ["--no-limits"]
        self.more = list(more)
        self.start()

    def program(self):
        return ["-m", "tests.fast_server"]

    def start(self):
        command = [sys.executable, *self.program(), "--port", str(self.port), *self.more]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command + self.options, cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True
            )
        with self.process.stdout as output:
            self.url = output.readline().strip()
        assert self.url, self.log.read_text()
        self.port = int(self.url.rpartition(":")[2])

    @property
    def home_url(self):
        return f"http://whoopee.test:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()
