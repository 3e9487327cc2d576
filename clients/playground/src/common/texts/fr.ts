import { fr as table } from "table/common/texts/fr.js";
import type { en } from "./en.js";

export const fr: typeof en = {
    ...table,
    language: "Langue",
    api: "Référence de l’API",
    key: "Clé d’API",
    keyNeeded: "Ce serveur demande une clé d’API.",
    keyRefused: "Le serveur refuse cette clé. Essayez-en une autre.",
    useKey: "Utiliser cette clé",

    // A new game
    welcome: "Choisissez un jeu et jouez",
    lead: "Jouez contre des robots ou entre amis. Skerry arbitre, et explique chaque coup.",
    game: "Jeu",
    range: (fewest, most) => `${fewest < most ? `De ${fewest} à ` : ""}${most} ${most === 1 ? "joueur" : "joueurs"}`,
    whoPlays: "Qui joue ?",
    nameOf: (number) => `Nom du joueur ${number}`,
    kindOf: (number) => `Qui occupe la place ${number}`,
    addPlayer: "Ajouter un joueur",
    removePlayer: "Retirer ce joueur",
    moreOptions: "Autres options",
    asJson: "JSON : voir la référence de l’API",
    notJson: (option) => `« ${option} » n’est pas du JSON.`,
    badOption: (option) => `Le serveur refuse « ${option} ».`,
    seed: "Graine : la même redonne la même partie",
    anySeed: "Au hasard",
    begin: "Lancer la partie",
    scorePad: "Compter une vraie partie",

    // Online
    here: "Sur cet appareil",
    online: "Jouer en ligne",
    joinsByLink: "Par le lien",
    needsPerson: "Une partie en ligne demande une place pour un humain.",
    clock: "Temps par coup",
    noClock: "Sans limite",
    create: "Créer la partie",
    invite: "Inviter",
    inviteNote: "Envoyez cette invitation aux autres joueurs. Une fois les places prises, elle permet de regarder.",
    qrCode: "Le lien privé, en code QR",

    // Stored games and files
    yourGames: "Vos parties",
    showAll: (count) => `Voir les ${count} parties`,
    yourTurnIn: (games) => (games === 1 ? "À vous de jouer" : `À vous dans ${games} parties`),
    turnOf: (name) => `${name} doit jouer`,
    timeToMove: (time) => `Il reste ${time}`,
    inLobby: "En attente de joueurs",
    youWon: "Vous avez gagné",
    wonBy: (names) => `Gagnée par ${names}`,
    noWinner: "Partie nulle",
    isGone: "N’est plus sur le serveur",
    moves: (count) => (count < 2 ? `${count} coup` : `${count} coups`),
    isOnline: "en ligne",
    open: "Ouvrir",
    remove: "Supprimer",
    removeAsk: "Supprimer cette partie ?",
    removeWarning: "Elle disparaîtra pour de bon de ce navigateur.",
    removeLive:
        "Vous avez une place dans cette partie : les autres vous attendraient. " +
        "Ne la gardez que si vous jouez sur un autre appareil.",
    removeOnly: "Supprimer ici seulement",
    resignAndRemove: "Abandonner et supprimer",
    leaveAndRemove: "Libérer la place et supprimer",
    wasDeleted: "Cette partie a été supprimée de ce navigateur.",
    load: "Ouvrir un fichier",
    unreadable: "Une partie illisible",
    notUtf8: "Ce fichier n’est pas du texte en UTF-8. Enregistrez-le de nouveau avec l’encodage UTF-8.",
    notHere:
        "Cette partie a été supprimée, ou est gardée dans un autre navigateur. " +
        "Pour la partager, jouez en ligne ou enregistrez-la.",

    // The table's menu
    newGame: "Nouvelle partie",
    pace: "Coups des autres",
    paces: { "1000": "lents", "450": "normaux", "0": "immédiats" },
    request: "Voir la requête",
    requestNote: "Elle dessine la table telle qu’elle est. Collez-la dans un terminal.",
    requestSecret: "Rejouer plutôt toute la partie, ce qui dévoile tous les secrets",
};
