"""Dates, however they are spelt."""

import datetime
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

Order = Literal["day first", "month first"]


class Date(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None
    ambiguous: bool = False
    """Day and month could be either way round, so only the year is given."""


_MONTH_NAMES = (
    "january januar janvier janv enero ene janeiro gennaio januari jänner",
    "february februar février févr fév febrero fevereiro fev febbraio februari",
    "march märz mär mrz mars marzo março maart",
    "april avril avr abril abr aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet juil julio julho luglio",
    "august août agosto ago augustus",
    "september sept septembre septiembre setembro settembre",
    "october oktober okt octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember dez décembre déc diciembre dic dezembro dicembre",
)
_MONTHS = {
    name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in (names[:3], *names.split())
}
_YEARS = range(1000, 2200)
_LONGEST = 200
_TIME = re.compile(r"T?(?<!\d)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?(?: ?(?:Z|[+-]\d\d:?\d\d))?")
_WHOLE_NUMBER = re.compile(r"(-?[0-9]+)(?:[.,]0+)?|([12])[,. '’\xa0\u202f]([0-9]{3})(?:[.,]0+)?")
_COUNT_WITH_FRACTION = re.compile(r"([0-9]{5}|[0-9]{9,13})[.,][0-9]+")
_FIVE_DIGITS = re.compile(r"[0-9]{5}(?:[.,]0+)?")
_NUMBER = re.compile(r"\d+")
_WORD = re.compile(r"[^\W\d_]+")
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?!\d)")
_UNDATED = re.compile(
    r"n\.? ?d\.?|no date|undated|in press|in print|forthcoming|to appear|submitted|accepted|under review"
    r"|in prep\w*\.?|preprint|unpublished|unknown|tb[ad]|0+|true|false|yes|no|spr|sum|fal|win",
    re.IGNORECASE,
)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)


def date_text(value: object) -> object:
    """A CSL or Crossref date, or a mapping of its parts, as text. Anything else stays as it is."""
    if isinstance(value, dict):
        named = [value.get(part) for part in ("year", "month", "day")]
        value = value.get("date-parts") or value.get("raw") or value.get("literal") or named
    if not isinstance(value, list) or not value:
        return value
    if isinstance(value[0], list | dict):
        return date_text(value[0])
    return "-".join(part.removesuffix(".0") for part in value[:3] if isinstance(part, str))


def parse_date(text: str, order: Order | None = None) -> Date:
    """As much of a date as `text` gives. `order` settles dates such as 01/02/2024."""
    if len(text) == 4 and text.isascii() and text.isdigit():
        return _checked(int(text))
    text = _TIME.sub(" ", text[:_LONGEST]).strip(" '")
    if whole := _WHOLE_NUMBER.fullmatch(text):
        return _from_number(int(whole[1] or whole[2] + whole[3]))
    if count := _COUNT_WITH_FRACTION.fullmatch(text):
        return _from_number(int(count[1]))
    digits = _NUMBER.findall(text)
    if month := _named_month(text):
        return _with_named_month(digits, month)
    if digits and len(digits[0]) == 4:
        following = [int(number) for number in digits[1:3]]
        return _checked(int(digits[0]), *([] if re.search(r"\d\W?[QW]\d", text) else following))
    if found := _YEAR_LAST.search(text):
        return _year_last(found, "day first" if found[2] == "." and not order else order)
    if digits and len(digits[0]) == 8:
        return _from_number(int(digits[0]))
    year = next((int(number) for number in digits if len(number) == 4), None)
    return _checked(year, int(digits[0]) if len(digits) == 2 and text[0].isdigit() else None)


def is_mistyped_year(text: str, *, may_count_days: bool) -> bool:
    """Whether this is a year with a digit too many, which `parse_date` would take for a spreadsheet's date.

    The counts of days since 1982 start with 3 or more, and years do not.
    """
    found = _FIVE_DIGITS.fullmatch(text.strip(" '"))
    return found is not None and not (may_count_days and found[0] >= "3")


def parse_month(text: str) -> int | None:
    text = text[:_LONGEST]
    number = _NUMBER.match(text)
    return _named_month(text) or (int(number[0]) if number and 1 <= int(number[0]) <= 12 else None)


def with_month_and_day(year: int | None, month: str, day: str) -> Date:
    """A date from columns of their own."""
    return _checked(year, parse_month(month), int(day) if day.isdecimal() and len(day) <= 2 else None)


def order_of(texts: Iterable[str]) -> Order | None:
    """The order that a column's dates prove, if they agree."""
    orders: set[Order] = set()
    for text in texts:
        if found := _YEAR_LAST.match(text):
            if int(found[1]) > 12:
                orders.add("day first")
            elif int(found[3]) > 12:
                orders.add("month first")
    return orders.pop() if len(orders) == 1 else None


def means_undated(text: str) -> bool:
    """Whether the text says that there is no date yet, as "in press" does."""
    return _UNDATED.fullmatch(text.strip("[]()")) is not None


def _named_month(text: str) -> int | None:
    return next((_MONTHS[word] for word in _WORD.findall(text.lower()) if word in _MONTHS), None)


def _with_named_month(digits: list[str], month: int) -> Date:
    days = [int(number) for number in digits if len(number) <= 2]
    year = next((int(number) for number in digits if len(number) == 4), None)
    if year is None and len(days) == 2:
        year = _full_year(days.pop())
    if year is None:
        return Date(None, month, days[0] if days and 1 <= days[0] <= 31 else None)
    return _checked(year, month, days[0] if days else None)


def _year_last(found: re.Match[str], order: Order | None) -> Date:
    first, second = int(found[1]), int(found[3])
    year = int(found[4]) if len(found[4]) == 4 else _full_year(int(found[4]))
    if first > 12 or first == second or (order == "day first" and second <= 12):
        return _checked(year, second, first)
    if second > 12 or order == "month first":
        return _checked(year, first, second)
    return Date(year, ambiguous=True) if year in _YEARS else Date()


def _full_year(two_digits: int) -> int:
    return two_digits + (2000 if two_digits < 50 else 1900)


def _from_number(number: int) -> Date:
    """A year, 202403, 20240309, a spreadsheet's day count, or Unix time in seconds or milliseconds."""
    if 10_000 <= number < 80_000:
        day = _SPREADSHEET_EPOCH + datetime.timedelta(days=number)
    elif 10**8 <= number < 5 * 10**12:
        day = _UNIX_EPOCH + datetime.timedelta(seconds=number // (1000 if number >= 5 * 10**9 else 1))
    elif 10**7 <= number < 10**8:
        return _checked(number // 10_000, number // 100 % 100, number % 100)
    elif 10**5 <= number < 10**6:
        return _checked(number // 100, number % 100)
    else:
        return _checked(number)
    return _checked(day.year, day.month, day.day)


def _checked(year: int | None, month: int | None = None, day: int | None = None) -> Date:
    """As much of the date as is valid."""
    if year is None or year not in _YEARS:
        return Date()
    if month is None or not 1 <= month <= 12:
        return Date(year)
    try:
        return Date(year, month, datetime.date(year, month, day or 0).day)
    except (ValueError, OverflowError):
        return Date(year, month)
