"""Sealed games: a player holds an encrypted ticket instead of a state. docs/sealed.md has the rules.

`game` is what is kept of a game, `tickets` encrypts it, and `vault` keeps its newest version in one of `stores`.
`calls` applies the rules to one request, `answers` makes the answer, and `routes` is the HTTP around those.
"""
