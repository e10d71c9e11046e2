"""The versions and the operating system that a paste mentions. Both functions take lower-case text."""

import re

from ...kb.letters import has_any

_NUMBER = r"(\d{1,3}\.\d{1,3}(?:\.\d{1,3})?(?:\+\w{1,20})?)"
_BETWEEN = r"(?:\ ?version)?[\ *`'\":=-]{0,40}(?:is\ )?v?"
# Each starts with a fixed word, which lets the search skip ahead.
_STATED = {
    "torch": re.compile(rf"(?a)torch(?![/.\\])(?<![a-z_-]{{3}}torch)(vision|audio)?{_BETWEEN}{_NUMBER}"),
    "python": re.compile(rf"python(){_BETWEEN}([23]\.\d{{1,2}}(?:\.\d{{1,2}})?)"),
    "cuda": re.compile(rf"cuda()(?:\ used\ to\ build\ pytorch)?{_BETWEEN}(\d{{1,2}}\.\d)"),
}
_SYSTEMS = {
    "windows": (":\\", "winerror", "os: microsoft windows"),
    "macos": ("/users/", "os: macos", "/opt/homebrew/"),
    "linux": ("/home/", "/usr/", "/opt/", "/root/", "linux", "ubuntu"),
}


def find_versions(text: str) -> dict[str, str]:
    versions: dict[str, str] = {}
    for found in _STATED["torch"].finditer(text):
        versions.setdefault("torch" + (found[1] or ""), found[2])
    for name in ("python", "cuda"):
        if found := _STATED[name].search(text):
            versions[name] = found[2]
    return versions


def find_os(text: str) -> str | None:
    return next((name for name, signs in _SYSTEMS.items() if has_any(text, signs)), None)
