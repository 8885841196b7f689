"""Answers "which paper is this?" for duplicates, metadata, the gate, the curator and the address memory.

`matcher.Matcher` is the way in. It looks records up in an `index`, compares their `traits`, and weighs what
they share as `evidence`. `versions` tells separate publications of one work apart. `rewrites` finds an
abstract that was written afresh, and `fingerprints` a record of which only checksums are left.
"""
