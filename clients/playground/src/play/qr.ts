/*! The QR encoder is uqr. MIT License, copyright (c) Project Nayuki and (c) 2023 Anthony Fu. */
import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** Draw a text as a QR code, with the white margin of four modules that readers need. */
export function qrCode(text: string, label: string): TemplateResult {
    const { size, data } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return html`<svg id="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
        <path d=${squares.join("")}></path>
    </svg>`;
}
