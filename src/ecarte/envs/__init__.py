"""Écarté for reinforcement learning and game theory.

The environments are the modules `openspiel`, `pettingzoo` and `batch`. All three use the action
numbers and the observation defined here, which also let a trained policy play from a `View`.
"""

from ecarte.policies import (
    ACTION_COUNT,
    OBSERVATION_SIZE,
    VERSION,
    Policy,
    PolicyError,
    action_mask,
    action_number,
    numbered_action,
    observation,
    observation_parts,
)

__all__ = [
    "ACTION_COUNT",
    "OBSERVATION_SIZE",
    "VERSION",
    "Policy",
    "PolicyError",
    "action_mask",
    "action_number",
    "numbered_action",
    "observation",
    "observation_parts",
]
