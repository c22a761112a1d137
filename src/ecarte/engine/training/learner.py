"""One network's gradients and optimiser, from JAX and Optax."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ecarte._extras import needs_extra
from ecarte.engine.features import INPUTS, OUTPUTS

with needs_extra("train"):
    import jax
    import jax.numpy as jnp
    import optax

WIDTHS = (INPUTS, 256, 256, 128, OUTPUTS)

_WEIGHT_DECAY = 0.05
_SPARSITY = 3e-4
"""The price of a unit's firing. Silent units cost nothing at run time."""

Tree = Any

# Muon for the hidden layers' matrices; it hands the rest to Adam.
_OPTIMISER = optax.contrib.muon(
    1.0,
    weight_decay=_WEIGHT_DECAY,
    consistent_rms=0.2,
    muon_weight_dimension_numbers=lambda layers: [
        {"weights": optax.contrib.MuonDimensionNumbers() if hidden else None, "bias": None}
        for hidden in [True] * (len(layers) - 1) + [False]
    ],
)


class Learner(NamedTuple):
    layers: Tree
    average: Tree
    """A slow average of the layers. This is what plays."""
    optimiser: Tree


def new_learner(rng: np.random.Generator) -> Learner:
    spreads = (0.15, (2 / WIDTHS[1]) ** 0.5, (2 / WIDTHS[2]) ** 0.5, 0.01)
    biases = (-0.6, -0.2, -0.1, 0.0)  # Start sparse.
    layers = [
        {
            "weights": jnp.asarray(rng.normal(0, spread, shape), jnp.float32),
            "bias": jnp.full(shape[1], bias, jnp.float32),
        }
        for shape, spread, bias in zip(pairwise(WIDTHS), spreads, biases, strict=True)
    ]
    return Learner(layers, layers, _OPTIMISER.init(layers))


def _loss(layers: Tree, inputs: Any, contrasts: Any, gains: Any) -> Any:
    """Logistic loss on which of two moves did better, weighted by how much better.

    At its minimum a move leads another exactly when it gains more than it loses.
    """
    firing = 0.0
    for layer in layers[:-1]:
        inputs = jax.nn.relu(inputs @ layer["weights"] + layer["bias"])
        firing += inputs.mean() * 256
    outputs = inputs @ layers[-1]["weights"] + layers[-1]["bias"]
    leads = (contrasts * outputs[:, None, :]).sum(-1)
    losses = jnp.abs(gains) * jax.nn.softplus(-jnp.sign(gains) * leads)
    return losses.sum() / jnp.abs(gains).sum() + _SPARSITY * firing


@jax.jit
def learn(learner: Learner, lessons: tuple[Any, Any, Any], rate: float, memory: float) -> Learner:
    gradients = jax.grad(_loss)(learner.layers, *lessons)
    updates, optimiser = _OPTIMISER.update(gradients, learner.optimiser, learner.layers)
    layers = jax.tree.map(lambda old, update: old + rate * update, learner.layers, updates)
    return Learner(layers, optax.incremental_update(layers, learner.average, 1 / memory), optimiser)


def playing_layers(learner: Learner) -> list[Any]:
    return [np.vstack([layer["weights"], layer["bias"]]) for layer in learner.average]


def arrays_of(learners: list[Learner]) -> list[Any]:
    return [np.asarray(leaf) for leaf in jax.tree.leaves(learners)]


def with_arrays(learners: list[Learner], arrays: list[Any]) -> list[Learner]:
    return list(jax.tree.unflatten(jax.tree.structure(learners), arrays))
