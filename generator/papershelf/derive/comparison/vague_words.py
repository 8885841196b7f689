"""Words that tell whether a term is fit to show: those around a noun phrase, and those too vague for one."""

from papershelf.language.stems import base_form
from papershelf.language.stop_words import EMPTY_WORDS


def _folded(text: str) -> frozenset[str]:
    return frozenset(map(base_form, text.split()))


DETERMINERS = _folded("a an the this these those their its our each both any all such how whether them")
"""What follows a verb more often than a noun."""

BEFORE_VERBS = _folded("we to can cannot may must should will not which it they often also further then")

STOP_WORDS = DETERMINERS | frozenset(map(base_form, EMPTY_WORDS))
"""No term holds one, unless a hyphen binds it: "mixture-of-experts"."""

FILLER = _folded(
    """
    ability abstract account accuracy accurate activity addition address advance advantage age agnostic aim
    algorithm alone alternative amount analysis applicability application apply approach architecture area
    argue arise arising art article aspect assessment association assume assumption author availability
    available average aware background baseline basis behavior benchmark benefit best better billion
    bottleneck candidate capability capturing care case category challenge challenging change characteristic
    choice ci class code combination comment common comparable compare compared comparison competitive complex
    component comprehensive compute concept concern conclusion condition consider consist consistent
    constraint content context contrary contrast contribution control converge core corresponding cost costly
    criteria critical crucial cs data dataset day definition degradation degree delivery demand depend derive
    design detail development difference difficult difficulty dimension direction discussion disorder
    distribution domain dominate driven dynamic early effect effective effectiveness efficacy efficiency
    efficient effort element emerge empirical end ensure environment error essential establish estimate
    evaluate evaluation evidence example exist expensive experience experiment experimental extent fact factor
    fail failure far feature field find finding first fit focus form formulation foundation framework free
    full function fundamental future gain gap general generation github goal good great group guarantee head
    healthy help high higher highlight hypothesis idea identification identity impact implementation
    implication importance important improve improvement increase individual induce influence information
    input insight instance insufficient interaction interest intervention introduction investigation issue key
    kind knowledge known lack large larger late layer lead leading learning level leverage life light limit
    limitation limited literature long low lower magnitude main major make management manner match material
    mean measure mechanism method methodology metric million model modeling module monitoring month multiple
    nature necessary need new note number objective observation observe occur offer open operate opportunity
    order outcome output overall overhead overview paradigm parameter part participant particular patient
    pattern people percent perform performance perspective phase phenomenon pipeline point population position
    possible potential power practical practice prediction presence principle prior problem procedure process
    processing product progress promise promising property prove publication purpose quality question range
    rate real reason record region relationship relative reliable rely report reporting require requirement
    research researcher resource respect response result resulting reveal review risk robust role run sample
    scalability scalable scale scarcity scenario scheme scope score search second selection sequence set
    setting setup short sign signal significance simple site size small solution source space specific
    specimen split stage standard stat state step strategy strength strong structure struggle study success
    suffer sufficient suggest suite superior superiority support symptom system target task technique term
    test theoretical thousand time tool total training transition treatment trial turn type unclear
    underexplored understanding unified unit unknown update validate value variable variant variety vary
    vector verify version view way week weight wide wise work world year yield
    """
)
"""They help to compare papers, but a term made only of them is never shown."""

CHINESE_FILLER = _folded(
    "本文 提出 方法 研究 结果 表明 实验 进行 通过 问题 分析 使用 显示 可以 能够 发现 有效"
)
"""Words of two characters that end a phrase, as stop words do."""
