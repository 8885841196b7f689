from papershelf import Field, File, Plugin, Reader, Row


def read(source):
    for number, line in enumerate(source.text.splitlines(), 1):
        if line.count("::") == 2:
            yield Row(number, dict(zip(["title", "authors", "abstract"], line.split("::"), strict=True)))
        elif line.strip():
            source.warn(number, "expected title::authors::abstract, so this line is left out")


def words(paper):
    return len(paper.abstract.text.split()) or None


def files(catalogue):
    yield File.of("titles.txt", "".join(f"{paper.id} {paper.title.text}\n" for paper in catalogue.papers))
    names = " ".join(field.name for field in catalogue.fields if field.name in ("kiln", "method"))
    yield File("fields.txt", names, names.encode)


plugin = Plugin(
    readers=[Reader("Colon list", suffixes=(".colons",), read=read)],
    fields=[
        Field("kiln", columns=("oven", "kiln"), card=True, filter=True, pages=True, wording=str.upper),
        Field("words", type="number", sort=True, derive=words),
    ],
    files=files,
)
