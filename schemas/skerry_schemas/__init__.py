"""The wire: the contract as marshmallow schemas, and the way from bytes to engine values. All internal."""
