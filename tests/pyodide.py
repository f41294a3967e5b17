"""The shipped Pyodide build, running under Node."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def shipped_python(site):
    """Gives a function that runs Python there, and returns the JSON that its last line makes."""
    command = ["node", Path(__file__).with_suffix(".mjs"), site]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:

        def run(source):
            print(json.dumps(source), file=node.stdin, flush=True)
            answer = json.loads(node.stdout.readline())
            assert not (isinstance(answer, dict) and "failed" in answer), answer["failed"]
            return answer

        yield run
