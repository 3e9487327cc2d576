/** A name from the wire, such as `gold_mine`, as words. */
export function spaced(name: string): string {
    return name.replaceAll("_", " ");
}

export function capital(words: string): string {
    return words.charAt(0).toUpperCase() + words.slice(1);
}

export function plural(count: number, noun: string): string {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[]): string {
    return new Intl.ListFormat("en-GB").format(items);
}

export function whoWins(winners: number[]): string {
    const seats = capital(listed(winners.map((seat) => `seat ${seat}`)));
    return winners.length === 1 ? `${seats} wins` : `${seats} share the win`;
}
