"""Fit the weights of the headlines' word model, and print them for analyse/headlines/salience.py.

    python benchmarks/fit_salience.py TUNING.jsonl

One example for each distinct word of each abstract: is it in the real title?
"""

import argparse
import json
from pathlib import Path

import numpy as np

from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.headlines.salience import WEIGHTS, Salience, content_words, stem
from papershelf.text import render

NEWTON_STEPS = 12


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    rows, answers = [], []
    with parser.parse_args().corpus.open(encoding="utf-8") as lines:
        for paper in map(json.loads, lines):
            abstract = Abstract(render(paper["abstract"], block=True).text)
            salience = Salience(abstract)
            title = {stem(word) for word in content_words(render(paper["title"]).text)}
            for word in dict.fromkeys(content_words(abstract.text)):
                rows.append(salience.features(word))
                answers.append(stem(word) in title)
    features, in_title = np.array(rows, dtype=float), np.array(answers, dtype=float)
    weights = np.zeros(len(WEIGHTS))
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * (chance * (1 - chance))) @ features
        weights += np.linalg.solve(curvature, features.T @ (in_title - chance))
    for name, weight in zip(WEIGHTS, weights, strict=True):
        print(f'    "{name}": {weight:.2f},')


if __name__ == "__main__":
    main()
