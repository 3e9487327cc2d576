// The browser's storage, which may be forbidden or full.

type Area = "localStorage" | "sessionStorage";

export const PREFIX = "skerry.";

function attempt<Value>(use: () => Value): Value | undefined {
    try {
        return use();
    } catch {
        return undefined;
    }
}

export function load(name: string, area: Area = "localStorage"): string | undefined {
    return attempt(() => window[area].getItem(PREFIX + name)) ?? undefined;
}

/** Store a value, and return whether the browser took it. */
export function store(name: string, value: string, area: Area = "localStorage"): boolean {
    attempt(() => window[area].setItem(PREFIX + name, value));
    return load(name, area) === value;
}

export function remove(name: string): void {
    attempt(() => localStorage.removeItem(PREFIX + name));
}

export function storedNames(): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
