"""The SQLite storage format: schema, migrations, encoding, integrity checks and backups."""
