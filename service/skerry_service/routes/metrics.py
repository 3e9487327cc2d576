"""`GET /metrics`. It is for an operator's Prometheus, so it is not in OpenAPI or the clients."""

from flask import Blueprint, Response, request

from skerry_service import problems
from skerry_service.metrics import Metrics
from skerry_service.middleware.callers import bearer_hash, hash_key


def metrics_routes(metrics: Metrics) -> Blueprint:
    blp = Blueprint("metrics", __name__)

    @blp.get("/metrics")
    def scrape() -> Response:
        if bearer_hash(request.environ) != hash_key(metrics.key):
            raise problems.bad_api_key("the key in SKERRY_METRICS_KEY")
        body, media_type = metrics.exposition()
        return Response(body, content_type=media_type, headers={"Cache-Control": "no-store"})

    return blp
