"""The parts of a chat answer that assert nothing about the world."""

import re
from collections.abc import Sequence

from .verbs import main_verb

_INTERJECTION = (
    r"(?:Sure|Certainly|Of course|Absolutely|Definitely|Indeed|Yes|No|Okay|OK|Well|Oh|Sorry"
    r"|(?:Hello|Hi|Hey)(?: there)?|Thanks|Thank you|No (?:problem|worries)|(?:Good|Great|Bad) news)"
)
_SOURCE = (
    r"(?:[Tt]he|[Tt]his|[Yy]our) (?:provided |given |above |attached )?"
    r"(?:passage|article|text|document|documentation|context|source|information|excerpt|summary|note)s?"
    r"(?: (?:you )?(?:provided|given|above|shared))?"
)
_SIGNPOST = r"(?:(?:[A-Za-z]+ ){0,2}(?i:summary|note|warning|answer|tip|reminder|takeaway|finding)s?|TL;?DR|Important)"
_LEAD_IN = re.compile(
    rf"(?:[^\w\s\"'“‘(\[$£€<>~≈#@.+−-]+\s+|{_INTERJECTION}[,:] +|{_SIGNPOST}:\s+"
    r"|(?:Unfortunately|Sadly|Overall|In (?:short|summary|conclusion|brief)|To (?:sum up|summari[sz]e)|Additionally"
    r"|Don['’]t worry|As an AI[\w ]{0,20})[,:] +"
    r"|(?:According to|Based (?:solely |only )?on) (?:the|this|your|our) [a-z ]{1,60}, +"
    rf"|In {_SOURCE}, +"
    rf"|{_SOURCE} (?:also |then |briefly )?(?:(?:say|state|note|explain|report|indicate|mention|describe|highlight)s?"
    r"|discusses|(?:provides|contains|gives) (?:\w+ )?(?:information|details) (?:about|on))(?: that)?:? +"
    r"|(?:I['’]m|I am) (?:afraid|(?:happy|glad|pleased|sorry) to (?:say|report|confirm|tell you))(?: that)? +"
    r"|(?:It['’]s|It is) (?:worth noting|important to note) that +|(?:Please n|N)ote that +"
    r"|[Hh]ere(?: is| are|['’]s) [^:.]{1,80}:\s+|I can (?:tell you|confirm) that +)+(?=\S)"
)
_I_AM = r"(?:(?:I|[Ww]e)(?:['’](?:m|re|d)| am| are| would) (?:be )?(?:really |very |so |always )?)"
_REFUSAL = (
    rf"{_I_AM}(?:sorry|unable|not able|not sure)\b"
    r"|I (?:can['’]?t|cannot|can not|do not|don['’]t|won['’]t|could(?: not|n['’]t))\b"
    rf"|{_SOURCE} (?:do|does)(?: not|n['’]t) (?:\w+ly )?(?:say|mention|contain|provide|specify|state|include)\b"
)
_COURTESY = (
    rf"{_I_AM}?(?i:happy|glad|delighted|here) to\b|{_I_AM}glad\b"
    r"|(?:I|[Ww]e) (?:apologi[sz]e|hope|understand|appreciate|can (?:\w+ly )?(?:help|check|assist|look))\b"
    r"|(?i:(?:please |just )?(?:let (?:me|us)\b|feel free to (?:ask|reach|contact|get in|let)"
    r"|(?:don['’]t|do not) (?:hesitate|worry))|hope (?:this|that|you|to|it)\b|(?:no need to|not to) worry)"
    r"|(?:Thanks|Thank you|Sorry|Apologies|Congratulations) (?:so much |again )?(?:for|about|to|on)\b"
    r"|(?:Let['’]s|Good luck|Best of luck|Take care|Best regards|Kind regards|Enjoy (?:your|the))\b"
    r"|Have an? (?:great|good|nice|wonderful|lovely)\b|You['’]re welcome$"
    r"|(?:That['’]s an? |What an? )?(?i:great|good|excellent|interesting) (?:question|point|choice)\b"
    r"|(?:If|Should) (?:you|there)\b.{0,60}\b(?:questions|anything|further|more (?:help|details|information)|let me)\b"
)
# A courtesy that holds a number is likely to hold a claim too.
_REMARK = re.compile(
    rf"{_REFUSAL}|(?!.*\d)(?:{_COURTESY})|[Hh]ere(?: is| are|['’]s) [^:.]{{1,120}}$"
    rf"|(?:{_INTERJECTION}|(?i:unknown|n/a))\W*$"
)
_ANNOUNCEMENT = re.compile(
    r"\b(?:here(?: is| are|['’]s)|summary|overview|(?:key|main|core) (?:points|pieces|details)|takeaways|highlights"
    r"|facts|what['’]s|things|steps|reminders|for example|at a glance)\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"(?:(?:and|but|so|or),? )?(?:wh(?:o|om|ose|at|en|ere|y|ich)|how|am|is|are|was|were|do|does|did|has|have|had|can"
    r"|could|will|would|shall|should|may|any|anything|want|need)(?:n['’]t)?\b.*\?$"
    r"|(?:\S+ ){1,2}(?<=, )(?:right|isn['’]t it)\?$|(?-i:[A-Z][a-z]*(?: [a-z]+){0,3})\?$",
    re.IGNORECASE | re.DOTALL,
)
_OFFER = re.compile(
    r"\b(?:anything else|(?:can|may|shall) I|(?:like|want) me to|like to (?:know|hear|learn)"
    r"|(?:that|this) (?:help|answer)|(?:other|more|further|any) (?:questions|details|information)"
    r"|you (?:clarify|rephrase|provide|tell me))\b.*\?$",
    re.IGNORECASE,
)
_EXCLAMATION_TOKENS = 7


def lead_in_length(sentence: str) -> int:
    lead_in = _LEAD_IN.match(sentence)
    return lead_in.end() if lead_in else 0


def is_remark(clause: str) -> bool:
    """A refusal, a greeting or an offer."""
    return bool(_REMARK.match(clause))


def is_small_talk(sentence: str) -> bool:
    """Whether a whole sentence is a remark or an offer. After a "but", a claim may follow."""
    parts = (part[lead_in_length(part) :] for part in re.split(r", but |; ", sentence.rstrip(". ")))
    return not re.fullmatch(r"(?i:yes|no)\W*", sentence) and all(is_remark(it) or is_offer(it) for it in parts)


def is_announcement(lead: str) -> bool:
    """Whether the line above a list speaks only of the answer itself."""
    return bool(_ANNOUNCEMENT.search(lead))


def is_exclamation(tokens: Sequence[str]) -> bool:
    """A short one with no name, number or statement about the world, such as "Safe travels!"."""
    if "!" not in tokens[-3:] or len(tokens) > _EXCLAMATION_TOKENS or any(map(str.isdigit, "".join(tokens))):
        return False
    said = tokens[: tokens.index("!")]
    is_statement = main_verb(said) is not None and len(said) > 2 and tokens[0] not in ("What", "Have", "Happy")
    return not is_statement and not any(token[0].isupper() for token in said[1:])


def is_question(sentence: str) -> bool:
    """A question mark alone is not enough, since it may end a title."""
    return bool(_QUESTION.match(sentence))


def is_offer(question: str) -> bool:
    return bool(_OFFER.search(question))
