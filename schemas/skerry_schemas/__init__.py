"""The contract as marshmallow schemas, and the way from a stranger's bytes to engine values. All internal."""
