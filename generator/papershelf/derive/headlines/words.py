"""Words that play a set part in an abstract, whatever its subject."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _verbs(text: str) -> frozenset[str]:
    """The regular forms of each verb."""
    return frozenset(
        form
        for verb in text.split()
        for root in [verb.removesuffix("e")]
        for form in (
            verb,
            verb + "s",
            verb + "es",
            root + "ed",
            root + "ing",
            verb[:-1] + "ies",
            verb[:-1] + "ied",
        )
    )


PROPOSING = _verbs(
    "propose introduce present develop design devise build construct create release contribute offer describe"
    " report curate provide give derive establish obtain prove formulate define outline conduct perform"
) | {"built"}
"""Their object is the contribution."""
MAKING = _verbs(
    "propose introduce present develop release design construct build create curate contribute devise produce"
)
"""Their object may be a new name."""
INQUIRING = _verbs(
    "study investigate examine analyze analyse explore review survey assess evaluate determine describe report"
    " summarize summarise"
)
STUDYING = INQUIRING | _verbs("consider identify uncover discover reveal address tackle initiate document")
"""Their object is the paper's subject."""
FINDING = _verbs(
    "show find prove demonstrate reveal establish observe discover identify conclude suggest indicate report"
) | {"found"}
ARGUING = _verbs("argue contend posit advocate")
USING = _verbs("use utilize utilise employ adopt leverage exploit harness")
ACHIEVING = _verbs("enable achieve perform support allow provide introduce facilitate realize")
NAMING = _words("called named dubbed termed coined namely")
EMPTY_VERBS = _verbs(
    "consist comprise contain include involve feature have achieve outperform"
    " surpass attain yield require allow make take work operate rely serve aim seek begin start focus call term refer"
    " name dub hope believe note observe find show demonstrate validate verify confirm test run ask answer do get need"
    " lead result remain become go exhibit offer provide enjoy maintain follow proceed highlight discuss illustrate"
    " encompass emphasize structure search recognize argue hypothesize assume suggest conclude see come fill close let act help admit support retain match stem"
)
"""Verbs that open no title, even in -ing."""

CONTAINERS = _words(
    "framework frameworks method methods approach approaches technique techniques strategy strategies scheme"
    " paradigm methodology solution pipeline procedure mechanism module recipe formulation way algorithm system tool"
)
"""Nouns that say little: "a pruning framework" is "pruning"."""
ARTEFACTS = CONTAINERS | _words(
    "model network architecture benchmark dataset corpus suite library toolkit platform protocol estimator"
    " optimizer metric objective agent sampler solver variant extension family class environment"
)
VAGUE = CONTAINERS | _words(
    "problem problems task tasks setting settings issue issues challenge challenges gap gaps question questions"
    " limitation limitations result results work works paper study studies case cases manner fashion ways set sets"
    " number variety range kind type types class family form forms version notion concept idea aspect aspects"
    " component components step steps stage stages part parts phenomenon property properties insight insights"
    " performance ability capability capabilities need lack use role effect effects impact process field area"
    " model models baselines experiments application applications scenario scenarios practice years progress"
    " advances success attention interest potential goal end perspective view lens order terms factor factors"
    " contributions advantages benefits strengths basis extent level point direction line literature research"
    " alternative analysis evidence answer observation findings modules innovations conditions dimensions domains purposes details mechanisms features signals search"
)
"""Nouns that mean nothing unless a modifier or an of-phrase says which."""
SHELLS = _words(
    "need problem task question challenge issue concept notion idea use study case setting topic collection set number variety"
)
"""The problem of X is X."""
LITERATURE = _words("evidence literature research studies knowledge publications articles overview")
"""So is the literature on X."""
REPORTS = dict.fromkeys(
    _words(
        "analysis analyses study view theory characterization survey evaluation investigation understanding taxonomy"
        " review overview account comparison examination treatment interpretation explanation assessment audit"
    ),
    "of",
) | dict.fromkeys(_words("perspective viewpoint lens results insights"), "on")
"""Nouns that take their topic after another word than "for"."""
PRAISE = _words(
    "novel new simple effective powerful first comprehensive principled general generic promising innovative"
    " versatile straightforward elegant extensive rigorous thorough systematic fundamental important critical crucial"
    " key significant substantial strong superior state-of-the-art remarkable unique practical flexible natural"
    " existing recent current modern previous prior popular various many several standard conventional traditional"
    " high-quality dedicated pioneering detailed in-depth so-called alternative central major core most some"
    " pivotal debated tempting impressive holistic challenging overlooked underexplored under-explored well-known classic classical emerging contemporary"
    " simple-yet-effective specific corresponding complementary broad wide single"
)
"""Adjectives that a title does better without."""
EMPTY = (
    VAGUE
    | ARTEFACTS
    | PRAISE
    | _words(
        "theoretical empirical different formal unified scalable lightweight affirmative practices regimes"
    )
)
"""Words that tell one paper from another very little."""
DISCOVERIES = _words("species genus specimen specimens taxon fossil fossils material record records")
"""Here "new" and "first" are the news."""
MODIFIER_ENDS = _words(
    "aware free level scale time art world shot end wise like agnostic specific order dimensional step stage term"
    " range play form source box purpose horizon rank domain modal view agent task context quality fidelity turn"
    " loop wild resolution resource cost hoc centric precision bit policy distribution"
)
EPONYMS = _words("lie fisher cox turing")
"""Names of people that also pass for ordinary words."""
INSTITUTIONS = _words(
    "Organization Organisation Institute University Union States Kingdom Nations Association Society Agency"
    " Administration Service Services Survey Registry Act Basin Sea Ocean Commission Council Initiative Center Centre"
)

AWAITING = {
    "into": _verbs(
        "decompose transform convert turn integrate incorporate inject translate distill partition split compress"
        " embed factorize disentangle divide organize project encode restructure reformulate bring unify recast"
        " decouple separate compile aggregate lift"
    )
    | _words("insight insights decomposition embedding"),
    "as": _verbs(
        "formulate reformulate cast recast treat frame reframe view model interpret reinterpret represent regard"
        " formalize use pose identify redefine establish define conceptualize leverage repurpose express"
    )
    | _words("modelling"),
    "with": _verbs(
        "replace combine integrate align equip augment couple pair unify endow compare associate fuse connect"
        " interleave reconcile correlate synergize complement blend"
    )
    | _words("compatible consistent comparison association"),
    "from": _verbs("decouple separate distinguish disentangle prevent differ isolate shift transfer benefit"),
    "to": _verbs(
        "extend apply map adapt generalize reduce link relate connect transfer add assign attribute lead shift"
        " convert allow enable encourage force train guide compare bring teach restrict route lift"
    )
    | _words("from ability capacity extension access alternative equivalent application sensitivity mapping"),
    "on": _words("effect effects impact impacts influence dependence reliance depends depend relies rely"),
    "and": _words("between both") | _verbs("combine bridge unify balance integrate couple"),
    "or": _words("either"),
}
"""For each link word, the words whose sense is cut short without it."""

VERBS_OF_OTHER_FIELDS = _words(
    "inhibit activate regulate modulate mediate stimulate attenuate suppress induce potentiate ameliorate exacerbate"
    " impair confer bind secrete phosphorylate catalyze catalyse elicit abolish prolong predate inhabit precede"
    " antagonize upregulate downregulate sensitize protect disrupt restore shorten worsen erode deplete enrich"
)
