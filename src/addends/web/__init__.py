"""Routes, sockets, templates, and the scripts and styles that pages share."""

from starlette.requests import HTTPConnection


def client_address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
