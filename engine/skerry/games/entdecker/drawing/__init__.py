"""The pictures of a view."""
