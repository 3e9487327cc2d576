/** An element of the page's HTML. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
    return document.getElementById(id) as Kind;
}

/** A new element. A string among its children is text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

export function button(words: string, onclick: () => void, className = ""): HTMLButtonElement {
    return make("button", { type: "button", className, onclick }, words);
}

/** A `<select>` of values, each with its title. */
export function menu(name: string, titles: [string, string][], chosen?: string): HTMLSelectElement {
    const options = titles.map(([value, title]) => make("option", { value, selected: value === chosen }, title));
    return make("select", { name }, ...options);
}

/** A small picture that decorates a button. */
export function icon(viewBox: string, shapes: Iterable<Node>): SVGSVGElement {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", viewBox);
    svg.setAttribute("aria-hidden", "true");
    svg.append(...[...shapes].map((shape) => shape.cloneNode(true)));
    return svg;
}

export function parseSvg(markup: string): SVGSVGElement {
    return new DOMParser().parseFromString(markup, "image/svg+xml").querySelector("svg") as SVGSVGElement;
}

export function download(name: string, content: string): void {
    const href = URL.createObjectURL(new Blob([content], { type: "application/jsonl" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
