import bz2
import gzip
import lzma
import random

import pytest

from papershelf.support.diagnostics import Report
from papershelf.support.textfile import decode


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("utf-8", "BM25 ranks kilns."),
        ("utf-8", "MZ twins fire clay at 900 °C."),
        ("utf-8", "Let a ~{ab~} +AGE- b."),
        ("utf-16-le", "论文列表\n我们研究了强化学习。\n"),
        ("utf-32", "Zoë fires clay."),
        ("cp1252", "Zoë’s “naïve” façade – 5 × 3 µm, São Paulo, Müller"),
        ("cp1252", "It’s here"),
        ("gbk", "ICML 2026 论文列表\n\nWe fire clay."),
        ("gbk", "我们研究了强化学习的样本效率。"),
        ("big5", "我們研究了強化學習的樣本效率。"),
        ("shift_jis", "強化学習のサンプル効率について研究する。"),
        ("euc_jp", "強化学習のサンプル効率について研究する。"),
        ("euc_kr", "우리는 강화 학습의 효율을 연구한다."),
        ("cp1251", "Мы исследуем обучение с подкреплением и его свойства."),
        ("koi8_r", "Мы исследуем обучение с подкреплением и его свойства."),
        ("cp1255", "אנו חוקרים למידת חיזוק ותכונותיה"),
        ("cp1253", "Μελετάμε την ενισχυτική μάθηση και τις ιδιότητές της."),
        ("cp1250", "Jiří Dvořák zkoumá, proč se hlína při vypalování mění."),
    ],
)
def test_common_encodings_are_read_right(codec, text):
    assert decode(text.encode(codec), "a.txt", Report()) == text


def test_a_guess_is_named_with_a_sample(read):
    warning = read("a.txt", "x\n我们研究了强化学习。".encode("gbk")).warning
    assert warning.startswith('a.txt:2: is not UTF-8, and is read as GB18030, which gives "x 我们研究')


def test_what_excel_saves_in_the_west_passes_strict(read):
    result = read("a.csv", "title,authors\nZoë’s “hot” kilns à São Paulo,José García\n".encode("cp1252"))
    assert result.record.authors[0].name == "José García"
    assert [message.severity for message in result.report.messages] == ["note"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (random.Random(1).randbytes(4000), "binary"),
        (bytes(500), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "binary"),
        (b"\x1b[1;32mKilns\x1b[0m\n" * 9, "colour codes"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 text}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        ("论文".encode()[:-1], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_with_its_cause(read, data, cause):
    error = read("a.txt", data).error
    assert error.startswith("a.txt") and cause in error


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("xz", lzma), ("bz2", bz2)])
def test_compressed_files(read, suffix, module):
    packed = module.compress(b'{"title": "Kilns"}\n')
    assert read(f"a.jsonl.{suffix}", packed).titles == ["Kilns"]
    assert read(f"a.jsonl.{suffix}", module.decompress(packed)).titles == ["Kilns"]
    assert "cannot be unpacked" in read(f"a.jsonl.{suffix}", packed[:-9]).error


def test_damage_from_other_programs_is_undone(read):
    line = r'{"title": "JosÃ©â€™s \u001b[32mkiln\u001b[0m\u0000\ud800", "abstract": "A $\beta$ of x"}'
    record = read("a.jsonl", line).record
    assert (record.title, record.abstract) == ("José’s kiln", r"A $\beta$ of x")
    assert read("a.jsonl", '{"title": "SÃO PAULO, “PÅ” and âme"}').titles == ["SÃO PAULO, “PÅ” and âme"]


def test_a_colour_code_does_not_hide_a_tag(read):
    text = "TY  - JOUR\n\x1b[31mTI  - Kilns\x1b[0m\nAB  - " + "Glazes crack. " * 99 + "\nER  - \n"
    assert read("a.ris", text).titles == ["Kilns"]
