"""Says which papers may be published.

`judging` weighs all that is said of each paper, `refusals` finds the left-out rows that are about it, and
`questions` asks the user about values that say neither yes nor no.
"""
