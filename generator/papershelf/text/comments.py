"""Takes out of Markdown the comments that its author meant for no reader."""

import re

_CODE_OR_COMMENT = re.compile(
    r"(?P<code>^ {0,3}(?P<fence>```+|~~~+)[^`\n]*\n.*?(?:^ {0,3}(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{1,500}?(?P=ticks)|\\<)"
    r"|<!--.*?(?:-->|(?P<open>\Z))"
    r"|\{%-? *comment *-?%\}.*?(?:\{%-? *endcomment *-?%\}|\Z)"
    r"|^\[(?://|comment)\]: *(?:#|<>)[^\n]*",
    re.DOTALL | re.MULTILINE,
)


def without_comments(source: str) -> str:
    """HTML's, Jekyll's, and `[//]: # (…)`. One that never ends takes the rest. Code keeps its own."""
    return _CODE_OR_COMMENT.sub(lambda found: found["code"] or "", source)


def with_empty_comments(source: str) -> str:
    """Each is left in a form that Markdown's parser takes for one comment. Lines keep their numbers."""

    def emptied(found: re.Match[str]) -> str:
        starts_line = not source[source.rfind("\n", 0, found.start()) + 1 : found.start()].strip(" \t>-*")
        if found["code"] or found["open"] is not None or (starts_line and found[0].startswith("<")):
            return found[0]
        # A blank line would end a comment that starts within a paragraph.
        return "<!-- " + "\n." * found[0].count("\n") + " -->"

    return _CODE_OR_COMMENT.sub(emptied, source)
