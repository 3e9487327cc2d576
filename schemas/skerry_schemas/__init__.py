"""The wire: the contract as marshmallow schemas, and the way from bytes to engine values and back. All internal."""
