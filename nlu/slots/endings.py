"""Whether the words break off, so that the caller should be given time to go on."""

import re
from collections.abc import Sequence

from nlu.slots import lexicon
from nlu.slots.hesitations import is_filler
from nlu.slots.tokens import Token
from nlu.slots.units import PERSON, Unit
from nlu.slots.values.calendar import MONTHS
from nlu.slots.values.dictation import DICTATED_TYPES, REFERENCE_LENGTH

_DANGLING = re.compile(
    r" (?:from|to|for|at|on|in|with|of|by|between|into|via|around|about|until|after|before|than|the|a|an|my"
    r"|our|your|and|or|but|because|if|i|i'd|i'm|i'll|i've|we|we're|we'd|it's|that's|dr|mister|next|very"
    r"|leaving|departing|arriving|returning|going|flying|double|triple|actually|well|let's|spelled"
    r"|(?:name|number|reference|code|birth|birthday|date|destination) is|(?:i|we) (?:need|want|mean|meant)"
    r"|\w+ (?:i|we) (?:have|am)|(?:i'd|would|we'd) like|(?:show|give|get|find|book) me"
    r"|(?:can|could|would) (?:i|you)|(?:make|change) (?:it|that)|\w+ no (?:wait|sorry)|(?:half|quarter) past"
    rf"|(?:see|with|for) doctor|to (?:book|fly|go|leave|see)|{'|'.join(MONTHS)})$"
)
# A question may end in its preposition, and some set phrases in a word that would otherwise dangle.
_COMPLETE = re.compile(
    r" (?:what|which|where|when|who)\b.* (?:from|to|for|at|on|in|with|about|\w+ing)$"
    r"| (?:what|all|that|one) (?:i|we)(?:'d| would)? \w+$"
    r"| (?:(?:hold|hang|go|carry|come|later) on|(?:check|checking|walk|come|get) in"
    r"|(?:as|very|not|feel\w*) well"
    r"|(?:week|one) after|(?:one|here|it) before|(?:love|like) to|(?:what's|who's|is) next"
    r"|(?:can't|cannot|can) make it|(?:yes|no|yeah) (?:i|we) \w+)$"
)
_NEVER_LAST = frozenset(["from", "to", "the", "a", "an", "my", "and", "or", "but", "of", "at"])
_BEFORE_PHONE = frozenset(["phone", "cell", "mobile", "call", "reach"])


def is_unfinished(
    text: str, tokens: Sequence[Token], units: Sequence[Unit], expected_type: str | None
) -> bool:
    """`units` are the tokens once repaired; `expected_type` is the type of the slot that was asked for."""
    if not units:
        return bool(tokens)  # Nothing but hesitation.
    if is_filler(tokens, len(tokens) - 1) or _is_half_dictated(units, expected_type):
        return True
    last = units[-1]
    # Whisper ends anything with a full stop, so one does not close a word that no sentence ends in.
    closed = text[tokens[-1].end :].strip() in (".", "?", "!") and last.text not in _NEVER_LAST
    if closed or last.is_value:
        return False
    words = "".join([f" {unit.text}" for unit in units[-12:]])
    is_surname = expected_type == PERSON and last.text in MONTHS
    return bool(_DANGLING.search(words)) and not _COMPLETE.search(words) and not is_surname


def _is_half_dictated(units: Sequence[Unit], expected_type: str | None) -> bool:
    last = units[-1]
    sure = [name for name, mention in last.mentions.items() if mention.sure]
    letters = last.text.replace(" ", "")
    if expected_type in sure:
        # A spelling has no set length. It is over once it makes a name, or the word that was said.
        said = (unit.text.replace("'", "") for unit in units[:-1])
        spelled_out = letters in lexicon.people() or any(
            letters.endswith(word) for word in said if len(word) > 2
        )
        return expected_type == PERSON and not spelled_out
    if len(last.tokens) == 1 and len(letters) == REFERENCE_LENGTH and "reference" in last.mentions:
        return False
    if expected_type in DICTATED_TYPES and "number" in last.mentions:
        return True
    if expected_type in (*DICTATED_TYPES, PERSON):
        return expected_type in last.mentions or (len(letters) == 1 and not last.mentions)
    if sure or "phone" in last.mentions:
        return not sure and any(unit.text in _BEFORE_PHONE for unit in units[-5:-1])
    return list(last.mentions) == ["reference"]
