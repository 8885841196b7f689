"""Refuses markup that no reader knows.

Typed text is the format of last resort, and all of it is published. Markup read that way would become junk
papers that hold the file's comments and private notes.
"""

import re
from typing import NoReturn

from papershelf.reader import Reader, SourceFile, quoted

# Each language's suffixes, and how a line starts that only that language has.
_LANGUAGES = {
    "RDF in Turtle": (".ttl .n3 .nt .nq", r"@prefix |PREFIX \w*: <|<\S+> <\S+> "),
    "wiki markup": (".wiki .mediawiki", r"[*#]* ?(?:<ref[^>]*>)?\{\{ ?[Cc]it(?:e|ation)\b"),
    "LaTeX": (".bbl .ltx", r"\\(?:bibitem|(?:sub)*section|begin\{(?:thebibliography|document)|entry\{)"),
    "Org mode": (".org", r"#\+[A-Za-z_]+:|:PROPERTIES:"),
    "reStructuredText": (".rst", r"\.\. [\w-]+::"),
    "AsciiDoc": (".adoc .asciidoc", r"\[bibliography\]"),
    "Typst": (".typ", r"#(?:import|let|set|show)[ :]"),
    "TOML": (".toml", r"\[\[?[\w.-]+\]\]?\n[\w-]+ ?="),
    "damaged JSON": ("", r'.{0,9}\{\s*"[\w -]+" ?: ?"[^"]*" ?,\s*"[\w -]+" ?:'),
    "SQL": (".sql", r"INSERT INTO |CREATE TABLE "),
    "a calendar or an address card": (".ics .vcf", r"BEGIN:V[A-Z]+$"),
    "an e-mail or a web archive": (".eml .mbox .mht .mhtml", r"MIME-Version: "),
    "program code": (".js .ts .py .php .r", r"(?:export |var |let |const )+[\w$]+ ?= ?[\[{]"),
    # An abstract may open a line with an inline tag, with a publisher's, or with one that it never closes.
    "HTML or XML": (
        ".html .htm .xhtml",
        r"<!--|<(?!(?:[bipu]|em|strong|su[bp])>|jats:|mml:|math\b)[A-Za-z][\w:.-]*"
        r"(?: [\w:-]+=|>(?:[ \t]*(?:$|<)|[^<]*+</))",
    ),
}
_STARTS = {name: re.compile(rf"(?m)^[ \t]*(?:{start})") for name, (_, start) in _LANGUAGES.items()}
# What structured text has in any language, and prose has not: a lone bracket, or a value given to a name.
_SYNTAX = re.compile(r"""(?m)^[ \t]*(?:[\]\[{}()]+[,;]?[ \t]*$|["']?[\w.-]+["']? ?=>? ?["'\[{])""")
_FEWEST_SYNTAX_LINES = 3


def _markup(file: SourceFile) -> tuple[str, int | None] | None:
    """The language's name, and where in the text it shows."""
    for name, (suffixes, _) in _LANGUAGES.items():
        if found := _STARTS[name].search(file.text):
            return name, found.start()
        if file.suffix in suffixes.split():
            return name, None
    syntax = list(_SYNTAX.finditer(file.head))
    if len(syntax) >= max(_FEWEST_SYNTAX_LINES, file.head.count("\n") / 10):
        return "structured data", len(file.text) - len(file.text.lstrip()) + syntax[0].start()
    return None


def _refuse(file: SourceFile) -> NoReturn:
    name, start = _markup(file) or ("markup", None)
    problem = f"{name}, which papershelf does not read; export the references as BibTeX, RIS or CSV"
    if start is None:
        raise file.error(None, f"by its name this is {problem}, or name the file .txt if it is typed text")
    shown = quoted(file.text[start : start + 200].partition("\n")[0].strip())
    line = file.text.count("\n", 0, start) + 1
    raise file.error(line, f"{shown} is {problem}, or remove this markup if the rest is typed text")


UNKNOWN_MARKUP = Reader("unknown markup", (), _refuse, lambda file: _markup(file) is not None)
