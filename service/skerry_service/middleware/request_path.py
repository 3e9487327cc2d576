"""The path of a request, from its head to its answer. It is plain WSGI, so a cached answer costs no time in Flask."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry.scheduling import scheduler
from skerry_service import problems
from skerry_service.cache import Cache, RedisCache
from skerry_service.logs import log_error
from skerry_service.metrics import Metrics
from skerry_service.middleware import cors
from skerry_service.middleware.bodies import Body
from skerry_service.middleware.caching import BYPASS, ResponseCache
from skerry_service.middleware.call import PARSE_PROBLEM, Call
from skerry_service.middleware.callers import Callers
from skerry_service.middleware.compression import encoded_for
from skerry_service.middleware.rate_limit import Allowance
from skerry_service.middleware.reporting import report
from skerry_service.middleware.responses import CLIENT_GONE, NO_STORE, Response, response_of, streamed_from
from skerry_service.middleware.run_queue import ClientGone
from skerry_service.middleware.windows import Windows
from skerry_service.settings import Settings


class RequestPath:
    """The WSGI app that stands before Flask's. `code_hash` is that of any games that are not Skerry's own."""

    def __init__(
        self, flask: WSGIApplication, settings: Settings, cache: Cache, metrics: Metrics | None, code_hash: bytes
    ) -> None:
        self._flask, self._origins, self._metrics = flask, settings.cors_origins, metrics
        self._callers = Callers(settings)
        self._windows = Windows(cache.redis if isinstance(cache, RedisCache) else None)
        self._cache = ResponseCache(cache, code_hash)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Answer a request whatever goes wrong, log it, and add the headers that every answer has."""
        call = Call(environ)
        try:
            response = self._respond(call)
        except problems.Problem as problem:
            response = response_of(call.refuse(problem), environ)
        except ClientGone:
            response = CLIENT_GONE
        except Exception as error:
            log_error(error, id=call.id)
            response = response_of(call.refuse(problems.internal_error()), environ)
        report(call, int(response.status[:3]), cors.refused_origin(environ, self._origins), self._metrics)
        start_response(response.status, cors.add_cors(call.headers_for(response), environ, self._origins))
        return response.parts(is_head=call.method == "HEAD")

    def _respond(self, call: Call) -> Response:
        """Take a request through each step. Any of them may refuse it, by raising a Problem."""
        environ = call.environ

        # 1. The head alone settles some requests. The pages and /healthz go straight to Flask.
        if PARSE_PROBLEM in environ:
            raise environ[PARSE_PROBLEM]
        if call.method == "OPTIONS":
            return cors.PREFLIGHT
        body = Body(environ)
        body.check_declared_size()
        if not f"{call.path}/".startswith("/v1/"):
            return streamed_from(self._flask, environ)

        # 2. The key, or else the address, tells who calls.
        caller = call.caller = self._callers.identify(environ)
        allowance = call.allowance = Allowance(self._windows, caller)

        # 3. The call is charged by its body's size, before the body is read if the head tells that.
        if body.is_sized_by_head:
            allowance.admit(body.declared_size)
        try:
            file = body.receive()
        except problems.Problem:
            allowance.charge_for_body(body.size)  # or a gzip bomb would be free
            raise
        with file:
            allowance.admit(body.size)

            # 4. Flask works the answer out, unless the cache has it.
            if "/sealed/" in call.path:  # it depends on the database, so no proxy may keep it either
                response = self._run_flask(call, body.size).with_header(NO_STORE)
            elif call.method != "POST":
                response = self._run_flask(call, body.size)
            elif call.path.endswith("/new"):  # its request is easy to guess, and a request is its answer's key
                response = self._run_flask(call, body.size).with_header(BYPASS)
            else:
                key = self._cache.key_for(caller.key_hash, call.path, file)
                response, call.cache_result = self._cache.get_or_make(key, lambda: self._run_flask(call, body.size))

        # 5. It is gzipped for a caller who accepts that.
        return encoded_for(environ, response)

    def _run_flask(self, call: Call, body_size: int) -> Response:
        """Run the route. At each of the engine's pauses, `call.pause` charges for the work and lets others run."""
        token = scheduler.set(call)
        try:
            call.task.begin(body_size)
            response = response_of(self._flask, call.environ)
        finally:
            scheduler.reset(token)
            call.task.end()
            call.allowance.charge_for_work(call.work)
        return response.with_header(NO_STORE) if call.has_stopped_early else response
