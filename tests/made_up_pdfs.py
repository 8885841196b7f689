"""Small PDFs with real text."""


def pdf_of(pages):
    """Each page is a list of lines."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for lines in pages:
        content = "".join(
            f"BT /F 9 Tf 40 {760 - 11 * at} Td ({text}) Tj ET\n" for at, text in enumerate(lines)
        )
        parts = f"/Contents {len(objects) + 2} 0 R/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]{parts}>>")
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects[1] = f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()


def with_password(pdf):
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>/ID[(a)(a)]" % (b"o" * 32, b"u" * 32)
    return pdf.replace(b"<</Root 1 0 R", b"<</Root 1 0 R" + lock)
