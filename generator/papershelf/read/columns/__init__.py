"""Which column of a source holds what: the table of names, a form's questions, and a row's cells."""
