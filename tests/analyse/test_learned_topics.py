"""The topics and areas that a collection of another field teaches itself, and the curator's changes."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from analyse.made_up_papers import LEARNING, arranged, paper, papers_on, placed, tag_names
from papershelf.analyse.topics.vocabulary import load_vocabulary
from papershelf.support.diagnostics import Report
from support import build_site, command, papers_of

FIELDS = {
    "glaucoma": ("timolol", "trabeculectomy", "retina cornea pupil tonometry eyelid vision iris"),
    "asthma": ("budesonide", "spirometry", "airway wheeze inhaler sputum pollen cough lung"),
    "gout": ("allopurinol", "colchicine", "urate joint tophus kidney crystal toe flare"),
    "psoriasis": ("calcipotriol", "phototherapy", "skin plaque scalp itch nail lesion cream"),
    "migraine": ("sumatriptan", "topiramate", "aura headache nausea vertigo temple throbbing trigger"),
    "posttraumatic stress disorder": (
        "prazosin",
        "debriefing",
        "veteran nightmare combat fear memory assault",
    ),
}
LONG = "posttraumatic stress disorder"


def trials(each=24):
    """A paper's id starts with its disease. Those on stress name it in each of three ways."""
    chance, made = random.Random(3), []
    for disease, (*cures, others) in FIELDS.items():
        for number in range(each):
            cure, name, first = cures[number % 2], disease, disease
            if disease == LONG:
                name = ("PTSD", "post-traumatic stress disorders", LONG)[number % 3]
                first = f"{LONG} (PTSD)" if name == "PTSD" else name
            signs = ", ".join(chance.sample(others.split(), 4))
            abstract = (
                f"We gave {cure} to adults with {first}, at {10 + number} mg/day. In this study, "
                f"the outcomes were {signs}. Against placebo, {cure} was of use in {name}. More is needed."
            )
            made.append(paper(f"{disease}/{number}", abstract, f"A trial of {cure} for {name}"))
    return made


def sizes(papers, vocabulary=None):
    return Counter(name for own in tag_names(papers, vocabulary) for name in own)


@pytest.fixture
def vocabulary(tmp_path):
    def load(text):
        (tmp_path / "v.yaml").write_text(text, "utf-8")
        return load_vocabulary(tmp_path / "v.yaml", Report())

    return load


def test_the_topics_are_the_subjects_once_each_and_no_unit_or_turn_of_phrase():
    cures = {cure.capitalize(): 12 for *own, _ in FIELDS.values() for cure in own}
    found = sizes(trials())
    (stress,) = [name for name in found if "stress" in name and " and " not in name]
    diseases = {name.capitalize(): 24 for name in FIELDS if name != LONG} | {stress: 24}
    assert {name: size for name, size in found.items() if " and " not in name} == cures | diseases


def test_every_paper_has_an_area_and_narrow_topics_lie_in_theirs():
    found = placed(trials())
    assert 5 <= len({each.area for each in found.values()} - {""}) <= 12
    assert all(each.area for each in found.values())
    timolol = found["glaucoma/0"]
    assert "glaucoma" in timolol.area.lower()
    assert {tag.area for tag in timolol.tags} == {timolol.area}


def test_a_paper_whose_title_names_a_tag_has_it():
    others = "Timolol, budesonide, allopurinol, sumatriptan, calcipotriol and prazosin in PTSD"
    tags = tag_names([paper("review", "The prices of drugs vary.", others), *trials()])[0]
    assert {"Timolol", "Budesonide", "Allopurinol", "Sumatriptan", "Calcipotriol", "Prazosin"} <= set(tags)
    assert any("stress" in name for name in tags)


def test_keywords_fold_into_the_same_concept_as_phrases():
    spellings = ["PTSD", "Stress Disorders, Post-Traumatic", "POSTTRAUMATIC STRESS DISORDER", "ptsd"]
    papers = [
        replace(each, keywords=(spellings[number % 4],)) if each.id.startswith(LONG) else each
        for number, each in enumerate(trials())
    ]
    found = [
        size for name, size in sizes(papers).items() if re.search("(?i)^(?!.* and ).*(stress|ptsd)", name)
    ]
    assert found == [24]


def test_a_comma_is_no_inversion_unless_the_papers_show_it():
    assert tag_names([paper("a", keywords=("Science, technology and society",))]) == [
        ["Science, technology and society"]
    ]


def test_french_papers_get_no_turn_of_phrase_and_keep_their_links():
    subjects = ["âge du fer", "oxydation", "silex"] * 4
    form = "Cet article porte sur l'étude {}. Nous avons vu la question : {each}. Dans cet article : {each}."
    papers = [paper(f"p{n}", form.format(n, each=each), f"Sur : {each}") for n, each in enumerate(subjects)]
    assert sizes(papers) == {"Âge du fer": 4, "Oxydation": 4, "Silex": 4}


def test_the_built_in_topics_stay_out_of_another_field():
    stray = papers_on(LEARNING, 1)[3]
    assert "Robotics" in tag_names([stray])[0]
    assert "Robotics" not in tag_names([stray, *trials()])[0]


def test_a_small_catalogue_has_no_everyday_word_as_a_topic_and_no_area():
    titles = [f"{word} of {thing}" for word in ("Surfaces", "Flows", "Vehicles") for thing in "abcdefgh"]
    found = placed([paper(f"p{n}", title=title) for n, title in enumerate(titles)])
    assert not any(each.tags or each.area for each in found.values())


def test_any_tag_can_be_removed_renamed_merged_and_moved(vocabulary):
    edited = vocabulary(
        "remove: [Spirometry, PTSD]\n"
        "areas:\n  Drugs:\n    Triptans: {formerly: Sumatriptan}\n    Timolol:\n"
        "    Gout drugs: {formerly: [Allopurinol, Colchicine]}\n"
    )
    before, after = sizes(trials()), sizes(trials(), edited)
    gone = {name for name in before.keys() - after.keys() if " and " not in name and "stress" not in name}
    assert gone == {"Spirometry", "Sumatriptan", "Allopurinol", "Colchicine"}
    assert not any("stress" in name for name in after)
    assert (after["Triptans"], after["Gout drugs"]) == (12, 24)
    tags = placed(trials(), edited)["glaucoma/0"].tags
    assert {tag.name: tag.area for tag in tags}["Timolol"] == "Drugs"


def test_keywords_and_built_in_topics_can_be_merged_too(vocabulary):
    papers = papers_on(LEARNING, 1)
    papers[0] = replace(papers[0], keywords=("droids", "junk"))
    tags = tag_names(papers, vocabulary("remove: junk\ntopics:\n  Machines: {formerly: [Robotics, droids]}"))
    assert [("Machines" in own, "Robotics" in own or "junk" in own) for own in tags[::3]] == [
        (True, False)
    ] * 2


def test_a_name_to_remove_that_nothing_has_is_warned_of_at_its_line(vocabulary):
    (warning,) = arranged(papers_on(LEARNING, 1), vocabulary("\nremove: [Robotix, hard problem]")).warnings
    assert warning.location.line == 2 and 'did you mean "Robotics"?' in warning.text


def test_the_written_topics_build_the_same_site_and_a_renamed_one_keeps_its_address(tmp_path):
    records = [{"title": each.title, "abstract": each.abstract} for each in trials()]
    site = build_site(tmp_path, [record | {"doi": f"10.1000/{n}"} for n, record in enumerate(records)])
    before = [set(each["tags"]) for each in papers_of(site)]
    command("topics", cwd=tmp_path)
    written = (tmp_path / "vocabulary.yaml").read_text("utf-8")
    assert re.search(r"\n    Timolol: +# 12\n", written)
    assert "exists already" in command("topics", cwd=tmp_path, expect=1).stderr

    renamed = written.replace("Timolol:", "Eye drops: {formerly: Timolol, description: Drops for eyes.}")
    (tmp_path / "vocabulary.yaml").write_text(renamed, "utf-8")
    command("build", "--strict", "-o", "new", cwd=tmp_path)
    after = [
        {name.replace("Eye drops", "Timolol") for name in each["tags"]}
        for each in papers_of(tmp_path / "new")
    ]
    assert after == before
    assert "topics/eye-drops.html" in (tmp_path / "new/topics/timolol.html").read_text("utf-8")
    assert "Drops for eyes." in (tmp_path / "new/topics/eye-drops.html").read_text("utf-8")
    command("topics", "-o", "again.yaml", cwd=tmp_path)
    assert "formerly: Timolol" in (tmp_path / "again.yaml").read_text("utf-8")
