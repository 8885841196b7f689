import pytest

from papershelf.read.values.names.lists import parse_people, parse_person, people_of


def shown(people):
    return "; ".join(f"{p.family}|{p.given}|{p.suffix}".rstrip("|") for p in people)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"Mar{\'\i}n, Zo\"{e}", "Marín|Zoë"),
        ("Zoë Marín", "Marín|Zoë"),
        *(
            (text, "Lee|Ann; Chen|Bo")
            for text in (
                "Prof. Dr. Ann Lee, Dr. Bo Chen MD, PhD",
                "Ann Lee, Ph.D., Bo Chen, M.D., F.R.C.S.",
                "Ann Lee a, Bo Chen b,c",
                "Ann Lee^1,2, Bo Chen^2",
                "Ann Lee✉️, Bo Chen♠",
                "Ann Lee et Bo Chen",
                "Ann Lee y Bo Chen",
                "Ann Lee\tBo Chen",
                "Ann Lee   Bo Chen",
                "Ann Lee - Bo Chen",
                "~Ann_Lee1, ~Bo_Chen2",
            )
        ),
        ("Иван Иванов и Пётр Петров", "Иванов|Иван; Петров|Пётр"),
        ("Ana Ruiz, José Ortega y Gasset", "Ruiz|Ana; Ortega y Gasset|José"),
        ("Lee, Ann B., Bo Chen, and Al Ray", "Lee|Ann B.; Chen|Bo; Ray|Al"),
        ("QUAST Ada, LI Wei", "QUAST|Ada; LI|Wei"),
        ("ZEHAO Yu, Ann Lee", "Yu|ZEHAO; Lee|Ann"),
        ("A.Lee,B.Chen", "Lee|A.; Chen|B."),
        ("A. Lee, S. XING, J. BUI", "Lee|A.; XING|S.; BUI|J."),
        ("Ann Lee, on behalf of the Kiln Study Group", "Lee|Ann; Kiln Study Group"),
        *((text, "张伟; 李娜; 王小明") for text in ("张伟，李娜、王小明", "张伟、李娜和王小明")),
        ("欧阳明 赵敏", "欧阳明; 赵敏"),
        ("Quast AB, van Oolen M Jr, Li X; Kiln Group", "Quast|A.B.; van Oolen|M.|Jr; Li|X.; Kiln Group"),
        ("null van der Quast; Tarrow, undefined; Ann Null", "van der Quast; Tarrow; Null|Ann"),
        (r"Fran\c cois D.~Pe\~na", "Peña|François D."),
        (
            "Pieter van der Quast and Van Oolen, Mieke and Tarrow, Jr., Dale",
            "van der Quast|Pieter; Van Oolen|Mieke; Tarrow|Dale|Jr.",
        ),
        ("Quast, Pieter van der", "van der Quast|Pieter"),
        ("Mieke Van Oolen", "Van Oolen|Mieke"),
        ("Di Wang, Van Pham, Bin Yu", "Wang|Di; Pham|Van; Yu|Bin"),
        ("Dale Tarrow Jr., Ann Lee, Bo Chen, III", "Tarrow|Dale|Jr.; Lee|Ann; Chen|Bo|III"),
        ("Tarrow, Dale, Jr.", "Tarrow|Dale|Jr."),
        ("Ann Lee, Bo Chen and Al Ray", "Lee|Ann; Chen|Bo; Ray|Al"),
        ("Ann Lee, Bo Chen, and Al Ray", "Lee|Ann; Chen|Bo; Ray|Al"),
        ("Ann Lee, Bo Chen", "Lee|Ann; Chen|Bo"),
        ("Ann Lee, Mausam, Bo Chen", "Lee|Ann; Mausam; Chen|Bo"),
        ("Hai (Helen) Li (Kiln U), Bo Chen", "Li|Hai (Helen); Chen|Bo"),
        ("Lee, A. B., Chen, B., & Ray, A.", "Lee|A. B.; Chen|B.; Ray|A."),
        ("Lee, Ann, Chen, Bo", "Lee|Ann; Chen|Bo"),
        ("Lee A.B., Dos Santos H.-B.", "Lee|A.B.; Dos Santos|H.-B."),
        ("Lee AB, Chen B, Kiln Study Group, et al.", "Lee|A.B.; Chen|B.; Kiln Study Group"),
        ("Junjie LIU|Zhe XU", "LIU|Junjie; XU|Zhe"),
        ("Jean ROY", "ROY|Jean"),
        ("Weinan E, Ann Lee", "E|Weinan; Lee|Ann"),
        ("Ann Lee (Kiln U; Dept (A), B)*; Bo Chen <bo@x.org>; al@x.org", "Lee|Ann; Chen|Bo"),
        ("{Clay and Glaze, Inc.} and Mausam and others", "Clay and Glaze, Inc.; Mausam"),
        ("Food and Drug Administration", "Food and Drug Administration"),
        ("family=Quast, given=Pieter, prefix=van der", "van der Quast|Pieter"),
        ("王伟、李娜", "王伟; 李娜"),
        ("~Ann_Lee1", "Lee|Ann"),
        ("", ""),
    ],
)
def test_lists_of_names(text, expected):
    assert shown(parse_people(text)) == expected


def test_one_name_is_never_split():
    assert shown([parse_person("García Márquez, Gabriel José")]) == "García Márquez|Gabriel José"
    assert shown([parse_person("Blue Kiln Works,")]) == "Blue Kiln Works"


def test_names_given_in_parts():
    items = [
        {"family": "Quast", "given": "Pieter", "non-dropping-particle": "van der"},
        {"family": "Na", "given": "Nan"},
        {"literal": "Blue Kiln"},
        {"fullname": "Ann Lee", "email": "ann@x.org"},
    ]
    assert shown(people_of(items)) == "van der Quast|Pieter; Na|Nan; Blue Kiln; Lee|Ann"


def test_the_rest_of_a_column_settles_a_lone_comma(read):
    result = read("a.csv", 'title,author\nA,"García Márquez, Gabriel José"\nB,"Lee, Ann; Chen, Bo"\n')
    assert shown(result.records[0].authors) == "García Márquez|Gabriel José"


@pytest.mark.parametrize(
    "text",
    ["@misc{a, title={A}, author={Li, Hai (Helen)}}", "TY  - GEN\nTI  - A\nAU  - Li, Hai (Helen)\nER  - "],
)
def test_a_nickname_in_a_citation_is_no_affiliation(read, text):
    assert shown(read("export", text).record.authors) == "Li|Hai (Helen)"


@pytest.mark.parametrize(
    ("items", "names"),
    [
        (["Ada Quast", "Orla O&amp", "#x27", "Tarrow", "Mo Vane"], ["Ada Quast", "Orla O'Tarrow", "Mo Vane"]),
        (["Chang&amp", "#x27", "an Wei"], ["Chang'an Wei"]),
        (["Ada Quast&amp", "#x27", "Mo Vane"], ["Ada Quast'", "Mo Vane"]),
        (["Dale &amp", "quot", "Kiln&amp", "quot", "Tarrow", "Mo Vane"], ['Dale "Kiln" Tarrow', "Mo Vane"]),
        (["Orla O&amp;#x27;Tarrow"], ["Orla O'Tarrow"]),
    ],
)
def test_a_name_cut_at_a_twice_escaped_entity_is_one_author(items, names):
    assert [person.name for person in people_of(items)] == names
