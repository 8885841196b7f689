"""The files under data/pdfs/.

`manifest.js` lists the PDFs and the pieces of the index. A term's piece follows from the term, and says which
PDFs have it. The browser then loads the text of those that it shows, to find the page and the sentence.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from papershelf.search.pdfs.text import PdfText
from papershelf.site.packing import file_of, hash_of, hashed_file, packed_json
from papershelf.support.file import File

# About 20 KB once packed.
_ENTRIES_A_PIECE = 6000


def pdf_index(papers_of: Mapping[str, Sequence[str]], texts: Sequence[PdfText]) -> Iterator[File]:
    """`papers_of` has each PDF's route and the ids of the papers that link to it, in the order of `texts`."""
    count = 1 + sum(len(text.terms) for text in texts) // _ENTRIES_A_PIECE
    holders: dict[str, list[int]] = defaultdict(list)
    for number, text in enumerate(texts):
        for term, times in text.terms.items():
            holders[term] += (number, times)
    pieces: list[dict[str, list[int]]] = [{} for _ in range(count)]
    for term in sorted(holders):
        pieces[file_of(term, count)][term] = holders[term]

    piece_files = [hashed_file("pdfs/terms", piece, piece.copy) for piece in pieces]
    text_files = [hashed_file("pdfs/text", text.pages, text.pages.copy) for text in texts]
    # Two copies of one PDF share their file.
    yield from {file.route: file for file in (*piece_files, *text_files)}.values()
    # `Manifest` in scripts/pdfs/search.js describes this.
    manifest = {
        "pieces": [hash_of(file) for file in piece_files],
        "pdfs": [
            {"route": route, "papers": ids, "text": hash_of(file)}
            for (route, ids), file in zip(papers_of.items(), text_files, strict=True)
        ],
    }
    yield File.of("data/pdfs/manifest.js", packed_json(manifest))
