"""Alembic's entry point. The caller supplies a connection that is inside a transaction."""

from alembic import context

from addends.store.schema.whole import whole_schema

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=whole_schema(),
    render_as_batch=True,
)
context.run_migrations()
