"""Words that say nothing about a paper's subject."""

from papershelf.derive.spelling import fold


def _folded(text: str) -> frozenset[str]:
    return frozenset(map(fold, text.split()))


DETERMINERS = _folded("a an the this these those their its our each both any all such how whether them")
"""What follows a verb more often than a noun."""

STOP_WORDS = DETERMINERS | _folded(
    """
    about above across after again against along already also although always among and another are around as
    at be because become becomes been before behind being below between beyond but by can cannot could despite
    did do does doing due during e eg either et al etc even ever every few for from further furthermore g had
    has have having he hence her here his however i ie if in including instead into is it itself just least less
    like many may might more moreover most much must my namely neither no nor not now of off often on once one
    only onto or other otherwise out over own per rather same several she should since so some still than that
    themselves then there thereby therefore they though three through throughout thus to together too toward
    towards two under unlike until up upon us use used uses using very via vs versus was we well were what when
    where whereas which while who whose why will with within without would yet you your four five six
    based propose proposed proposes present presents presented introduce introduces introduced show shows shown
    showed demonstrate demonstrates demonstrated achieve achieves achieved achieving outperform outperforms
    outperforming enable enables enabling provide provides providing existing novel new paper remain remains
    der die das und ein eine einer mit von zu den im ist für auf des dem nicht wir werden wird sich
    le la les un une du de et est dans pour sur par que qui nous au aux el los las y en con del una por para se
    的 了 是 在 和 与 及 或 等 对 为 从 将 把 被 这 该 其 之 也 都 而 并 我 们 于 以 个 种 了
    """
)
"""No term holds one, unless a hyphen binds it: "mixture-of-experts"."""

FILLER = _folded(
    """
    ability abstract accuracy address advance advantage aim alternative amount analysis application approach
    area art article aspect assumption author availability available average background baseline basis benefit
    best better bottleneck capability case challenge challenging change characteristic choice code combination
    common comparable compare comparison competitive complex component comprehensive concern conclusion condition
    consistent context contrast contribution core cost critical crucial current data dataset degree demand design
    detail development difference different difficult difficulty direction discussion diverse domain effect
    effective effectiveness efficacy efficiency efficient effort empirical end essential evaluation evidence
    example experiment experimental extensive extent fact factor fail failure far feature field find finding
    first focus form formulation foundation framework full fundamental future gain gap general github goal good
    great group help high higher highlight hypothesis idea impact implementation implication importance important
    improve improvement increase information insight instance interest introduction investigation issue key kind
    knowledge known lack large larger lead level limit limitation limited literature low lower main major make
    manner material mean measure mechanism method methodology model module multiple nature necessary need number
    objective observation offer open opportunity order outcome overall overhead paradigm part particular
    performance perspective phenomenon pipeline point possible potential power practical practice presence previous
    principle prior problem procedure process progress promise promising property purpose quality question
    range rate real reason recent relationship relative report require requirement research researcher respect
    result reveal review robust role scale scenario scheme scope second series set setting setup significance
    significant simple size small solution source specific stage standard state step strategy strength strong
    structure study substantial success suggest suite superior superiority support system task technique term
    test theoretical time tool total type unclear underexplored understanding unified value variant variety
    various version view way wide work world year yield aware driven free wise agnostic scalable reliable accurate
    sufficient insufficient expensive costly unknown alone overview light account addition turn contrary order
    magnitude effectiveness applicability evaluate apply rely depend suffer struggle consist perform operate
    """
)
"""They help to compare papers, but a term made only of them is never shown."""

CHINESE_FILLER = tuple(
    ["本文", "提出", "方法", "研究", "结果", "表明", "实验", "进行", "通过", "问题", "分析", "使用", "显示", "可以", "能够", "发现", "有效"]
)
