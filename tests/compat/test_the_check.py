"""``npm run compat`` refuses what an old phone lacks, and only that."""

import json
import subprocess

import pytest

from league.core.config import ROOT
from tests.support.needs import skip_unless_in_ci

IOS, CHROME, BOTH = "iOS 15.0", "Chrome 90", "iOS 15.0 or Chrome 90"
TOO_NEW = {
    "at.js": ("export const last = [1].at(-1);", f"{BOTH}: javascript.builtins.Array.at"),
    "minified.js": ("export const f=t=>t.findLast(Boolean)", f"{BOTH}: javascript.builtins.Array.findLast"),
    "static.js": ("AbortSignal.timeout(1);", f"{BOTH}: api.AbortSignal.timeout_static"),
    "global.js": ("structuredClone({});", f"{BOTH}: api.structuredClone"),
    "window.js": ("window.requestIdleCallback(() => {});", f"{IOS}: api.Window.requestIdleCallback"),
    "dialog.js": ('document.querySelector("dialog")?.close();', f"{IOS}: api.HTMLDialogElement.close"),
    "destructured.js": ("export const { locks } = navigator;", f"{IOS}: api.Navigator.locks"),
    "option.js": ("document.body.focus({ preventScroll: true });", "api.HTMLElement.focus.options_preventScroll"),
    "event.js": ('document.addEventListener("scrollend", () => {});', f"{BOTH}: api.Document.scrollend_event"),
    "lookbehind.js": ("export const after = /(?<=a)b/;", f"{IOS}: syntax"),
    "block.js": ("export class A { static { A.b = 1; } }", f"{CHROME}: syntax"),
    "unit.css": ("a { height: 100dvh; }", f"{BOTH}: css.types.length.viewport_percentage_units_dynamic"),
    "property.css": ("a { translate: 1px; }", f"{CHROME}: css.properties.translate"),
    "keyword.css": ("a { overflow: clip; }", f"{IOS}: css.properties.overflow.clip"),
    "selector.css": ("a:has(b) { color: red; }", f"{BOTH}: css.selectors.has"),
    "nested.css": ("a { b { color: red; } }", f"{BOTH}: css.selectors.nesting"),
    "ampersand.css": ("a { &:hover { color: red; } }", f"{BOTH}: css.selectors.nesting"),
    "range.css": ("@media (width > 1px) { a { color: red; } }", "css.at-rules.media.range_syntax"),
    "layer.css": ("@layer base { a { color: red; } }", f"{BOTH}: css.at-rules.layer"),
    "lost-fallback.css": ("a { color: red; color: color-mix(in srgb, var(--b), red); }", "css.types.color.color-mix"),
    "custom.css": ("a { --tall: 1vh; --tall: 1dvh; }", "viewport_percentage_units_dynamic"),
    "other-question.css": ("@supports (color: red) { a { height: 1dvh; } }", "viewport_percentage_units_dynamic"),
    "negated.css": ("@supports not (height: 1dvh) { a { height: 1dvh; } }", "viewport_percentage_units_dynamic"),
}
OLD_ENOUGH = {
    "own.js": "const event = { at() {} }; event.at(); export const structuredClone = () => event?.at ?? 1;",
    "fallback.css": "a { height: 100vh; height: 100dvh; -webkit-user-select: none; user-select: none; }",
    "asked.css": "@supports (height: 1dvh) { a { --tall: 1dvh; } } @supports selector(:has(a)) { a:has(b) { top: 0 } }",
}
GUARDED = "navigator.vibrate?.(1);"


def check(folder, files, declared):
    if not (ROOT / "node_modules/css-tree").exists():
        skip_unless_in_ci("The compatibility data is not installed: run npm ci")
    for name, source in (files | {"declared.json": json.dumps(declared)}).items():
        (folder / name).write_text(source)
    command = ["node", ROOT / "tests/compat/check.js", ".", "declared.json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stderr.splitlines()


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    status, lines = check(tmp_path_factory.mktemp("new"), {name: source for name, (source, _) in TOO_NEW.items()}, {})
    assert status == 1
    return lines


@pytest.mark.parametrize("name", TOO_NEW)
def test_what_is_too_new_is_named_with_its_file(faults, name):
    assert any(line.startswith(f"./{name}:1: ") and TOO_NEW[name][1] in line for line in faults), faults


def test_fallbacks_and_declared_uses_pass(tmp_path):
    declared = {"api.Navigator.vibrate": {"buzz.js": "Guarded."}}
    assert check(tmp_path, OLD_ENOUGH | {"buzz.js": GUARDED}, declared) == (0, [])


def test_a_declaration_needs_a_reason_and_a_use_and_covers_only_its_file(tmp_path):
    declared = {"api.Navigator.vibrate": {"a.js": "Guarded.", "c.js": "", "gone.js": "Guarded."}}
    status, lines = check(tmp_path, dict.fromkeys(("a.js", "b.js", "c.js"), GUARDED), declared)
    assert (status, [line.split(":")[0] for line in lines[:2]]) == (1, ["./b.js", "./c.js"])
    assert "declared.json: declared, but not needed: api.Navigator.vibrate in gone.js" in lines
