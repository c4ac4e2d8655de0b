"""Answers fileurl's questions with CPython's conversions, in either style on any system.

A question is a line of JSON: the style, a path and a URL. The answer is the path's URL and
the URL's path, or null for an error. All text is in hex, since it need not be UTF-8.
"""

import importlib
import json
import ntpath
import os
import posixpath
import sys
import types
from typing import Any

# As Any, since the type checker knows the functions of an older Python.
request: Any = importlib.import_module("urllib.request")

SYSTEMS = {
    False: types.SimpleNamespace(name="posix", path=posixpath),
    True: types.SimpleNamespace(name="nt", path=ntpath),
}


def url_of(path: str) -> str:
    return str(request.pathname2url(path, add_scheme=True))


def path_of(url: str) -> str | None:
    try:
        return str(request.url2pathname(url, require_scheme=True))
    except (OSError, ValueError):
        return None


def read(text: str) -> str:
    return os.fsdecode(bytes.fromhex(text))


def write(text: str | None) -> str | None:
    return None if text is None else os.fsencode(text).hex()


for line in sys.stdin:
    question = json.loads(line)
    # The two functions ask their own module's "os" which system this is.
    request.os = SYSTEMS[question["Windows"]]
    url = url_of(read(question["Path"]))
    path = path_of(read(question["URL"]))
    print(json.dumps({"URL": write(url), "Path": write(path)}))
