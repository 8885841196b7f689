"""Words that say nothing about a paper's subject."""

from papershelf.text.words import word_set

STOP_WORDS = word_set(
    """
    a about after all also although among an and any are as at be because been being between both but by can
    could did do does during each for from further furthermore had has have hence here however i if in into
    is it its itself may might moreover must of on only onto or our ours s shall should since so such than
    that the their them then there thereby therefore these they this those though through thus to upon us
    very via was we were what when where whereas whether which while who whose will with within would yet
    """
)
"""The words of English grammar. Search does not index them."""

EMPTY_WORDS = STOP_WORDS | word_set(
    """
    above achieve achieved achieves achieving across again against al allow allows along already always
    another aren around based become becomes before behind below beyond cannot certain current demonstrate
    demonstrated demonstrates describe described describes despite didn different diverse doesn doing don
    due e eg eight either enable enables enabling et etc even ever every existing extensive few five found
    four g having he her his how ie improves included including indicate indicates instead introduce
    introduced introduces isn just leads least less like make makes many more most much my namely neither
    new nine no nor not novel now numerous off offers often once one other otherwise out outperform
    outperforming outperforms over own paper per present presented presents previous propose proposed
    proposes provide provides providing rather recent reduce reduces remain remains report reported requires
    reveals same seven several she show showed shown shows significant six some still substantial suggest
    suggests ten themselves three throughout together too toward towards two under unlike until up use used
    uses using various versus vs wasn well why without won yields you your
    的 了 是 在 和 与 及 或 等 对 为 从 将 把 被 这 该 其 之 也
    都 而 并 我 们 于 以 个 种
    """
)
"""Also what every abstract says ("propose", "novel"), and the characters of Chinese grammar.

A reader may search for one, but it names no topic.
"""
