from pathlib import Path

import pytest

from league.operating.backups import switching

OLD = ("batak.sqlite3", "batak.sqlite3-wal", "backups", "site.key", "cookie.key")
NEW = ("batak.sqlite3", "site.key", "cookie.key")


@pytest.mark.parametrize("renames_before_the_crash", range(len(OLD) + len(NEW)))
def test_a_crash_at_any_step_of_the_switch_is_finished_by_the_next_start(
    tmp_path, monkeypatch, renames_before_the_crash
):
    (waiting := tmp_path / "restored-1").mkdir()
    for folder, names, text in ((tmp_path, OLD, "old"), (waiting, NEW, "new")):
        for name in names:
            (folder / name).write_text(text)
    rename, left = Path.rename, iter(range(renames_before_the_crash))
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(Path, "rename", lambda *paths: (next(left), rename(*paths)))
        switching.finish(tmp_path)
    switching.finish(tmp_path)
    found = {str(file.relative_to(tmp_path)): file.read_text() for file in tmp_path.rglob("*") if file.is_file()}
    assert found == dict.fromkeys(NEW, "new") | {f"before-1/{name}": "old" for name in OLD}
