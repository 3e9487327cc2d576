"""Calling the service with every answer checked against openapi.yaml."""

from tests.contract.spec import OPERATIONS, faults, name_of, response
from tests.support.api import Api


class Checked(Api):
    """Holds every answer against the contract, and notes which operation gave which status."""

    def __init__(self, api):
        self.unchecked, self.met = api.request, set()

    def request(self, method, path, body=None, headers=None):
        reply = self.unchecked(method, path, body, headers)
        operation = OPERATIONS[method, path.partition("?")[0]]
        assert str(reply.status) in operation["responses"], reply.body
        declared = response(operation, reply.status)
        assert all(name in reply.headers for name in declared["headers"] if not name.startswith("X-RateLimit-"))
        schema = declared["content"][reply.headers["Content-Type"].partition(";")[0]]["schema"]
        if "$ref" in schema:
            assert faults(name_of(schema), reply.json) == []
        else:
            assert reply.body.startswith(b"<svg") == ("svg" in reply.headers["Content-Type"])
        self.met.add((path, reply.status))
        return reply
