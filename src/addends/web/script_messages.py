"""The messages that scripts use, as one script for each language, which a browser keeps."""

import hashlib
import json
from functools import cache
from typing import NamedTuple

from addends.language import Language


class MessagesScript(NamedTuple):
    url: str
    """Changes when the messages do."""
    source: bytes


@cache
def messages_script(language: Language) -> MessagesScript:
    catalogue = json.dumps(language.for_files(".js"), sort_keys=True, separators=(",", ":"))
    source = f"window.catalogue = {catalogue};".encode()
    edition = hashlib.sha256(source).hexdigest()[:10]
    return MessagesScript(f"/static/messages/{language.key}.js?{edition}", source)
