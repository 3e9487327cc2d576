// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { RefusedError, SkerryError } from "./errors.js";
const TIMEOUT_MS = 30_000;
/** Carries a request to Skerry: a POST if it has a body, and otherwise a GET. */
export class Transport {
    url;
    options;
    constructor(url, options) {
        this.url = url;
        this.options = options;
    }
    async json(path, body, options) {
        const response = await this.send(path, body, options);
        const text = await response.text();
        const answer = parsed(text);
        if (!answer)
            throw unexpected(response, text);
        return answer;
    }
    async text(path, body, options) {
        return (await this.send(path, body, options)).text();
    }
    async send(path, body, options) {
        const { apiKey, fetch = globalThis.fetch } = this.options;
        const response = await fetch(this.url.replace(/\/+$/, "") + path, {
            method: body ? "POST" : "GET",
            body: body ? JSON.stringify(body) : null,
            headers: {
                ...(body ? { "Content-Type": "application/json" } : {}),
                ...(apiKey ? { Authorization: `Bearer ${apiKey}` } : {}),
            },
            signal: options?.signal ?? AbortSignal.timeout(TIMEOUT_MS),
        });
        if (response.ok)
            return response;
        const text = await response.text();
        const problem = parsed(text);
        if (!isProblem(problem))
            throw unexpected(response, text);
        throw new (response.status === 409 ? RefusedError : SkerryError)(problem);
    }
}
function parsed(text) {
    try {
        const value = JSON.parse(text);
        return typeof value === "object" ? value : null;
    }
    catch {
        return null;
    }
}
function isProblem(value) {
    return value !== null && ["title", "status", "code", "detail"].every((key) => key in value);
}
/** A proxy's error page, say, or another program at that address. */
function unexpected({ status, statusText }, text) {
    const detail = `The answer (HTTP ${status}) is not Skerry's: ${text.slice(0, 200)}`;
    return new SkerryError({ title: statusText, status, code: "unexpected_answer", detail });
}
