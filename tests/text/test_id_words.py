import pytest

from papershelf.text.id_words import words


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (["joint"], [r"\textbf{J}oint", "**J**oint", r"$\underline{J}$oint", "<b>J</b>oint", "ＪＯＩＮＴ"]),
        (["marin"], [r"Mar{\'\i}n", r"Mar\'{i}n", "Marín", "Mari\u0301n", "Mar&iacute;n"]),
        (["lukas", "strasse"], [r"{\L}uk\'a\v{s} Stra\ss e", "Łukáš Straße"]),
        (["orla", "s", "min", "max"], ["Orla's ``min--max''", "Orla’s\r\n  “min–max”", "Orla's~min-max"]),
        (["h2o"], ["H<sub>2</sub>O", "H$_2$O", "H₂O"]),
        (["α", "log", "n"], [r"$\alpha \log n$", "α log n"]),
        (["a", "b"], [r"{\em a} \textcolor{red}{b}", "_a_ b"]),
        (["强", "化", "rl"], ["强化RL", "强 化，rl"]),
        (["हिन्दी", "한국어"], ["हिन्दी 한국어"]),
    ],
)
def test_spellings_of_the_same_words_fold_alike(expected, spellings):
    assert [words(spelling) for spelling in spellings] == [expected] * len(spellings)
