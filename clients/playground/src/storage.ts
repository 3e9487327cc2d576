// A browser may forbid storage, or have none left. The playground then works, but forgets.

type Area = "localStorage" | "sessionStorage";

export function recall(name: string, area: Area = "localStorage"): string | null {
    try {
        return window[area].getItem(`skerry.${name}`);
    } catch {
        return null;
    }
}

/** Whether the value was kept. */
export function keep(name: string, value: string, area: Area = "localStorage"): boolean {
    try {
        window[area].setItem(`skerry.${name}`, value);
        return true;
    } catch {
        return false;
    }
}
