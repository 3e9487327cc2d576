// Opening a game and moving in it happen one at a time, so that no move is overtaken while it waits for the server.

let last: Promise<unknown> = Promise.resolve();

export function inOrder<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
}
