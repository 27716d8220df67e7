"""How speech sounds just before a pause.

A last word is softer and creakier than one before a comma, and trails off for longer. The pitch of a
telephone voice adds nothing to that, so it is left out.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from asr.audio import RATE, Samples
from asr.fillers.features import measure

_HEARD = 3 * RATE // 2
_BOUNDS = (0, 4, 8, 13, 20, 30)
"""Of the parts that are described, in frames back from the last loud one: about half a second in all."""
_CHANGE_OVER = 2
_LONGEST_TAIL = 15
# In decibels below the loudest frame.
_LOUD, _SPOKEN, _FAINT, _AUDIBLE = -22, -25, -30, -35
_DECIBELS = 10 / np.log(10)


def tone_of(speech: Samples) -> NDArray[np.float64]:
    """Loudness, voicing and tilt against the speaker's own, and the rate of change, towards the end."""
    frames = measure(np.pad(speech[-_HEARD:], (max(0, _HEARD - len(speech)), 0)))
    frames = np.pad(frames, ((_BOUNDS[-1] + _CHANGE_OVER, 0), (0, 0)), "minimum")
    loudness, cepstra = _DECIBELS * (frames[:, 0] - frames[:, 0].max()), frames[:, 3:]
    spoken = loudness > _SPOKEN
    quality = np.column_stack([frames[:, 1], cepstra[:, 0]])
    change = np.linalg.norm(cepstra - np.roll(cepstra, _CHANGE_OVER, axis=0), axis=1)
    tracks = np.column_stack([quality - quality[spoken].mean(axis=0), change])
    weights, usual = np.maximum(loudness - _FAINT, 0.01), np.percentile(loudness[spoken], 75)
    end = np.flatnonzero(loudness > _LOUD)[-1] + 1
    parts = [slice(end - far, end - near) for near, far in pairwise(_BOUNDS)]
    return np.hstack(
        [
            [max(loudness[part].max() - usual, _SPOKEN) for part in parts],
            *(weights[part] @ tracks[part] / weights[part].sum() for part in parts),
            [min(int(np.count_nonzero(loudness[end:] > _AUDIBLE)), _LONGEST_TAIL)],
        ]
    )
