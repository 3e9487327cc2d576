// A game that the app's own backend plays. The page sets each view, and hears of each action.
import type { AnyAction, AnyViewTurn } from "skerry-client";
import type { ChangeDetail } from "../api.js";
import { nameOf } from "../common/players.js";
import { type Context, Game, resignedIn } from "./game.js";
import type { Request } from "./saved.js";

/** After an action, the choices come back this soon even if the page sets no view, as its backend may have refused. */
const ANSWER_MS = 5_000;

export class HostedGame extends Game {
    private onAnswer = () => {};

    constructor(
        context: Context,
        private view: AnyViewTurn,
        private readonly onAction: (action: AnyAction, view: AnyViewTurn) => void,
    ) {
        super(context);
    }

    get names(): string[] {
        const { names, say } = this.context;
        return this.view.scores.totals.map((_, seat) => nameOf(names[seat], "human", seat, say));
    }

    get ownSeat(): number | undefined {
        return this.view.state.view?.seat;
    }

    get people(): number[] {
        return this.ownSeat === undefined || resignedIn(this.view.state).includes(this.ownSeat) ? [] : [this.ownSeat];
    }

    get kept(): Pick<ChangeDetail, "view"> {
        return { view: this.view };
    }

    viewOf(): AnyViewTurn {
        return this.view;
    }

    async open(): Promise<void> {
        this.show(this.view);
    }

    /** Add a view to the steps. Those of the same `ply` or later are dropped, as the backend has gone back. */
    show(view: AnyViewTurn): void {
        const { state, events = [], scores } = view;
        const isSameSeat = state.view?.seat === this.ownSeat;
        const earlier = isSameSeat ? this.steps.filter((step) => step.ply < state.ply) : [];
        const known = this.steps.find((step) => step.ply === state.ply)?.events ?? [];
        this.steps = [
            ...earlier,
            { ply: state.ply, state, events: events.length ? events : known, totals: scores.totals },
        ];
        this.view = view;
        this.onAnswer();
        this.onChange();
    }

    send(request: Request): Promise<void> {
        return new Promise((resolve) => {
            this.onAnswer = resolve;
            setTimeout(resolve, ANSWER_MS);
            if ("action" in request) this.onAction(request.action, this.view);
        });
    }
}
