"""What one cell of a deciding column says about publishing its paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from papershelf.model import Mark, Says
from papershelf.read.values.cleaning import is_no, is_yes, unformatted
from papershelf.read.values.verdicts import REFUSALS, leans_to, meanings, says_only, verdict

Role = Literal[
    "decision",
    "status",
    "included",
    "rejected",
    "withdrawn",
    "excluded",
    "exclusion_reason",
    "remark",
    "private",
    "visible",
    "consent",
    "question",
]
"""How a column is read. In a "remark" only a refusal counts, and a "question" is one that we cannot read."""

NOT_CHOSEN = "not listed under `publish`"
PRIVACY_ROLES = ("private", "visible", "consent", "question")


@dataclass(frozen=True, slots=True)
class DecidingColumn:
    """A column that says whether rows are published, and how its cells are read."""

    name: str
    role: Role
    if_empty: Says = "yes"
    chosen: tuple[str, ...] | None = None
    """The values that the config's `publish` lists for it."""

    def mark(self, values: Sequence[str]) -> Mark:
        """`values` are the texts in the cell, which can be a list."""
        value = "; ".join(values)
        is_final = self.role in PRIVACY_ROLES
        if self.chosen is not None:
            is_chosen = any(is_among(text, self.chosen) for text in (value, *values))
            approval: Says = "yes" if is_final else "accepted"
            if is_chosen:
                says, reason = _read(self.role, value)
                return Mark(self.name, value, approval, reason if says == "no" else "", is_final)
            return Mark(self.name, value, "no", NOT_CHOSEN, is_final)
        if not value:
            reason = "no consent" if self.if_empty == "no" else ""
            return Mark(self.name, value, self.if_empty, reason, is_final)
        says, reason = _read(self.role, value)
        reason = "draft" if self.name == "draft" else reason
        return Mark(self.name, value, says, reason if says == "no" else "", is_final or reason == "private")


def is_among(value: str, chosen: Sequence[str]) -> bool:
    """Whether the config's `publish` lists a value, however a spreadsheet spells it."""
    return _comparable(value) in map(_comparable, chosen)


def _comparable(value: str) -> str:
    """A spreadsheet writes the `1` or the `true` of a config in many ways."""
    text = " ".join(unformatted(value).casefold().split()).removesuffix(".")
    return {"1": "yes", "true": "yes", "0": "no", "false": "no"}.get(text, text)


def _read(role: Role, value: str) -> tuple[Says, str]:
    """What a filled cell says, and what to call it if that is no."""
    match role:
        case "decision" | "status" | "included":
            return _read_verdict(role, value)
        case "rejected" | "withdrawn" | "excluded" | "private":
            said = set(meanings(value))
            if says_only(value, "no") or said == {"no", role} or (role, said) == ("private", {"public"}):
                return "yes", ""
            return "no" if leans_to(value) == "yes" or verdict(value) == role else "unknown", role
        case "visible" | "consent":
            is_agreed = leans_to(value) == "yes" and set(meanings(value)) <= {"yes", "listed", "public"}
            if is_agreed or verdict(value) == "public":
                return "yes", ""
            is_refused = leans_to(value) == "no" or verdict(value) in REFUSALS
            return "no" if is_refused else "unknown", "no consent" if role == "consent" else "not visible"
        case "exclusion_reason":
            if is_no(value) or verdict(value) == "included":
                return "yes", ""
            return "no", "duplicate" if verdict(value) == "duplicate" else "excluded"
        case "remark":
            is_withdrawn = verdict(value) == "withdrawn" and meanings(value)[0] == "withdrawn"
            return ("no", "withdrawn") if is_withdrawn else ("yes", "")
    return "unknown", ""


def _read_verdict(role: Role, value: str) -> tuple[Says, str]:
    said = verdict(value)
    if said in REFUSALS:
        return "no", said
    if said in ("accepted", "included", "format"):
        return "accepted", ""
    if said in ("submitted", "undecided"):
        return "undecided", ""
    if said in ("listed", "public"):
        # A decision that is "Final" or "Done" could be either.
        return "yes" if role == "status" or value.casefold() == "published" else "unknown", ""
    if says_only(value, "no"):
        return "no", "excluded" if role == "included" else "rejected"
    # A cross is a tick to some people, and a rejection to others.
    is_cross = is_yes(value) and value.lower() == "x" and role != "included"
    return "accepted" if says_only(value, "yes") and not is_cross else "unknown", ""
