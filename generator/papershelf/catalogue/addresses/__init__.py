"""Each paper's id, and the memory by which addresses outlast edits.

`ids` makes ids from records. `previous` fetches the last site's `memory`, or its papers.json for `inferring`
one. `recognition` finds its records among today's, and `tracking` gives each paper its former ids.
`remembering` makes the next memory.
"""
