"""Words that play a set part in an abstract, whatever its subject."""

from papershelf.language.words import word_set


def verb_forms(text: str) -> frozenset[str]:
    """The regular forms of each verb. Some are not words, which does no harm in a look-up."""
    forms = set()
    for verb in text.split():
        root = verb.removesuffix("e")
        forms |= {verb, verb + "s", verb + "es", root + "ed", root + "ing", verb + verb[-1] + "ing"}
        if verb.endswith("y"):
            forms |= {verb[:-1] + "ies", verb[:-1] + "ied"}
    return frozenset(forms)


PROPOSING = verb_forms(
    "propose introduce present develop design devise build construct create release contribute offer describe"
    " report curate provide give derive establish obtain prove formulate define outline conduct perform"
    " implement"
) | {"built"}
"""Their object is the contribution."""
MAKING = verb_forms(
    "propose introduce present develop release design construct build create curate contribute devise produce"
)
"""Their object may be a new name."""
INQUIRING = verb_forms(
    "study investigate examine analyze analyse explore review survey assess evaluate determine describe"
    " report summarize summarise"
)
STUDYING = INQUIRING | verb_forms(
    "consider identify uncover discover reveal address tackle initiate document"
)
"""Their object is the paper's subject."""
REVIEWING = STUDYING | verb_forms("synthesize synthesise appraise map collect compile update")
FINDING = verb_forms(
    "show find prove demonstrate reveal establish observe discover identify conclude suggest indicate report"
) | {"found"}
ARGUING = verb_forms("argue contend posit advocate")
USING = verb_forms("use utilize utilise employ adopt leverage exploit harness")
ACHIEVING = verb_forms("enable achieve obtain perform support allow provide introduce facilitate realize")
NAMING = word_set("called named dubbed termed coined namely")
EMPTY_VERBS = verb_forms(
    "consist comprise contain include involve feature have achieve outperform surpass attain yield require"
    " allow make take work operate rely serve aim seek begin start focus call term refer name dub hope"
    " believe note observe find show demonstrate validate verify confirm test run ask answer do get need"
    " lead result remain become go exhibit offer provide enjoy maintain follow proceed highlight discuss"
    " illustrate draw showcase represent span approach consider encompass emphasize structure search"
    " recognize argue hypothesize assume suggest conclude see come fill close let act help admit support"
    " retain match stem hold raise imply corroborate arrive obtain"
)
"""Verbs that open no title, even in -ing."""

CONTAINERS = word_set(
    "framework frameworks method methods approach approaches technique techniques strategy strategies scheme"
    " paradigm methodology solution pipeline procedure mechanism module recipe formulation way algorithm"
    " system tool"
)
"""Nouns that say little: "a pruning framework" is "pruning"."""
ARTEFACTS = CONTAINERS | word_set(
    "model network architecture benchmark dataset corpus suite library toolkit platform protocol estimator"
    " optimizer metric objective agent sampler solver variant extension family class environment"
)
VAGUE = CONTAINERS | word_set(
    "problem problems task tasks setting settings issue issues challenge challenges gap gaps question"
    " questions limitation limitations result results work works paper study studies case cases manner"
    " fashion ways set sets number variety range kind type types class family form forms version notion"
    " concept idea aspect aspects component components step steps stage stages part parts phenomenon"
    " property properties insight insights performance ability capability capabilities need lack use role"
    " effect effects impact process field area model models baselines experiments application applications"
    " scenario scenarios practice years progress advances success attention interest potential goal end"
    " perspective view lens order terms factor factors contributions advantages benefits strengths basis"
    " extent level point direction line literature research alternative analysis evidence answer observation"
    " findings modules innovations conditions dimensions domains purposes details mechanisms features"
    " signals search"
)
"""Nouns that mean nothing unless a modifier or an of-phrase says which."""
SHELLS = word_set(
    "need problems problem task question challenge issue concept notion idea use study case setting topic"
    " collection set number variety"
)
"""The problem of X is X."""
LITERATURE = word_set("evidence literature research studies knowledge publications articles overview")
"""So is the literature on X."""
REPORTS = dict.fromkeys(
    word_set(
        "analysis analyses study view theory characterization survey evaluation investigation understanding"
        " taxonomy review overview account comparison examination treatment interpretation explanation"
        " assessment audit"
    ),
    "of",
) | dict.fromkeys(word_set("perspective viewpoint lens results insights"), "on")
"""Nouns that take their topic after another word than "for"."""
PRAISE = word_set(
    "novel new simple effective powerful first comprehensive principled general generic promising innovative"
    " versatile straightforward elegant extensive rigorous thorough systematic fundamental important"
    " critical crucial key significant substantial strong superior state-of-the-art remarkable unique"
    " practical flexible natural existing recent current modern previous prior popular various many several"
    " standard conventional traditional high-quality dedicated pioneering detailed in-depth so-called"
    " alternative central major core most some forward-looking pivotal debated tempting impressive holistic"
    " challenging overlooked underexplored under-explored well-known classic classical emerging contemporary"
    " simple-yet-effective specific corresponding complementary broad wide single original advanced"
    " next-generation representative predominant sophisticated cutting-edge"
)
"""Adjectives that a title does better without."""
PADDING = word_set(
    "explicitly effectively comprehensively systematically successfully significantly substantially"
    " seamlessly extremely carefully naturally consistently specifically fundamentally rigorously"
)
"""Adverbs that it does better without."""
EMPTY = (
    VAGUE
    | ARTEFACTS
    | PRAISE
    | word_set(
        "theoretical empirical different formal unified scalable lightweight affirmative practices regimes"
        " plug-and-play improvement improvements"
    )
)
"""Words that tell one paper from another very little."""
BROAD = word_set(
    "large language llm llms deep machine learning neural networks reinforcement multimodal vision ai"
    " systems data training efficient generative general generalizable enhanced automated adaptive"
)
"""Words in so many titles that they need more beside them."""
DISCOVERIES = word_set("species genus specimen specimens taxon fossil fossils material record records")
"""Here "new" and "first" are the news."""
MODIFIER_ENDS = word_set(
    "aware looking preserving varying free level scale time art world shot end wise like agnostic specific"
    " order dimensional step stage term range play form source box purpose horizon rank domain modal view"
    " agent task context quality fidelity turn loop wild resolution resource cost hoc centric precision bit"
    " policy distribution"
)
EPONYMS = word_set("lie fisher cox turing tucker baker miller turner walker")
"""Names of people that also pass for ordinary words."""
INSTITUTIONS = word_set(
    "Organization Organisation Institute University Union States Kingdom Nations Association Society Agency"
    " Administration Service Services Survey Registry Act Basin Sea Ocean Commission Council Initiative"
    " Center Centre"
)

AWAITING = {
    "into": verb_forms(
        "decompose transform convert turn integrate incorporate inject translate distill partition split"
        " compress embed factorize disentangle divide organize project encode restructure reformulate bring"
        " unify recast decouple separate compile aggregate lift"
    )
    | word_set("insight insights decomposition embedding"),
    "as": verb_forms(
        "formulate reformulate cast recast treat frame reframe view model interpret reinterpret represent"
        " regard formalize use pose identify redefine establish define conceptualize leverage repurpose"
        " express"
    )
    | word_set("modelling"),
    "with": verb_forms(
        "replace combine integrate align equip augment couple pair unify endow compare associate fuse connect"
        " bridge interleave reconcile correlate synergize complement blend"
    )
    | word_set("compatible consistent comparison association"),
    "from": verb_forms(
        "decouple separate distinguish disentangle prevent differ isolate shift transfer benefit"
    ),
    "to": verb_forms(
        "extend apply map adapt generalize reduce link relate connect transfer add assign attribute lead"
        " shift convert allow enable encourage force train guide compare bring teach restrict route lift"
    )
    | word_set("from ability capacity extension access alternative equivalent application sensitivity"),
    "on": word_set("effect effects impact impacts influence dependence reliance depends depend relies rely"),
    "and": word_set("between both") | verb_forms("combine bridge unify balance integrate couple"),
    "or": word_set("either"),
}
"""For each link word, the words whose sense is cut short without it."""

VERBS_OF_OTHER_FIELDS = word_set(
    "underpin inhibit activate regulate modulate mediate stimulate attenuate suppress induce potentiate"
    " ameliorate exacerbate impair confer bind secrete phosphorylate catalyze catalyse elicit abolish"
    " prolong predate inhabit precede antagonize upregulate downregulate sensitize protect disrupt restore"
    " shorten worsen erode deplete enrich"
)
