"""A copy of the sentence encoder that is tuned to complaints and emergencies, however they are misheard.

Only low-rank changes to its weights are shipped. `python -m bench.guard_tuning` makes them.
"""

import functools
import logging
import zlib
from pathlib import Path

import numpy as np

from domains.medical.examples import KNOWLEDGE, cached_file
from domains.plugin import Site
from nlu.encoder import Encoder

TUNING = KNOWLEDGE / "tuning.npz"

log = logging.getLogger(__name__)


@functools.lru_cache(maxsize=1)
def tuned_encoder(site: Site) -> Encoder:
    """The site's encoder as it is, if the operator has chosen another than the one that was tuned."""
    with np.load(TUNING) as tuning:
        if tuning["fingerprint"] != site.encoder.fingerprint:
            log.warning("the emergency guard is tuned for the default encoder, and misses more with this one")
            return site.encoder
    model, tokenizer = site.encoder.files
    checksum = zlib.crc32(TUNING.read_bytes())
    return Encoder(cached_file(site.cache_dir, checksum, ".onnx", lambda to: _tune(model, to)), tokenizer)


def _tune(source: Path, target: Path) -> None:
    import onnx
    from onnx.numpy_helper import from_array, to_array

    model, tuning = onnx.load(source), dict(np.load(TUNING))
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type != "MatMulInteger":
            continue
        layer = node.name.removesuffix("/MatMul_quant").strip("/").replace("/", ".")
        steps, scales = tensors[node.input[1]], tensors[node.input[1].replace("_quantized", "_scale")]
        change = tuning[f"{layer} down"].astype(np.float32) @ tuning[f"{layer} up"].astype(np.float32)
        weights = to_array(steps) * to_array(scales) + change
        # The model keeps its weights to seven bits, so that sums do not overflow on older processors.
        column_scales = np.abs(weights).max(axis=0) / 64
        steps.CopyFrom(from_array(np.round(weights / column_scales).astype(np.int8), steps.name))
        scales.CopyFrom(from_array(column_scales, scales.name))
    onnx.save(model, target)
