"""What the texts of all games share. docs/words.md describes them."""
