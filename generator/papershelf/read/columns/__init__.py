"""Which column of a source holds what.

A column is read into a *target*. That is a part of a record such as `title` or `authors`, a field, or a piece
from which one is worked out, such as `first_page`. `table` finds each column's targets by its name, `targets`
says what a set of them amounts to, and `cells` sorts a row's cells by target.
"""
