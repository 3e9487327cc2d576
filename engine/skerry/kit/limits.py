"""The limits of a game on the kit. They may rise, but never fall."""

MAX_ACTIONS = 1000  # that a seat is offered at once
MAX_STATE = 64 * 1024  # bytes of JSON, for the game's own fields and its deals
MAX_ITEMS = 5000  # of a list or a dict, and characters of a string
MAX_CHOICES = 1000  # that one `draw` or `deal` picks from
MAX_DRAWS = 250  # in one move. Each card of a deal is one.
MAX_OUTCOME = 200  # characters of an outcome's `value`
MAX_CELLS = 1000  # of a grid, with its gaps
