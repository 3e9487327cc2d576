import type { en } from "./en.js";

export const fr: typeof en = {
    tag: "fr",
    cancel: "Annuler",
    close: "Fermer",
    dismiss: "Fermer",
    player: (number) => `Joueur ${number}`,
    kinds: {
        human: "Humain",
        random: "Robot aléatoire",
        easy: "Robot facile",
        greedy: "Robot glouton",
        strong: "Robot fort",
    },

    // The connection
    slow: "En attente du serveur…",
    lost: "Le serveur ne répond pas. La partie reprendra dès son retour.",
    busy: "Le serveur est occupé ou redémarre. La partie reprendra dès qu’il répondra.",
    unreachable: (url) => `Aucun Skerry ne répond à l’adresse ${url}. La page continue d’essayer.`,
    originRefused: (origin) => `Le serveur refuse les pages de ${origin}. Ajoutez-la à son SKERRY_CORS_ORIGINS.`,
    notSkerry: (status) => `Ce qui a répondu n’est pas Skerry (statut ${status}). Vérifiez l’adresse du serveur.`,
    tryNow: "Essayer maintenant",
    tryAgain: "Réessayer",
    failed: "Une erreur s’est produite.",
    serverFailed: (status) => `Le serveur n’a pas pu répondre (erreur ${status}).`,
    serverRefused: "Le serveur refuse :",
    badRequest: "Le serveur refuse cette partie ou ses réglages.",
    inEnglish: "Détails, en anglais",
    problems: {
        bad_api_key: "Ce serveur demande une clé d’API valable.",
        bad_ticket: "Ce lien ou ce ticket est incomplet, ou vient d’un autre serveur.",
        not_found: "Ce qui a répondu n’est pas l’API de Skerry, ou une version trop ancienne. Vérifiez l’adresse.",
        not_started: "La partie commence quand toutes les places sont prises.",
        outdated: "La partie avait déjà avancé : ce coup n’a pas été joué.",
        sealing_off: "Ce serveur n’est pas réglé pour le jeu en ligne.",
        seat_taken: "Toutes les places sont prises. Vous pouvez encore regarder.",
        store_full: "Le serveur n’a plus de place pour une autre partie en ligne. Réessayez plus tard.",
        unknown_game: "Le serveur n’a pas cette partie. Si elle a commencé, elle reviendra dès qu’un joueur l’ouvrira.",
    },

    // What the page has set
    needsGame: "Il faut à la table l’attribut « game ».",
    needsSeats: "Il faut à la table l’attribut « seats » ou « ticket », ou la propriété « record » ou « view ».",
    unknownGame: (id, ids) => `Ce serveur n’a pas de jeu « ${id} ». Il a : ${ids.join(", ")}.`,
    badSeat: (word, words) => `« seats » contient « ${word} ». Les valeurs possibles sont : ${words.join(", ")}.`,
    seatRange: (fewest, most) => `Pour ce jeu, « seats » doit compter de ${fewest} à ${most} joueurs.`,
    seatCount: (players) => `« seats » doit compter les ${players} joueurs de cette partie.`,
    tooManyNames: (seats) => `« names » a plus de noms que les ${seats} places.`,
    badPreset: (name, names) => `Ce jeu n’a pas de préréglage « ${name} ». Il a : ${names.join(", ")}.`,
    badOptions: "La propriété « options » doit être un objet.",
    badView: "La propriété « view » doit être la vue d’une place, avec ses textes : demandez-la avec « language ».",
    badServer: (url) => `« server » doit être une URL qui commence par https:// ou http://, et non « ${url} ».`,
    badPace: "« pace » doit être un nombre de millisecondes.",

    // Stored games and files
    save: "Enregistrer dans un fichier",
    download: "La télécharger",
    notAGame:
        "Impossible d’ouvrir cette partie. On n’y trouve pas une partie, et une seule, avec sa mise en place et ses coups.",
    notKept: "Ce navigateur ne garde pas la partie : fermer la page la perdrait.",
    otherTab: "Cette partie a continué dans un autre onglet. Voici où elle en est.",

    // The table
    help: "Règles",
    usage: "Utiliser cette table",
    usageText:
        "Choisissez parmi les boutons, ou ce qui est encadré sur l’image. À la souris, survolez un choix pour lire " +
        "son effet, et cliquez pour le jouer. Sur l’image, ce qui coûte quelque chose attend Jouer. Au doigt, " +
        "touchez pour lire, puis appuyez sur Jouer.\nAu clavier : les flèches parcourent les choix, Entrée joue, " +
        "H donne des conseils et U reprend un coup.",
    menu: "Menu",
    scores: "Scores",
    scoresAt: (move) => `Scores au coup ${move}`,
    place: (place) => (place === 1 ? "1er" : `${place}e`),
    hasResigned: "abandon",
    play: "Jouer",
    point: "Choisissez un coup pour voir son effet.",
    price: (price) => `Prix : ${price}`,
    hint: "Conseil",
    hints: "Le robot fort jouerait",
    beforeMove: (move, name) => `Que pouvait jouer ${name} au coup ${move} ?`,
    played: "joué",
    best: "meilleur",
    nearly: "proche",
    worse: (points) => (points === 1 ? "−1 point" : `−${points} points`),
    undo: "Annuler",
    undoAnyway: "Reprendre le coup",
    undoAsk: "Reprendre ce coup quand même ?",
    undoWarning:
        "Un secret ou un tirage a été dévoilé depuis. Comme vous jouez en solo, vous pouvez revenir en arrière.",
    undoUnfair: "Un secret ou un tirage a été dévoilé depuis ce coup : il reste donc joué.",
    resign: "Abandonner",
    resignAsk: "Abandonner la partie ?",
    resignWarning: "Qui abandonne ne peut plus gagner. S’il reste au moins deux joueurs, un robot prend sa place.",
    resigns: (name) => `${name} abandonne`,
    goOn: "Continuer",
    playAgain: "Rejouer",

    // A shared screen
    curtain: (name) => `${name} connaît un secret. Les autres, ne regardez pas.`,
    onlyFor: (name) => `Réservé à ${name}`,
    learnt: (name) => `Un nouveau secret pour ${name}…`,
    showView: (name) => `Montrer ce que voit ${name}`,
    viewOf: (name) => `Voici ce que voit ${name}. Cachez cette vue avant de passer l’écran.`,
    hideView: "Cacher ma vue",

    // A sealed game
    yourName: "Votre nom",
    join: "Rejoindre",
    freeSeat: "Place libre",
    you: "vous",
    watching: "Vous regardez cette partie.",
    clockRule: (time) => `Qui met plus de ${time} pour un coup abandonne.`,
    timeLeft: "Temps restant pour ce coup",
    ownSeed: "La personne qui a créé cette partie a choisi sa graine, et peut en connaître la suite.",

    // The log, and stepping through it
    log: "Journal",
    news: (count) => `+${count}`,
    sinceYours: "Depuis votre dernier coup",
    newest: "Plus récent ↓",
    first: "Revenir au début",
    back: "Coup précédent",
    forward: "Coup suivant",
    timeline: "Coup affiché",
    moveOf: (move, moves) => `Coup ${move} sur ${moves}`,
    watch: "Regarder",
    pause: "Pause",
    toNow: "Aller au présent",
};
