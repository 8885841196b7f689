import pytest

from analyse.made_up_papers import LEARNING, built_in, paper, papers_on, tag_names
from papershelf.analyse.tag_keys import name_key
from papershelf.analyse.topics.vocabulary import load_vocabulary
from papershelf.support.diagnostics import Report


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text):
        file, report = tmp_path / "vocabulary.yaml", Report()
        file.write_text(text, "utf-8")
        return load_vocabulary(file, report), [str(message) for message in report.messages]

    return load


def test_the_built_in_vocabulary_is_faultless_and_small_enough_to_browse():
    report = Report()
    topics = load_vocabulary(None, report).topics
    assert report.messages == []
    assert all(topic.description for topic in topics)
    assert 80 <= len(topics) <= 130
    assert len({topic.tag.route for topic in topics}) == len(topics)


def test_no_built_in_alias_stands_for_two_topics():
    owners = {}
    for topic in built_in().topics:
        for name in (topic.tag.name, *topic.aliases):
            assert owners.setdefault(name_key(name), topic.tag.name) == topic.tag.name, name


def test_a_file_extends_the_built_in_topics_and_its_own_apply_to_any_paper(load):
    vocabulary, messages = load("areas:\n  Ceramics:\n    Glazes:\n      strong: [celadon, tenmoku]\n")
    tags = tag_names([paper("pot", "Celadon crazes as it cools."), *papers_on(LEARNING, 1)], vocabulary)
    assert messages == []
    assert tags[0] == ["Glazes"]
    assert tags[1][0] == "Federated learning"


def test_a_topic_named_again_gains_cues_and_keeps_its_own(load):
    vocabulary, _ = load("areas:\n  Ours:\n    Federated learning:\n      strong: potluck training\n")
    papers = [
        paper("a", "Potluck training of neural networks by gradient descent."),
        papers_on(LEARNING, 1)[0],
    ]
    assert [tags[0] for tags in tag_names(papers, vocabulary)] == ["Federated learning"] * 2


def test_topics_can_be_removed_or_all_replaced(load):
    removed, messages = load("remove: [robotics, Reinforcement learning]")
    assert messages == []
    assert len(removed.topics) == len(built_in().topics) - 2
    assert "Robotics" not in tag_names(papers_on(LEARNING, 1), removed)[3]
    replaced, _ = load("replace: true\nareas:\n  Ceramics: [Kilns, Glazes]\n")
    assert [topic.tag.name for topic in replaced.topics] == ["Kilns", "Glazes"]


def test_an_empty_vocabulary_leaves_only_discovered_phrases(load):
    vocabulary, _ = load("replace: true")
    assert "Federated learning" in tag_names(papers_on(LEARNING, 4), vocabulary)[0]


@pytest.mark.parametrize(
    ("settings", "abstract", "tagged"),
    [
        ("strong: colour centre", "Colour-centres form.", True),
        ("strong: vapourisation", "Vaporization occurs.", True),
        ("strong: vitrif*", "It vitrified.", True),
        ("strong: ash", "A flash of washing.", False),
        ("strong: wood ash", "We burn wood. Ash remains.", False),
        ("strong: 青瓷", "宋代青瓷的烧制。", True),
        ("strong: slip, except: [slip fault]", "A slip fault moved.", False),
        ("strong: slip, except: [slip fault]", "A slip fault moved the slip.", True),
        ("weak: pot", "A pot.", False),
        ("strong: pot, needs: Kilns", "A pot.", False),
        ("strong: pot, needs: Kilns", "A pot in a kiln.", True),
        ("strong: pot, unless: Kilns", "A pot in a kiln.", False),
        ("claims: pot", "A pot.", False),
    ],
)
def test_how_cues_match(load, settings, abstract, tagged):
    vocabulary, messages = load(f"replace: true\nareas:\n  A:\n    Kilns:\n    Glazes: {{{settings}}}\n")
    assert messages == []
    assert ("Glazes" in tag_names([paper("a", abstract, contribution="")], vocabulary)[0]) == tagged


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("areas:\n  A:\n    B:\n      strnog: x", 4, 'did you mean "strong"?'),
        ("area: {}", 1, 'did you mean "areas"?'),
        ("- a list", 1, "expected keys"),
        ("areas: [a, b]", 1, "expected areas"),
        ("areas:\n  A:\n    Kilns:\n  B:\n    kiln:", 5, "already defined on line 3"),
        ("areas:\n  A:\n    B:\n      needs: Robotic arms", 4, 'did you mean "Robotics"?'),
        ("areas:\n  A:\n    B:\n      strong:\n        - x: y", 5, "expected a phrase"),
        ("areas:\n  A:\n    B:\n      strong: a*", 4, "too many words"),
        ("areas:\n  A:\n    B:\n      weak: '?'", 4, "no word"),
        ("areas:\n  A:\n    B:\n      weight: nan", 4, "from 0 to 5"),
        ("\nreplace: maybe", 2, "true or false"),
        ("topics:\n  B:\n    description: [a]", 3, "a line of text"),
        ("areas:\n  A: [", 3, "not valid YAML"),
    ],
)
def test_a_fault_is_reported_with_its_line(load, text, line, words):
    (message,) = load(text)[1]
    assert message.startswith(f"vocabulary.yaml:{line}: ")
    assert words in message
