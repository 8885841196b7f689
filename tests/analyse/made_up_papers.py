"""Made-up papers from several fields, for the tests of tags, related papers and the map."""

import random
from functools import cache

from papershelf.analyse.analysis import analyse
from papershelf.analyse.documents import Document
from papershelf.analyse.sentences.contribution import key_index
from papershelf.analyse.sentences.splitting import split
from papershelf.analyse.topics.vocabulary import load_vocabulary
from papershelf.support.diagnostics import Report

LEARNING = {
    "Federated learning": "federated learning, client drift, server aggregation, local updates, slow clients",
    "Diffusion models": "diffusion models, noise schedules, denoising steps, score matching, guidance scales",
    "Causal inference": "causal inference, treatment effects, hidden confounders, proxy variables, cohorts",
    "Robotics": "robot learning, dexterous hands, tactile sensors, grasp poses, cluttered shelves",
}
ELSEWHERE = {
    "Heart failure": "heart failure, ejection fraction, beta blockers, hospital admission, loop diuretics",
    "Breast cancer": "breast cancer, lymph nodes, hormone therapy, mammography, tumour margins",
    "Sauropod dinosaurs": "sauropod dinosaurs, cervical vertebrae, bone histology, trackways, floodplains",
    "Trilobites": "trilobites, compound eyes, moulting, shale beds, enrolment",
}
_LEARNING_FORM = (
    "In {0}, {1} and {2} are a hard problem for neural networks. We propose an algorithm for {0} that is "
    "aware of {3}. It is trained with {1}, and on benchmarks it outperforms the baselines for {0}."
)
_ELSEWHERE_FORM = (
    "In {0}, little is known of {1} and {2}. We describe a series of {0} with attention to {3}. A "
    "regression model of the data, with clustering by site, suggests that {1} is a robust sign in {0}."
)


def paper(id, abstract="", title="", **fields):
    found = split(abstract) or [""]
    return Document(id, title, abstract, **{"contribution": found[key_index(found)], **fields})


def papers_on(subjects, each):
    """Each id starts with its subject and a slash."""
    chance = random.Random(1)
    made = []
    for subject, text in subjects.items():
        main, *others = text.split(", ")
        form = _LEARNING_FORM if subject in LEARNING else _ELSEWHERE_FORM
        made += [paper(f"{subject}/{n}", form.format(main, *chance.sample(others, 3))) for n in range(each)]
    return made


def mixed_papers(count):
    """No two are alike: each also dwells on some invented words, most of them its subject's."""
    chance = random.Random(2)
    words = ["".join(chance.choices("bdgkmnptaeiou", k=7)) + "ium" for _ in range(800)]
    made = []
    for number, each in enumerate(papers_on(LEARNING, count // 4)):
        own = words[number * 4 // count :: 4]
        said = chance.choices(own, [1 / rank for rank in range(5, 205)], k=25) + chance.choices(words, k=8)
        made.append(paper(f"{chance.getrandbits(48):012x}", f"{each.abstract} We see {', '.join(said)}."))
    return sorted(made, key=lambda each: each.id)


def subject_of(paper_id):
    return paper_id.partition("/")[0]


@cache
def built_in():
    return load_vocabulary(None, Report())


def arranged(papers, vocabulary=None):
    return analyse(papers, vocabulary or built_in())


def placed(papers, vocabulary=None):
    return arranged(papers, vocabulary).placements


def tag_names(papers, vocabulary=None):
    return [[tag.name for tag in each.tags] for each in placed(papers, vocabulary).values()]
