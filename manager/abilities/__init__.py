"""Abilities in play, for any game: compiling rules, the queue, statuses, and their worth to a bot.

Comments such as A8 name a rule of `docs/ability-words.md`.
"""
