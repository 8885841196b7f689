"""RichText, the type that every title, abstract and note becomes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RichText:
    """One piece of text in the three forms we write it in. A template prints it as its HTML."""

    html: str = ""
    """Safe to put in a page as it is."""
    text: str = ""
    """Markup resolved, formulas in readable Unicode."""
    tex: str = ""
    """Safe between the braces of a BibTeX field."""
    urls: tuple[str, ...] = ()
    """The web links in it, in order."""
    problems: tuple[str, ...] = ()
    """What could not be rendered as meant, each as "what is wrong; what to do"."""

    def __bool__(self) -> bool:
        return bool(self.html)

    def __html__(self) -> str:
        return self.html

    def __str__(self) -> str:
        return self.text
