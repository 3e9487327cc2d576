"""What a call raises when the answer is not a success."""

from skerry_client.generated.models import Problem


class SkerryError(Exception):
    """Any answer but a success. Act on `code`."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        """The whole answer, with the `errors` of a bad request or the `index` of a replay's bad move."""
        self.status = problem.status
        """The HTTP status."""
        self.code = problem.code
        """Stable, such as `invalid_request`. It is `unexpected_answer` if something other than Skerry answered."""
        self.detail = problem.detail
        """What a player or programmer can do about it."""

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class RefusedError(SkerryError):
    """The rules refuse the action. `code` says why, and `detail` says it to the player."""
