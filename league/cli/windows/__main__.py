"""Gathers Python, the locked libraries and the site in a scratch folder, and zips what a laptop needs of them."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib.metadata import distributions
from operator import itemgetter
from pathlib import Path

import rattler
from flask import g, render_template

from league.app import create_app
from league.core.config import ROOT, Config

_HERE = Path(__file__).parent
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
_VERSION = _PROJECT["project"]["version"]
_NAMES = {"tr": ("kilavuz", "sifremi-unuttum"), "en": ("guide", "forgot-password")}

_BESIDE_PYTHON = (
    *("python.exe", "python3*.dll", "vcruntime140*.dll", "msvcp140.dll", "ucrtbase.dll", "zlib.dll"),
    *("Library/bin/lib*.dll", "Library/bin/ffi-*.dll", "Library/bin/sqlite3.dll"),
)
_LEFT_OUT = (
    *("*/__pycache__/*", "*.pyi", "*.pxd", "*.pyx", "*.c", "*.h", "*.cpp", "*.hpp", "*.lib", "*.a", "*/tests/*"),
    *("DLLs/_test*", "DLLs/*_test.pyd", "DLLs/_tkinter.pyd", "DLLs/xx*", "DLLs/_msi.pyd", "DLLs/*.ico"),
    *(f"Lib/{name}/*" for name in ("test", "*/test", "tkinter", "idlelib", "turtledemo", "ensurepip", "venv")),
    *(f"Lib/{name}/*" for name in ("lib2to3", "distutils", "pydoc_data", "msilib", "site-packages")),
    *(f"libraries/{name}" for name in ("bin/*", "PIL/_avif*", "numpy/f2py/*", "*.dist-info/RECORD")),
    *("libraries/babel/locale-data/*.dat", "libraries/font_roboto/files/*.ttf", "site/league/cli/windows/*"),
)
_KEPT_ALL_THE_SAME = (
    *(f"libraries/babel/locale-data/{name}.dat" for name in ("root", "tr", "tr_TR", "en", "en_US", "en_US_POSIX")),
    *(f"libraries/font_roboto/files/Roboto-{weight}.ttf" for weight in ("Regular", "Bold")),
)


def build(folder: Path) -> Path:
    target = folder / f"batak-league-{_VERSION}-windows.zip"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _gather_python(program := scratch / "program", scratch / "conda")
        _gather_libraries(program / "libraries")
        (program / "licences/README.txt").write_text("\n".join(_list_of_licences(program / "libraries")), "utf-8")
        _gather_site(program / "site")
        with zipfile.ZipFile(draft := scratch / "zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
            for path, content in _at_the_top(scratch / "data"):
                packed.writestr(path, content)
            for file in sorted(each for each in program.rglob("*") if each.is_file()):
                if _is_needed(path := file.relative_to(program).as_posix()):
                    packed.writestr(f"program/{path}", file.read_bytes())
        shutil.move(draft, target)
    return target


def _gather_python(program: Path, conda: Path) -> None:
    locked = [line.split() for line in (_HERE / "python.lock").read_text().splitlines() if not line.startswith("#")]
    asyncio.run(_fetch([f"{name}[sha256={digest}]" for name, _version, _build, digest in locked], conda))
    installed = conda / "installed"
    for folder in ("Lib", "DLLs"):
        shutil.copytree(installed / folder, program / folder)
    for file in (file for pattern in _BESIDE_PYTHON for file in installed.glob(pattern)):
        shutil.copy(file, program)
    for name, version, build, _digest in locked:
        if (licences := conda / "cache" / f"{name}-{version}-{build}" / "info/licenses").exists():
            shutil.copytree(licences, program / "licences" / name)
    # With this file, Python ignores the registry, the environment and any other Python on the laptop.
    (program / "python._pth").write_text("Lib\nDLLs\nlibraries\nsite\n")


async def _fetch(specs: list[str], conda: Path) -> None:
    windows = rattler.Subdir("win-64")
    (found,) = await rattler.Gateway().query(["conda-forge"], [windows], specs, recursive=False)
    if len(found) != len(specs):
        raise SystemExit("conda-forge lacks a package that python.lock names")
    await rattler.install(found, conda / "installed", conda / "cache", platform=windows, show_progress=False)


def _gather_libraries(folder: Path) -> None:
    for_windows = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.11")
    install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--no-deps", "--link-mode", "copy", *for_windows]
    subprocess.run([*install, "--target", folder, "-r", ROOT / "requirements.lock"], check=True)


def _list_of_licences(libraries: Path) -> Iterator[str]:
    yield "The licences of Python and what it loads are in this folder, and the browser's libraries have theirs in"
    yield "site/static/vendor. Each library below has its text in its .dist-info folder, if it came with one.\n"
    for about in sorted((each.metadata for each in distributions(path=[str(libraries)])), key=itemgetter("Name")):
        classes = [each.rpartition(" :: ")[2] for each in about.get_all("Classifier", []) if each.startswith("License")]
        named = [*about.get_all("License-Expression", []), *classes, *about.get_all("License", []), "see its folder"]
        yield f"{about['Name']} {about['Version']}: {named[0].splitlines()[0]}"


def _gather_site(folder: Path) -> None:
    (about := folder / f"batak_league-{_VERSION}.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: batak-league\nVersion: {_VERSION}\n")
    for name in _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)


def _at_the_top(data: Path) -> Iterator[tuple[str, str]]:
    def script(name: str) -> str:
        return (_HERE / name).read_text("ascii").replace("\n", "\r\n")

    yield "batak.cmd", script("batak.cmd")
    app = create_app(Config.from_environment({"BATAK_DATA": str(data)}))
    style = (ROOT / "static/site/laptop-guide.css").read_text()
    for language, (guide, forgot_password) in _NAMES.items():
        yield f"{forgot_password}.cmd", script("forgot-password.cmd")
        with app.test_request_context():
            g.language = language
            yield f"{guide}.html", render_template("site/laptop_guide.html", inline_style=style)


def _is_needed(path: str) -> bool:
    return path in _KEPT_ALL_THE_SAME or not any(fnmatchcase(path, pattern) for pattern in _LEFT_OUT)


if __name__ == "__main__":
    made = build(Path(sys.argv[1]))
    print(f"{made}: {made.stat().st_size / 1e6:.1f} MB")
