// Tickets in links: invitations as chats and mail pass them on, and the private link that carries a seat to another device.
//
// A private link is the page's own address with `private-seat=TICKET/` put at the start of its fragment. A browser sends
// no fragment to any server, and without that prefix the page finds its game as it always does.

/** A ticket ends in a letter or a digit, unless it is one of release 1.2. */
const TICKET = /gAAAAA[\w-]*|[a-z\d]([\w-]*[a-z\d])?/i;
const PRIVATE = /^#?private-seat(?:=|%3D)([\w-]*)(?:\/|%2F)?/i;

/** Return the ticket that a text begins with, without the punctuation or the tracking field that has stuck to it. */
export function cleanTicket(text: string): string {
    return TICKET.exec(unescaped(text.trim()).replace(PRIVATE, ""))?.[0] ?? "";
}

/** Undo the escaping of a link, which may have been escaped more than once. */
export function unescaped(text: string): string {
    return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** Return the private link to this page for a seat, or nothing if no other device could open the page. */
export function seatLink(ticket: string): string | undefined {
    const { protocol, href, hash } = location;
    return protocol.startsWith("http")
        ? `${href.split("#")[0]}#private-seat=${ticket}${hash.replace("#", "/")}`
        : undefined;
}

/** Whether the address is a private link that `takeSeatLink` has yet to take. */
export function isSeatLink(): boolean {
    return PRIVATE.test(location.hash);
}

/** The private link by which the page was opened, until a table has taken its seat. */
export const privateLink = {
    ticket: undefined as string | undefined,
    mayBeForAnotherTable: () => document.querySelectorAll("skerry-table").length > 1,
};

/** Take a private link's ticket out of the address bar, and tell the page of the address that is left. */
export function takeSeatLink(): void {
    const [prefix, ticket] = PRIVATE.exec(location.hash) ?? [];
    if (!prefix) return;
    privateLink.ticket = ticket;
    const [oldURL, rest] = [location.href, location.hash.slice(prefix.length)];
    history.replaceState(history.state, "", `${oldURL.split("#")[0]}${rest && `#${rest}`}`);
    queueMicrotask(() => dispatchEvent(new HashChangeEvent("hashchange", { oldURL, newURL: location.href })));
}
