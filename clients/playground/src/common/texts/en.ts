import { en as table } from "table/common/texts/en.js";

export const en = {
    ...table,
    language: "Language",
    api: "API reference",
    key: "API key",
    keyNeeded: "This server needs an API key.",
    keyRefused: "The server refuses that key. Try another.",
    useKey: "Use this key",

    // A new game
    welcome: "Choose a game and play",
    lead: "Play against bots or with friends. Skerry is the referee, and explains each move.",
    game: "Game",
    range: (fewest: number, most: number) =>
        `${fewest < most ? `${fewest} to ` : ""}${most} ${most === 1 ? "player" : "players"}`,
    whoPlays: "Who plays?",
    nameOf: (number: number) => `Name of player ${number}`,
    kindOf: (number: number) => `Who plays seat ${number}`,
    addPlayer: "Add a player",
    removePlayer: "Remove this player",
    moreOptions: "More options",
    asJson: "JSON: see the API reference",
    notJson: (option: string) => `“${option}” is not JSON.`,
    badOption: (option: string) => `The server refuses “${option}”.`,
    seed: "Seed: the same one deals the same game",
    anySeed: "Random",
    begin: "Start the game",
    scorePad: "Score a real table",

    // Online
    here: "On this device",
    online: "Play online",
    joinsByLink: "By the link",
    needsPerson: "An online game needs a seat for a person.",
    clock: "Time for each move",
    noClock: "No limit",
    create: "Create the game",
    invite: "Invite",
    inviteNote: "Send this invitation to the other players. Once every seat is taken, it serves to watch.",
    qrCode: "The private link, as a QR code",

    // Stored games and files
    yourGames: "Your games",
    showAll: (count: number) => `Show all ${count}`,
    yourTurnIn: (games: number) => (games === 1 ? "Your turn" : `Your turn in ${games} games`),
    turnOf: (name: string) => `${name} to move`,
    timeToMove: (time: string) => `${time} left`,
    inLobby: "Waiting for players",
    youWon: "You won",
    wonBy: (names: string) => `Won by ${names}`,
    noWinner: "Drawn",
    isGone: "No longer on the server",
    moves: (count: number) => (count === 1 ? "1 move" : `${count} moves`),
    isOnline: "online",
    open: "Open",
    remove: "Delete",
    removeAsk: "Delete this game?",
    removeWarning: "It will be gone from this browser for good.",
    removeLive:
        "You hold a seat in this game, so the others would wait for you. " +
        "Keep the seat only if you play it on another device.",
    removeOnly: "Delete here only",
    resignAndRemove: "Resign and delete",
    leaveAndRemove: "Leave the seat and delete",
    wasDeleted: "That game has been deleted from this browser.",
    load: "Load a saved file",
    unreadable: "A game that cannot be read",
    notUtf8: "This file is not UTF-8 text. Save it again with the encoding UTF-8.",
    notHere:
        "That game was deleted, or is stored in another browser. To share a game, play online or save it to a file.",

    // The table's menu
    newGame: "New game",
    pace: "Show the others’ moves",
    paces: { "1000": "slowly", "450": "steadily", "0": "at once" },
    request: "As a request",
    requestNote: "This draws the table as it stands. Paste it into a terminal.",
    requestSecret: "Replay the whole game instead, which gives away every secret",
};
