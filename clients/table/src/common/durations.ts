/** Say a time in the largest unit of which it has a whole number, or two or more. */
export function duration(seconds: number, language: string): string {
    const units = [
        ["day", 86_400],
        ["hour", 3600],
        ["minute", 60],
    ] as const;
    const [unit, size] = units.find(([, size]) => seconds >= 2 * size || seconds === size) ?? ["second", 1];
    return Math.round(seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
