"""`add`, `fill` and `sync`, which look papers up on the web and keep the answers in files.

`hosts` says how each service is asked, `services` finds papers by their identifiers, and `following` lists
those of a library, a person or a query. `results` writes the files.
"""
