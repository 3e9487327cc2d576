"""The parts of scripts/generate_clients.py: one module a language, and what they share."""
