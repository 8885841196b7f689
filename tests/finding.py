"""A made-up catalogue for the search tests, and how to read the find view."""

from urllib.parse import urlencode

from playwright.sync_api import expect


def paper(title, abstract, authors=("Ines Tarrow",), **more):
    usual = {"year": 2024, "decision": "Accepted"}
    return {"title": title, "abstract": abstract, "authors": list(authors), **usual, **more}


PAPERS = [
    paper("Orla’s Low-Rank Poincaré Maps", "Hyperbolic charts—guiding sailors home.", ["Łukasz Wend"]),
    paper(
        "More on Poincaré maps", "Orla’s low-rank Poincaré maps: low-rank maps, Orla’s maps, Poincaré maps."
    ),
    paper(
        "KilnNet: Predicting Cracks in Porcelain", "A predictor of cracks, written in C++.", ["Mieke Oolen"]
    ),
    paper(
        "Beyond KilnNet, KilnNet and KilnNet", "KilnNet, by Mieke Oolen, fails. Mieke Oolen built KilnNet."
    ),
    paper("Rewarding potters", "Reinforcement learning shapes a wheel. We aim at a gang of potters."),
    paper("Short forms only", "RL with a GAN is all that is said, after fine-tuning."),
    paper("Wheels reversed", "Learning reinforcement of rims is another matter, with finetuning."),
    paper("Shrinkage defined", "Wet clay shrinkage (WCS) is measured.", ["An Weller"]),
    paper("Shrinkage abbreviated", "WCS ruins tiles.", ["Bo Weller", "Ada Finch"]),
    paper("Shrinkage spelt out", "Wet clay shrinkage ruins bricks.", ["Cy Ada", "Finch Moor"]),
    paper("釉料配方", "我们使用强化学习优化釉料配方。"),
    paper("窑炉温度", "化学成分影响强度和习惯。"),
    paper(
        "Markup <img src=x onerror=alert(1)> stays text",
        "We propose a sieve. " + "Sand is washed and dried. " * 12 + "Then **ter**racotta <b onclick=x> "
        "costs $O(n^2)$ steps.",
    ),
    *(
        paper(
            f"Glaze trial {chr(ord('Z') - n % 26)}{n}",
            f"Glaze sample {n} was fired in batch {n * 7}.",
            year=2020 + n % 4,
            keywords=["Celadon" if n % 2 else "Tenmoku", *(["Raku"] if n % 5 == 0 else [])],
            decision="Oral" if n < 4 else "Poster",
        )
        for n in range(40)
    ),
]


def settle(page):
    expect(page.locator('[data-find][aria-busy="false"]')).to_be_visible()


def visit(page, root, **parameters):
    page.goto(f"{root}index.html?{urlencode(parameters, doseq=True)}")
    settle(page)


def titles(page):
    return page.locator("[data-paper] h3 a").all_text_contents()
