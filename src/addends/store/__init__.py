"""The database: its schema, migrations, queries and backups."""
