"""What the last build said, so that a build with nothing to do can say it again."""

from collections.abc import Sequence
from dataclasses import asdict

from papershelf.cache.store import Store
from papershelf.diagnostics import Location, Message
from papershelf.summary import Summary


def save(store: Store, key: str, summary: Summary, messages: Sequence[Message]) -> None:
    rows = [(m.severity, m.location.file, m.location.line, m.text) for m in messages]
    store.save("outcome", key, {"summary": asdict(summary), "messages": rows})


def load(store: Store, key: str) -> tuple[Summary, list[Message]] | None:
    if (saved := store.load("outcome", key)) is None:
        return None
    messages = [
        Message(severity, Location(file, line), text) for severity, file, line, text in saved["messages"]
    ]
    return Summary(**saved["summary"] | {"changed": False}), messages
