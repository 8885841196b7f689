"""Words that say nothing about a paper's subject."""

from papershelf.derive.spelling import fold


def _folded(text: str) -> frozenset[str]:
    return frozenset(map(fold, text.split()))


DETERMINERS = _folded("a an the this these those their its our each both any all such how whether them")
"""What follows a verb more often than a noun."""

STOP_WORDS = DETERMINERS | _folded(
    """
    about above achieve achieved achieves achieving across after again against al allow allows along already
    also although always among and another are aren around as at based be because become becomes been before
    behind being below between beyond but by can cannot could demonstrate demonstrated demonstrates describe
    described describes despite did didn do does doesn doing don due during e eg eight either enable enables
    enabling et etc even ever every existing few five for found four from further furthermore g had has have
    having he hence her here his however i ie if improves in included including indicate indicates instead
    into introduce introduced introduces is isn it itself just leads least less like make makes many may
    might more moreover most much must my namely neither new nine no nor not novel now of off offers often
    on once one only onto or other otherwise out outperform outperforming outperforms over own paper per
    present presented presents propose proposed proposes provide provides providing rather reduce reduces
    remain remains report reported requires reveals same seven several she should show showed shown shows
    since six so some still suggest suggests ten than that themselves then there thereby therefore they
    though three through throughout thus to together too toward towards two under unlike until up upon us
    use used uses using versus very via vs was wasn we well were what when where whereas which while who
    whose why will with within without won would yet yields you your
    der die das und ein eine einer mit von zu den im ist für auf des dem nicht wir werden wird sich le la
    les un une du de et est dans pour sur par que qui nous au aux el los las y en con del una por para se
    的 了 是 在 和 与 及 或 等 对 为 从 将 把 被 这 该 其 之 也 都 而 并 我 们 于 以 个
    种
    """
)
"""No term holds one, unless a hyphen binds it: "mixture-of-experts"."""

FILLER = _folded(
    """
    ability abstract account accuracy accurate addition address advance advantage age agnostic aim algorithm
    alone alternative amount analysis applicability application apply approach area art article aspect
    assumption author availability available average aware background baseline basis behavior benchmark
    benefit best better bottleneck capability case category challenge challenging change characteristic
    choice ci class code combination common comparable compare comparison competitive complex component
    comprehensive compute concern conclusion condition consist consistent constraint content context
    contrary contrast contribution core cost costly critical crucial cs current data dataset day degree
    demand depend design detail development difference different difficult difficulty direction discussion
    distribution diverse domain driven dynamic early effect effective effectiveness efficacy efficiency
    efficient effort element empirical end ensure essential estimate evaluate evaluation evidence example
    expensive experiment experimental extensive extent fact factor fail failure far feature field find
    finding first fit focus form formulation foundation framework free full function fundamental future gain
    gap general generation github goal good great group head help high higher highlight hypothesis idea
    identity impact implementation implication importance important improve improvement increase individual
    information input insight instance insufficient interaction interest introduction investigation issue
    key kind knowledge known lack large larger late layer lead learning level life light limit limitation
    limited literature long low lower magnitude main major make manner match material mean measure mechanism
    method methodology metric model module month multiple nature necessary need new number objective
    observation offer open operate opportunity order outcome output overall overhead overview paradigm
    parameter part participant particular pattern percent perform performance perspective phenomenon
    pipeline point population position possible potential power practical practice presence previous
    principle prior problem procedure process progress promise promising property purpose quality question
    range rate real reason recent record region relationship relative reliable rely report require
    requirement research researcher resource respect response result reveal review risk robust role run
    sample scalable scale scenario scheme scope score search second selection sequence series set setting
    setup short signal significance significant simple size small solution source space specific stage
    standard stat state step strategy strength strong structure struggle study substantial success suffer
    sufficient suggest suite superior superiority support system target task technique term test theoretical
    time tool total training turn type unclear underexplored understanding unified unit unknown update value
    variant variety various vector version view way week weight wide wise work world year yield
    """
)
"""They help to compare papers, but a term made only of them is never shown."""

CHINESE_FILLER = _folded(
    "本文 提出 方法 研究 结果 表明 实验 进行 通过 问题 分析 使用 显示 可以 能够 发现 有效"
)
"""Words of two characters that end a phrase, as stop words do."""
