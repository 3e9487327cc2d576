// A browser may forbid storage, or have none left. What it will not keep then lasts as long as the page.

type Area = "localStorage" | "sessionStorage";

export const PREFIX = "skerry.";

const unkept = new Map<string, string>();

function attempt<Value>(use: () => Value): Value | undefined {
    try {
        return use();
    } catch {
        return undefined;
    }
}

export function recall(name: string, area: Area = "localStorage"): string | undefined {
    return unkept.get(name) ?? attempt(() => window[area].getItem(PREFIX + name)) ?? undefined;
}

/** Whether the browser kept the value. */
export function keep(name: string, value: string, area: Area = "localStorage"): boolean {
    unkept.set(name, value);
    attempt(() => {
        window[area].setItem(PREFIX + name, value);
        unkept.delete(name);
    });
    return !unkept.has(name);
}

export function forget(name: string): void {
    unkept.delete(name);
    attempt(() => localStorage.removeItem(PREFIX + name));
}

export function keptNames(): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...names, ...unkept.keys()])];
}
