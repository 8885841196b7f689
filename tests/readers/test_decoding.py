import bz2
import gzip
import lzma
import random

import pytest

from papershelf.decoding import decode
from papershelf.diagnostics import InputError, Report


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp1252", "Zoë’s “naïve” façade – 5 × 3 µm, São Paulo, Müller"),
        ("cp1252", "It’s here"),
        ("cp1252", "Informações à venda, señor Ødegård"),
        ("gbk", "ICML 2026 论文列表\n\nWe fire clay."),
        ("gbk", "ICML 2026 论文列表\n\nIt’s a kiln—a “hot” one, 2× faster."),
        ("gbk", "我们研究了强化学习的样本效率。"),
        ("big5", "我們研究了強化學習的樣本效率。"),
        ("shift_jis", "強化学習のサンプル効率について研究する。"),
        ("euc_jp", "強化学習のサンプル効率について研究する。"),
        ("euc_kr", "우리는 강화 학습의 효율을 연구한다."),
        ("cp1251", "Мы исследуем обучение с подкреплением и его свойства."),
        ("koi8_r", "Мы исследуем обучение с подкреплением и его свойства."),
        ("cp1255", "אנו חוקרים למידת חיזוק ותכונותיה"),
        ("cp1253", "Μελετάμε την ενισχυτική μάθηση και τις ιδιότητές της."),
        ("cp1250", "Łukasz Wałęsa i Michał Dąbrowski, Kraków"),
        ("mac_roman", "Zoë’s “naïve” café – it’s Müller’s"),
        ("utf-16-le", "论文列表\n我们研究了强化学习。\n"),
    ],
)
def test_common_encodings_are_read_right(codec, text):
    assert decode(text.encode(codec), "a.txt", Report()) == text


def test_a_guess_is_named():
    report = Report()
    decode("x\n我们研究了强化学习。".encode("gbk"), "a.txt", report)
    assert str(report.messages[0]).startswith("a.txt:2: is not UTF-8, and is read as Chinese (GBK)")


def test_a_windows_line_pasted_into_utf8():
    report = Report()
    assert decode("Zoë’s\n".encode() + "café x".encode("cp1252"), "a.txt", report) == "Zoë’s\ncafé x"
    assert str(report.messages[0]).startswith("a.txt:2: mixes UTF-8")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (random.Random(1).randbytes(4000), "binary"),
        (b"\xff\xfe" + random.Random(2).randbytes(4001), "UTF-16"),
        (bytes(500), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "binary"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 text}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        (b"text \x81\x8d\x8f\x90\x9d\xff more", "encoding cannot be told"),
        ("论文".encode()[:-1], "middle of a character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=rf"^a\.txt.*{cause}"):
        decode(data, "a.txt", Report())


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("xz", lzma), ("bz2", bz2)])
def test_compressed_files(read, suffix, module):
    packed = module.compress(b'{"title": "Kilns"}\n')
    assert read(f"a.jsonl.{suffix}", packed).titles == ["Kilns"]
    assert "cannot be unpacked" in read(f"a.jsonl.{suffix}", packed[:-9]).error


def test_damage_from_other_programs_is_undone(read):
    line = (
        r'{"title": "JosÃ©â€™s \u001b[32mkiln\u001b[0m\u0000\ud800", "abstract": "A $\beta$ of\u00a0\u00a0x"}'
    )
    record = read("a.jsonl", line).record
    assert (record.title, record.abstract) == ("José’s kiln", r"A $\beta$ of" + record.abstract[12:])
    assert read("a.jsonl", '{"title": "SÃO PAULO, “PÅ” and âme"}').titles == ["SÃO PAULO, “PÅ” and âme"]
