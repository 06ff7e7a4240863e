import pytest

from bot.core.database import migrate
from bot.core.database.errors import StoreError


@pytest.mark.parametrize("last", ["0002_other.sql", "0004_skipped.sql"])
def test_each_number_must_have_exactly_one_file(tmp_path, monkeypatch, last):
    monkeypatch.setattr(migrate, "files", lambda package: tmp_path)
    for name in ("0002_b.sql", "0001_a.sql"):
        (tmp_path / name).write_text(name)
    assert migrate.bundled_migrations() == ["0001_a.sql", "0002_b.sql"]
    (tmp_path / last).touch()
    with pytest.raises(StoreError, match=last):
        migrate.bundled_migrations()
