"""Writes domains/medical/knowledge/tuning.npz: low-rank changes to the encoder's weights (LoRA).

    pip install torch
    python -m bench.guard_tuning

Only this script needs PyTorch.
"""

import functools
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
import typer
from rich.progress import track
from safetensors.torch import load_file
from sklearn.cluster import KMeans
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from bench.guard_tuning.material import DANGERS, HARMLESS, Material, Sample
from domains.medical.tuning import TUNING
from nlu.encoder import Encoder
from server import models

UNQUANTISED = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, HEADS, WIDTH = 6, 12, 384
RANK = 16
BATCH = 32
LEARNING_RATE = 1.5e-3
SHARPNESS = 20
EXAMPLES_PER_CENTRE = 25
GIST_WEIGHT = 2
"""Of staying near the untuned vector of the gist. Without it the network learns its sentences by heart."""
KIND_WEIGHT = 0.3
"""Of naming the kind of complaint, beside telling danger from none."""


class Network(nn.Module):
    """MiniLM, frozen, with a low-rank change to each dense layer."""

    def __init__(self) -> None:
        super().__init__()
        self._frozen = load_file(models.hub_file(UNQUANTISED, "model.safetensors"))
        self.changes = {}
        for key, weight in self._frozen.items():
            if key.startswith("encoder.") and weight.dim() == 2:
                outputs, inputs = weight.shape
                down, up = torch.randn(inputs, RANK) / (3 * inputs) ** 0.5, torch.zeros(RANK, outputs)
                self.changes[key.removesuffix(".weight")] = nn.Parameter(down), nn.Parameter(up)
                self._frozen[key] = weight.bfloat16()
        self.trained = nn.ParameterList(factor for pair in self.changes.values() for factor in pair)

    def forward(self, ids: Tensor) -> Tensor:
        is_word = ids > 0
        state = (
            self._frozen["embeddings.word_embeddings.weight"][ids]
            + self._frozen["embeddings.position_embeddings.weight"][: ids.shape[1]]
            + self._frozen["embeddings.token_type_embeddings.weight"][0]
        )
        state = functional.dropout(self._norm("embeddings", state), 0.1)
        for layer in range(LAYERS):
            state = self._layer(f"encoder.layer.{layer}", state, is_word)
        return functional.normalize((state * is_word[..., None]).sum(1))

    def _layer(self, name: str, state: Tensor, is_word: Tensor) -> Tensor:
        query, key, value = (
            self._dense(f"{name}.attention.self.{part}", state).unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        seen = functional.scaled_dot_product_attention(query, key, value, is_word[:, None, None])
        seen = self._dense(f"{name}.attention.output.dense", seen.transpose(1, 2).flatten(2))
        state = self._norm(f"{name}.attention.output", state + seen)
        wide = functional.gelu(self._dense(f"{name}.intermediate.dense", state))
        return self._norm(f"{name}.output", state + self._dense(f"{name}.output.dense", wide))

    def _dense(self, name: str, state: Tensor) -> Tensor:
        down, up = self.changes[name]
        state = state.bfloat16()
        return functional.linear(state, self._frozen[f"{name}.weight"], self._frozen[f"{name}.bias"]) + (
            state @ down @ up
        )

    def _norm(self, name: str, state: Tensor) -> Tensor:
        weight, bias = self._frozen[f"{name}.LayerNorm.weight"], self._frozen[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(state, [WIDTH], weight, bias, 1e-12)


class Loss(nn.Module):
    """Each label has many centres, since a snake bite should not have to lie beside a stroke."""

    def __init__(self, material: Material, encoder: Encoder) -> None:
        super().__init__()
        self._encode = functools.cache(lambda gist: encoder.encode([gist])[0])
        self._labels, centres = [], []
        for label, texts in material.examples.items():
            clusters = KMeans(1 + len(texts) // EXAMPLES_PER_CENTRE, random_state=0)
            centres.append(clusters.fit(np.array([*map(self._encode, texts)])).cluster_centers_)
            self._labels += [label] * clusters.n_clusters
        self.centres = nn.Parameter(torch.tensor(np.concatenate(centres)))

    def forward(self, vectors: Tensor, samples: Sequence[Sample]) -> Tensor:
        scores = SHARPNESS * vectors @ functional.normalize(self.centres).T

        def surprise(right: Tensor) -> Tensor:
            return (scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)).mean()

        said, known = np.array([[sample.label] for sample in samples]), np.array(self._labels)
        same_side = np.isin(said, DANGERS) == np.isin(known, DANGERS)
        same_kind = (said == known) | (same_side & ((said == HARMLESS) | (known == HARMLESS)))
        gists = torch.tensor(np.array([self._encode(sample.gist) for sample in samples]))
        return (
            surprise(torch.tensor(same_side))
            + KIND_WEIGHT * surprise(torch.tensor(same_kind))
            + GIST_WEIGHT * (1 - (vectors * gists).sum(1)).mean()
        )


def batches(samples: Sequence[Sample], tokenizer: Tokenizer) -> Iterator[tuple[Tensor, Sequence[Sample]]]:
    """Sentences of about one length go together, which halves the padding."""
    chance = Random(samples[0].heard)
    rows = [(torch.tensor(tokenizer.encode(sample.heard).ids), sample) for sample in samples]
    rows.sort(key=lambda row: len(row[0]) + 3 * chance.random())
    starts = range(0, len(rows), BATCH)
    for start in chance.sample(starts, len(starts)):
        pieces, batch = zip(*rows[start : start + BATCH], strict=True)
        yield nn.utils.rnn.pad_sequence(list(pieces), batch_first=True), batch


def main(passes: int = 7) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    encoder = Encoder(*models.encoder_files())
    tokenizer = Tokenizer.from_file(str(encoder.files[1]))
    tokenizer.no_padding()
    material, network = Material(encoder), Network()
    steps = [batch for _ in range(passes) for batch in batches(material.one_pass(), tokenizer)]
    loss = Loss(material, encoder)
    optimiser = torch.optim.AdamW([*network.parameters(), *loss.parameters()], LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, len(steps), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for ids, samples in track(steps, "Tuning"):
        with torch.autocast("cpu", torch.bfloat16):
            vectors = network(ids)
        loss(vectors.float(), samples).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    factors = {
        f"{name} {side}": factor.detach().half().numpy()
        for name, pair in network.changes.items()
        for side, factor in zip(("down", "up"), pair, strict=True)
    }
    np.savez_compressed(TUNING, fingerprint=encoder.fingerprint, **factors)


if __name__ == "__main__":
    typer.run(main)
