"""Keys that are made once and kept."""

from bot.core.database.session import Session


async def keep(db: Session, name: str, fresh: str) -> str:
    """The key of this name, which is `fresh` only the first time."""
    await db.run("INSERT OR IGNORE INTO secrets (name, value) VALUES (?, ?)", name, fresh)
    return str(await db.value("SELECT value FROM secrets WHERE name = ?", name))


async def forget(db: Session, name: str) -> None:
    await db.run("DELETE FROM secrets WHERE name = ?", name)
