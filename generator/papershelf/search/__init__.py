"""The search index. This is the only package that knows Pagefind.

1. `documents.parts_of` takes the searchable text from the papers, in one part or several.
2. `index.index_part` has Pagefind index one part.
3. `index.index_files` makes the files under pagefind/ from the indexed parts.
"""
