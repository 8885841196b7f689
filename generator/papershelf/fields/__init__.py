"""Fields: each fact about a paper is declared once, and everything else follows the declaration."""

from papershelf.fields.built_in import BUILT_IN, ITEM_TYPES
from papershelf.fields.field import Field, FieldType, Value
from papershelf.fields.roles import ROLES

__all__ = ["BUILT_IN", "ITEM_TYPES", "ROLES", "Field", "FieldType", "Value"]
