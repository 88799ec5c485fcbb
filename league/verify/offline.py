"""Builds the verifier as one HTML file: ``python -m league.verify.offline FILE``.

It needs only the standard library, holds nothing of any site, and gives the same bytes from the same source. The
modules go in unminified, each wrapped in a function, so that the file can be read.
"""

import argparse
import base64
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path
from string import Template

_ROOT = Path(__file__).parents[2]
_SHEETS = (
    "site/theme.css",
    "site/site.css",
    "site/forms.css",
    "tables/css/cards.css",
    "verify/verify.css",
    "verify/matches.css",
)
_PAGE, _WORKER = "verify/offline.js", "verify/worker.js"
_LICENCES = ("vendor/noble-ed25519/LICENSE", "vendor/noble-hashes/LICENSE")

_IMPORT = re.compile(r"""^import (\{[^}]*\}) from ["'](\.[^"']+)["'];$""", re.MULTILINE)
_EXPORTED_DECLARATION = re.compile(r"^export ((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_EXPORTED_LIST = re.compile(r"^export \{([\w\s,]*)\};$", re.MULTILINE)
# Either would end the script element early, or keep it from ending.
_MARKUP = re.compile("</script|<!--", re.IGNORECASE)


@cache
def html() -> bytes:
    modules: dict[str, str] = {}
    for entry in (_PAGE, _WORKER):
        _gather(entry, modules)
    template = Template(_read("templates/verify/offline.html"))
    program = Template(_read("templates/verify/offline-loader.txt")).substitute(
        modules="".join(modules[path] for path in sorted(modules)),
        page=_PAGE,
        worker=_WORKER,
        licences="\n".join(_read(f"static/{path}") for path in _LICENCES),
    )
    if found := _MARKUP.search(program):
        raise ValueError(f"a module holds {found[0]}, which cannot stand in a script element")
    style = "".join(_read(f"static/{sheet}") for sheet in _SHEETS)
    return template.substitute(
        program=program, style=style, program_hash=_policy_hash(program), style_hash=_policy_hash(style)
    ).encode()


def sha256() -> str:
    return hashlib.sha256(html()).hexdigest()


def _gather(path: str, modules: dict[str, str]) -> None:
    """Only named imports and exports are known here. Any other kind is left as it is, and is a syntax error."""

    def imported(statement: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
        _gather(target, modules)
        return f'const {statement[1].replace(" as ", ": ")} = use("{target}");'

    if path in modules:
        return
    source = _IMPORT.sub(imported, _read(f"static/{path}"))
    names = [name for _, name in _EXPORTED_DECLARATION.findall(source)]
    names += re.findall(r"\w+", ",".join(_EXPORTED_LIST.findall(source)))
    body = _EXPORTED_LIST.sub("", _EXPORTED_DECLARATION.sub(r"\1", source))
    modules[path] = f'\n"{path}": () => {{\n{body}\nreturn {{ {", ".join(names)} }};\n}},\n'


def _read(path: str) -> str:
    """As text, so that a checkout's line ends change nothing."""
    return (_ROOT / path).read_text("utf-8")


def _policy_hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m league.verify.offline", description="Builds the offline verifier.")
    parser.add_argument("file", type=Path, help="where to write it, such as batak-verify.html")
    target = parser.parse_args().file
    try:
        target.write_bytes(html())
    except OSError as error:
        parser.error(f"cannot write {target}: {error.strerror}")
    print(f"{sha256()}  {target}")
