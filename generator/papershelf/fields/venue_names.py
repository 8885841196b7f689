"""The short names that people call venues by: COLT for "Conference on Learning Theory"."""

import re
from functools import lru_cache

# Each short name, and words that only that venue's full name holds. The first that fits is taken.
_KNOWN = {
    "NeurIPS": "neural information processing systems",
    "ICML": "international conference on machine learning$",
    "ACML": "asian conference on machine learning",
    "ICLR": "conference on learning representations",
    "ALT": "algorithmic learning theory",
    "COLT": "conference on (?:computational )?learning theory",
    "AISTATS": "artificial intelligence and statistics",
    "UAI": "uncertainty in artificial intelligence",
    "IJCAI": "international joint conference on artificial intelligence",
    "AAAI": "aaai conference on artificial intelligence",
    "ECAI": "european conference on artificial intelligence",
    "AAMAS": "conference on autonomous agents and multi ?agent systems",
    "AutoML": "conference on automated machine learning",
    "MLSys": "(?:proceedings of|conference on) machine learning and systems",
    "COLM": "conference on language modeling",
    "L4DC": "learning for dynamics and control",
    "CVPR": "conference on computer vision and pattern recognition",
    "ICCV": "international conference on computer vision$",
    "ECCV": "european conference on computer vision",
    "ACCV": "asian conference on computer vision",
    "WACV": "winter conference on applications of computer vision",
    "BMVC": "british machine vision conference",
    "3DV": "conference on 3d vision",
    "MICCAI": "medical image computing and computer assisted intervention",
    "NAACL": "(?:north american|nations of the americas) chapter of the association for computational ling",
    "EACL": "european chapter of the association for computational linguistics",
    "TACL": "transactions of the association for computational linguistics",
    "ACL": "annual meeting of the association for computational linguistics",
    "EMNLP": "empirical methods in natural language processing",
    "COLING": "international conference on computational linguistics",
    "ICASSP": "conference on acoustics speech and signal processing",
    "ICRA": "international conference on robotics and automation",
    "IROS": "conference on intelligent robots and systems",
    "RSS": "robotics science and systems",
    "CoRL": "conference on robot learning",
    "KDD": "sigkdd .*conference on knowledge discovery",
    "SIGIR": "conference on research and development in information retrieval",
    "WWW": "(?:the|acm|world wide) web conference|conference on world wide web",
    "CHI": "conference on human factors in computing systems",
    "STOC": "symposium on theory of computing",
    "FOCS": "symposium on foundations of computer science",
    "SODA": "symposium on discrete algorithms",
    "ICSE": "international conference on software engineering$",
    "JMLR": "^(?:the )?journal of machine learning research$",
    "TMLR": "transactions on machine learning research",
    "JAIR": "journal of artificial intelligence research",
    "TPAMI": "transactions on pattern analysis and machine intelligence",
    "IJCV": "international journal of computer vision",
    "IJRR": "international journal of robotics research",
    "RA-L": "robotics and automation letters",
    "PNAS": "proceedings of the national academy of sciences(?: of the united states.*)?$",
}
_SPELLINGS = {name.lower(): name for name in _KNOWN} | {"nips": "NeurIPS"}
_IN_BRACKETS = re.compile(r"\(((?=[\w&-]*[A-Z][\w&-]*[A-Z])[\w&-]{2,12}?)(?:[ '’-]*\d{2,4})?\)")
_NOT_A_NAME = frozenset({"USA", "UK", "IEEE", "ACM", "II", "III", "IV"})
_SIDE_EVENT = re.compile(r"workshop|findings|companion|extended abstracts|\bat\b|@", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)|\b\d+\b|[^\w&]")
_LONGEST = 300


@lru_cache(maxsize=4096)
def short_name(venue: str) -> str:
    """Nothing if none is known. A workshop never takes the name of the conference that it was at."""
    venue = venue[:_LONGEST]
    if known := _SPELLINGS.get(venue.lower()):
        return known
    own = _IN_BRACKETS.search(venue)
    if side := _SIDE_EVENT.search(venue):
        # "Workshop on Kilns (WoK)" names itself. "Kiln Conference (KC) Workshops" does not.
        if not own or own.start() < side.start() or venue[own.end() :] or own[1].lower() in _SPELLINGS:
            return ""
        return own[1]
    if own and own[1] not in _NOT_A_NAME:
        return _SPELLINGS.get(own[1].lower(), own[1])
    words = " ".join(_REMARK.sub(" ", venue.lower()).replace("&", "and").split())
    return next((name for name, pattern in _KNOWN.items() if re.search(pattern, words)), "")
