import pytest

from papershelf.analyse.abstract_links import with_abstract_links
from papershelf.model import Link
from papershelf.text import render

REPO = "https://github.com/potter/kilnq"
PAGE = "https://kilnq.example.org/home"


def links(ending, *given):
    return with_abstract_links(
        given, render(f"We propose KilnQ. It wins on benchmarks. {ending}", block=True)
    )


@pytest.mark.parametrize(
    ("words", "url", "kind"),
    [
        ("Code is available at {}.", REPO, "code"),
        ("Our code can be obtained from {}.", REPO, "code"),
        ("Our code is available [here]({}).", REPO, "code"),
        ("We release KilnQ at \\url{{{}}} to help others.", REPO, "code"),
        ("{}", REPO, "code"),
        ("The source code is available at {}.", PAGE, "code"),
        ("代码已开源：{}", REPO, "code"),
        ("Project page: {}", PAGE, "project"),
        ("More results are available at {}.", "https://potter.github.io/kilnq", "project"),
        ("A sample of the data is available here:{}", PAGE, "data"),
        ("Our dataset is released at {}.", REPO, "data"),
        ("It is available at {}.", "https://huggingface.co/datasets/potter/kilns", "data"),
        ("See {} for a demonstration.", "https://youtu.be/abc", "video"),
    ],
)
def test_an_offered_address_gets_its_kind(words, url, kind):
    assert links(words.format(url)) == (Link(kind, url),)


@pytest.mark.parametrize(
    "words",
    [
        f"Our implementation is based on {REPO}.",
        f"We compare with the code released by Lee et al. ({REPO}) and win.",
        f"Recipes were scraped from {PAGE} in 2020.",
        f"Potters meet at {PAGE} every week.",
        "The full version is available at https://arxiv.org/abs/2401.10000.",
    ],
)
def test_a_cited_or_mentioned_address_is_not_the_papers(words):
    assert links(words) == ()


def test_each_of_several_addresses_goes_by_its_own_words():
    data = "https://data.example.org/kilns"
    assert links(f"Code is available at {PAGE} and the data at {data}.") == (
        Link("code", PAGE),
        Link("data", data),
    )


def test_an_address_is_listed_once_however_it_is_written():
    given = Link("code", "http://www.github.com/Potter/KilnQ.git")
    assert links(f"Code is available at {REPO}/.", given) == (given,)
    assert links(f"Code: {REPO}. See {REPO} for more.") == (Link("code", REPO),)


def test_a_vague_link_to_a_code_host_is_code():
    given = (
        Link("link", REPO),
        Link("link", PAGE),
        Link("pdf", f"{REPO}/paper.pdf"),
        Link("link", "files/a.pdf"),
    )
    assert links("", *given) == (Link("code", REPO), *given[1:])
