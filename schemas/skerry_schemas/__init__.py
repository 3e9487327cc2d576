"""The API's requests and answers as marshmallow schemas, and the reading of request bodies. Nothing here is public."""
