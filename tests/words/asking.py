"""Asking the service for a state's words, and playing by typed commands."""

from tests.support.api import in_process

NAMES = ["Ada", "Bo", "Cy", "Di", "Eli"]
API = in_process()


class Words:
    """A state, in one language and with the first of NAMES."""

    def __init__(self, game, state, language="en"):
        self.game = game
        self.body = {"state": state, "language": language, "names": NAMES[: len(state["players"])]}
        self.turn = self.ask("actions")
        self.prompt = self.turn["prompt"]
        self.labels = {label["command"]: label for label in self.turn["labels"]}

    def ask(self, route, **body):
        return API.ok(self.game, route, **self.body, **body)

    def text(self, command):
        return self.labels[command]["text"]

    def note(self, command):
        return self.labels[command].get("note")

    def action(self, command):
        return self.turn["actions"][list(self.labels).index(command)]

    def log(self, command):
        """The lines that playing a command adds to a log."""
        return [event["text"] for event in self.ask("apply", action=self.action(command))["events"] if "text" in event]

    def headings(self, command):
        events = self.ask("apply", action=self.action(command))["events"]
        return [event["text"] for event in events if event.get("heading")]

    def view(self, seat):
        return self.ask("view", seat=seat)

    def refusal(self, action, claimant=None):
        """The detail that `validate` and `apply` agree on."""
        detail = self.ask("validate", action=action, seat=claimant)["refusal"]["detail"]
        reply = API.post(self.game, "apply", self.body | {"action": action, "seat": claimant})
        assert (reply.status, reply.json["detail"]) == (409, detail)
        return detail
