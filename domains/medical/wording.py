"""Separates what a caller says is wrong now from what they deny, remember or only ask about."""

import re

_SPELLINGS = (
    (re.compile(r"[’`´]"), "'"),
    (re.compile(r"\b(?:cannot|can not|cant|couldn'?t|unable to|not able to)\b"), "can't"),
    (re.compile(r"\b(do|does|did|is|are|was|has|have|had)(?: not|nt)\b"), r"\1n't"),
    (re.compile(r"\b(?:wont|will not)\b"), "won't"),
    (re.compile(r"\b(?:im|i am)\b"), "i'm"),
    (re.compile(r"\b(?:u+[mh]+|e+r+m+|a+h+|h+m+|you know)\b,?"), " "),
    (re.compile(r"[.,;:!?\n]+"), " , "),
    (re.compile(r"[^\w', ]+"), " "),
    (re.compile(r"\s+"), " "),
    (re.compile(r"\b([\w']{1,20})(?: \1\b(?!'))+"), r"\1"),
)

# Speech has no punctuation, so a new subject or a conjunction ends a clause just as a comma does.
_OPENERS = r"(?:but|and|just|only|though|although|except|however|now|today|so|because|i|he|she|it|we|they)"
_CLAUSE_WORD = rf" (?!(?:{_OPENERS}|can't|won't|help|please|wait|had|was)\b)[\w']+"

DENIAL = (
    r"\b(?:no|without|(?:don't|doesn't|didn't) (?:have|feel|get)|(?:haven't|hasn't|never) (?:had|got|been)"
    r"|(?:not|isn't|aren't) (?:having|in|an?(?= )|(?:my|the|his|her)(?= ))"
    r"|(?:no longer|not) (?:have|has|got))"
)
# Lacking one of these is itself the complaint, and "no" before the others is only the answer no.
_NOT_DENIED = (
    r"(?! (?:an? |any |much |enough |the )?(?:pulse|heart ?beat|air|oxygen|breath|feeling|sensation|movement"
    r"|response|signs? of life|strength|control|reason|will|point|hope|future|way|one|longer|matter|energy"
    r"|appetite|period|sleep|interest|well|good|right|great|safe|like|able|my|his|her|there|this|that|someone"
    r"|bowel|sense|vision|sight|hearing|voice|balance|more|idea|actually|sorry|moving|breathing)\b)"
)
_DENIED = re.compile(
    rf"{DENIAL}{_NOT_DENIED}(?:(?! my\b){_CLAUSE_WORD}| my){{1,7}}"
    r"|\b(?:my|the|his|her) \w+ (?:\w+n't (?:hurt|ache|sore|painful)|(?:is|are) (?:fine|okay|ok))\b"
)

_LONG_AGO = (
    r"(?:(?:decades|years?|months?|weeks|a while|a long time) (?:ago|back)|in the past|in (?:19|20)\d\d"
    r"|in (?:nineteen|twenty|two thousand)|last (?:year|month|spring|summer|autumn|fall|winter)"
    r"|as an? (?:child|kid|baby|boy|girl|teen\w*)|in my (?:teens|twenties)|in (?:college|the army)"
    r"|some time ago|last christmas|when (?:i|he|she) was (?:little|young\w*|small|a child|a baby|a kid))"
)
_PAST_VERB = r"(?:had|was|were|took|got|went|fell|broke|lost|(?!started|need|bleed)\w{3,}ed)"
_HISTORY = re.compile(
    rf"\b{_PAST_VERB}(?:(?! since| started| began){_CLAUSE_WORD}){{0,8}} {_LONG_AGO}\b"
    r"|\b(?:used to|history of|recover\w+ (?:well )?from|survived"
    r"|(?:follow ?up|check ?up|review) (?:after|for|on))"
    rf"(?:{_CLAUSE_WORD}){{1,4}}"
    r"|\bdied (?:of|from|by) (?:an? )?(?:heart )?\w+"
    r"|\bhad an? (?:heart attack|stroke|seizure)(?= [\w' ,]{0,30}(?:follow ?up|check ?up|review|rehab))"
    r"|\b(?:nearly|almost) (?:had|gave me) an? (?:heart attack|stroke|coronary)(?= when| at\b)"
    rf"|\b(?:heart )?\w+ runs? in (?:my|the|our) family"
)
_RECURRENCE = re.compile(
    r"\b(?:again|the same|another one|like (?:that|this|last time|before|then)|(?:is|it's|come|came) back"
    r"|(?:now|today) (?:it's|it is)(?! fine| okay| ok| gone| better)|having one"
    r"|(?:this|so|as) (?:bad|severe|strong|intense|much))\b"
)
_TOPIC = re.compile(
    rf"\b(?:what (?:is|are|causes)(?! happening| wrong| going| the (?:signs|symptoms))"
    rf"|information (?:about|on)|risk (?:of|for)|prevent(?:ion of|ing)?)(?:(?! my\b){_CLAUSE_WORD}){{1,3}}"
    r"|\b(?:heart attack|chest pain|stroke|cpr|suicide|seizure|overdose) (?:clinic|rehab\w*|unit|class\w*"
    r"|course\w*|training|prevention|risk|support|specialist|medic\w+|survivors?|recovery)"
)


def normalised(text: str) -> str:
    """Lower case, no fillers or stutters, one spelling of each negative, and `,` for every stop."""
    text = text.lower()
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    return text.strip(" ,")


def recurs(words: str) -> bool:
    """The words compare today with before, as "again" and "never this bad" do."""
    return bool(_RECURRENCE.search(words))


def without_history(words: str) -> str:
    """Drops what happened long ago or is only asked about, unless the caller says that it is back."""
    return words if recurs(words) else _TOPIC.sub(",", _HISTORY.sub(",", words))


def without_denials(words: str) -> str:
    """Drops "no fever or chills". "I never had pain this bad" denies nothing."""
    return words if recurs(words) else _DENIED.sub(",", words)


def for_encoder(text: str, kept: str) -> str:
    """The caller's own text where nothing was dropped from it, so that the turn is encoded only once."""
    return text if kept == normalised(text) else " ".join(kept.replace(",", " ").split())
