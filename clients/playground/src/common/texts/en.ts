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
    range: (fewest: number, most: number) => `${fewest} to ${most} players`,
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
    inviteNote: "Send this link to the other players. Once every seat is taken, it serves to watch.",
    copy: "Copy",
    copied: "Copied",

    // Stored games and files
    yourGames: "Your games",
    moves: (count: number) => (count === 1 ? "1 move" : `${count} moves`),
    isOnline: "online",
    open: "Open",
    remove: "Delete",
    removeAsk: "Delete this game?",
    removeWarning: "It will be gone from this browser for good.",
    load: "Load a saved file",
    unreadable: "A game that cannot be read",
    notHere: "That game is stored in another browser. To share a game, play online or save it to a file.",

    // The table's menu
    newGame: "New game",
    pace: "Show the others’ moves",
    paces: { "1000": "slowly", "450": "steadily", "0": "at once" },
    request: "As a request",
    requestNote: "This draws the table as it stands. Paste it into a terminal.",
    requestSecret: "Replay the whole game instead, which gives away every secret",
};
