"""Where sealed games are kept: in PostgreSQL, or else in a SQLite file."""

from skerry_service.logs import log
from skerry_service.sealed.databases.base import Database
from skerry_service.sealed.databases.sqlite import Sqlite
from skerry_service.settings import Settings


def database_for(settings: Settings) -> Database | None:
    """Return the database that the settings name, unconnected, or None."""
    url, patience = settings.database_url, settings.time_limits.store
    if url and url.startswith(("postgres://", "postgresql://")):
        from skerry_service.sealed.databases.postgresql import Postgresql  # only now, after gevent has patched `select`

        return Postgresql(url, patience)
    if url:
        log(
            "setting_ignored",
            detail="DATABASE_URL is ignored, as it starts with neither postgres:// nor postgresql://.",
        )
    return Sqlite(settings.store_file, patience) if settings.store_file else None
