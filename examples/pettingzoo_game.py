"""A game between two random agents. Needs the `pettingzoo` extra."""

from ecarte.envs import pettingzoo

env = pettingzoo.env(rules="house", render_mode="human")
env.reset(seed=1)
for seed, agent in enumerate(env.agents):
    env.action_space(agent).seed(seed)

for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{agent} gets {reward:+.0f}")
        env.step(None)
    else:
        env.step(env.action_space(agent).sample(observation["action_mask"]))
env.close()
