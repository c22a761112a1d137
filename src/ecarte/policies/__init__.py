"""The game as a learning agent meets it: action numbers, observations, and what a policy is.

`ecarte.envs` offers the public part. It stands here, below the bots, so that a policy can be one.
"""

from ecarte.policies.actions import ACTION_COUNT as ACTION_COUNT
from ecarte.policies.actions import FIRST_DISCARD as FIRST_DISCARD
from ecarte.policies.actions import FIRST_WORD as FIRST_WORD
from ecarte.policies.actions import UNNUMBERED as UNNUMBERED
from ecarte.policies.actions import action_in as action_in
from ecarte.policies.actions import action_mask as action_mask
from ecarte.policies.actions import action_number as action_number
from ecarte.policies.actions import number_in as number_in
from ecarte.policies.actions import numbered_action as numbered_action
from ecarte.policies.observing import LAYOUT as LAYOUT
from ecarte.policies.observing import OBSERVATION_SIZE as OBSERVATION_SIZE
from ecarte.policies.observing import START as START
from ecarte.policies.observing import VERSION as VERSION
from ecarte.policies.observing import observation as observation
from ecarte.policies.observing import observation_parts as observation_parts
from ecarte.policies.observing import parts_of as parts_of
from ecarte.policies.observing import size_of as size_of
from ecarte.policies.protocol import Policy as Policy
from ecarte.policies.protocol import PolicyError as PolicyError
from ecarte.policies.protocol import consult as consult
from ecarte.policies.protocol import uniform as uniform
