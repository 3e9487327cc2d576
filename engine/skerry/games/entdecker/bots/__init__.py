"""The bots. Each decides from the view of the seat to move."""
