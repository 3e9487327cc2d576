// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.

import type { components } from "./openapi.js";

/** One thing that is wrong with a request. */
export type Fault = components["schemas"]["Fault"];
/** An error, as RFC 9457 has it. Act on `code`. */
export type Problem = components["schemas"]["Problem"];
/** A game that Skerry referees. */
export type GameSummary = components["schemas"]["GameSummary"];
/** Every game that Skerry referees. */
export type GameList = components["schemas"]["GameList"];
/** The cache, as the worker that answered sees it. No answer depends on it. */
export type CacheHealth = components["schemas"]["CacheHealth"];
/** The database of sealed games, as the worker that answered sees it. Left out if no setting asks for one. */
export type StoreHealth = components["schemas"]["StoreHealth"];
/** The service is up. */
export type Health = components["schemas"]["Health"];
/** An option of `new`. One that is a choice of words has `values` and a `default`, from which to build a menu. */
export type GameOption = components["schemas"]["GameOption"];
/** An island tile, with its `symbols` (one lamp at most), or a tile of the dream pile, with its `dream`. */
export type IslandsTile = components["schemas"]["IslandsTile"];
/** Options for a new game. Each has a default. */
export type IslandsSetupOptions = components["schemas"]["IslandsSetupOptions"];
/** Options that go together. `boxed` gives the game as it is sold. */
export type IslandsPreset = components["schemas"]["IslandsPreset"];
/** One step in learning a game. */
export type HelpTopic = components["schemas"]["HelpTopic"];
/** A game's player counts, options and default tiles. */
export type IslandsGame = components["schemas"]["IslandsGame"];
/** A game to set up. */
export type IslandsNewRequest = components["schemas"]["IslandsNewRequest"];
/** The options that still matter after the set-up. */
export type IslandsOptions = components["schemas"]["IslandsOptions"];
/** A dealt tile that nobody has taken. */
export type IslandsSlot = components["schemas"]["IslandsSlot"];
/** A tile on an island. */
export type IslandsLaidTile = components["schemas"]["IslandsLaidTile"];
/** What lies in front of one player. */
export type IslandsPlayer = components["schemas"]["IslandsPlayer"];
/** A face-down tile. */
export type IslandsKnownSlot = components["schemas"]["IslandsKnownSlot"];
/** What some player may not see. Only a full state has it. */
export type IslandsSecrets = components["schemas"]["IslandsSecrets"];
/** Whose view this is, and what they know. Only a view has it. */
export type IslandsView = components["schemas"]["IslandsView"];
/** A seat that gave up, or ran out of time. */
export type IslandsResignation = components["schemas"]["IslandsResignation"];
/** A game of 1001 Islands: a full state, with `secrets`, or one seat's view of it, with `view`. */
export type IslandsState = components["schemas"]["IslandsState"];
/** Chance picks the seat that begins. */
export type IslandsFirstSeatAction = components["schemas"]["IslandsFirstSeatAction"];
/** The lookout chooses this round's pile. */
export type IslandsChoosePileAction = components["schemas"]["IslandsChoosePileAction"];
/** Chance deals a tile into the next slot. With two players, this is a secret. */
export type IslandsDealAction = components["schemas"]["IslandsDealAction"];
/** With two players, the lookout keeps this tile face down and shows the others. */
export type IslandsHideAction = components["schemas"]["IslandsHideAction"];
/** Take the tile in a slot. */
export type IslandsTakeAction = components["schemas"]["IslandsTakeAction"];
/** Lay the tile in hand, in the row of its pile. */
export type IslandsPlaceAction = components["schemas"]["IslandsPlaceAction"];
/** Name the player who takes next. */
export type IslandsNominateAction = components["schemas"]["IslandsNominateAction"];
/** What a seat, or chance, can do in 1001 Islands. */
export type IslandsAction = components["schemas"]["IslandsAction"];
/** The seat that begins is known. */
export type IslandsFirstSeatChosenEvent = components["schemas"]["IslandsFirstSeatChosenEvent"];
/** The game has ended. */
export type IslandsGameOverEvent = components["schemas"]["IslandsGameOverEvent"];
/** A round begins. */
export type IslandsRoundStartedEvent = components["schemas"]["IslandsRoundStartedEvent"];
/** The lookout chose a pile. */
export type IslandsPileChosenEvent = components["schemas"]["IslandsPileChosenEvent"];
/** A tile was dealt. */
export type IslandsTileDealtEvent = components["schemas"]["IslandsTileDealtEvent"];
/** The lookout keeps a tile face down. */
export type IslandsTileHiddenEvent = components["schemas"]["IslandsTileHiddenEvent"];
/** A face-down tile was turned up. */
export type IslandsTileShownEvent = components["schemas"]["IslandsTileShownEvent"];
/** A player took a tile. A dream is theirs at once. */
export type IslandsTileTakenEvent = components["schemas"]["IslandsTileTakenEvent"];
/** A player laid a tile. */
export type IslandsTilePlacedEvent = components["schemas"]["IslandsTilePlacedEvent"];
/** A third face-up lamp flipped the other two lamp tiles. */
export type IslandsTilesFlippedEvent = components["schemas"]["IslandsTilesFlippedEvent"];
/** A player named who takes next. */
export type IslandsSeatNominatedEvent = components["schemas"]["IslandsSeatNominatedEvent"];
/** With two players, the tile left over was discarded. */
export type IslandsTileDiscardedEvent = components["schemas"]["IslandsTileDiscardedEvent"];
/** A seat gave up, or ran out of time. While two or more stay, a stand-in moves for it. */
export type IslandsSeatResignedEvent = components["schemas"]["IslandsSeatResignedEvent"];
/** Something that a spectator saw happen in 1001 Islands. More types may come: ignore those you don't know. */
export type IslandsEvent = components["schemas"]["IslandsEvent"];
/** One line of a seat's score. */
export type ScoreLine = components["schemas"]["ScoreLine"];
/** The score as it stands. A seat's lines add up to its total. */
export type Scores = components["schemas"]["Scores"];
/** An action in words. It is for the seat to move alone, as it may name a tile that lies face down. */
export type ActionLabel = components["schemas"]["ActionLabel"];
/** A Turn as one seat or a spectator sees it: safe to forward. */
export type IslandsViewTurn = components["schemas"]["IslandsViewTurn"];
/** An action, and who claims to take it. */
export type IslandsMove = components["schemas"]["IslandsMove"];
/** Where a game stands. */
export type IslandsTurn = components["schemas"]["IslandsTurn"];
/** A state or a view. */
export type IslandsActionsRequest = components["schemas"]["IslandsActionsRequest"];
/** An action to judge. */
export type IslandsValidateRequest = components["schemas"]["IslandsValidateRequest"];
/** Why the rules do not allow an action. */
export type Refusal = components["schemas"]["Refusal"];
/** Whether an action is legal. If not, `refusal` says why. */
export type Verdict = components["schemas"]["Verdict"];
/** An action to play. */
export type IslandsApplyRequest = components["schemas"]["IslandsApplyRequest"];
/** A state or a view to score. */
export type IslandsScoreRequest = components["schemas"]["IslandsScoreRequest"];
/** A full state, and who looks at it. */
export type IslandsViewRequest = components["schemas"]["IslandsViewRequest"];
/** How a game began. A seeded one needs its seed. */
export type IslandsSetup = components["schemas"]["IslandsSetup"];
/** How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`. */
export type IslandsClaimedResult = components["schemas"]["IslandsClaimedResult"];
/** Moves to play from one of `setup` and `state`. */
export type IslandsReplayRequest = components["schemas"]["IslandsReplayRequest"];
/** A seat that a bot plays. */
export type IslandsBotSeat = components["schemas"]["IslandsBotSeat"];
/** A person's action, if there is one, and who plays the other seats. */
export type IslandsAdvanceRequest = components["schemas"]["IslandsAdvanceRequest"];
/** Moves to play from one of `setup` and `state`, and who looks back on them. */
export type IslandsHistoryRequest = components["schemas"]["IslandsHistoryRequest"];
/** The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it. */
export type IslandsHistoryStep = components["schemas"]["IslandsHistoryStep"];
/** A page of a game's steps. It is safe to forward to the seat that it was asked for. */
export type IslandsHistory = components["schemas"]["IslandsHistory"];
/** A seat that gives up, or has run out of time. */
export type IslandsResignRequest = components["schemas"]["IslandsResignRequest"];
/** A state, or the view of the seat to move. */
export type IslandsSuggestRequest = components["schemas"]["IslandsSuggestRequest"];
/** One of a bot's best actions. */
export type IslandsRankedAction = components["schemas"]["IslandsRankedAction"];
/** A bot's choice. */
export type IslandsSuggestion = components["schemas"]["IslandsSuggestion"];
/** A state or a view, and who looks at it. */
export type IslandsRenderRequest = components["schemas"]["IslandsRenderRequest"];
/** A tile on a real table. */
export type IslandsSheetTile = components["schemas"]["IslandsSheetTile"];
/** What lies in front of one player at a real table. */
export type IslandsSheet = components["schemas"]["IslandsSheet"];
/** A real table to score. */
export type IslandsScoreSheetRequest = components["schemas"]["IslandsScoreSheetRequest"];
/** A sealed game to set up. At least one seat must be left for a person. */
export type IslandsSealedNewRequest = components["schemas"]["IslandsSealedNewRequest"];
/** Who sits in a seat of a sealed game. A seat with neither `free` nor `bot` is a person's. */
export type SealedSeat = components["schemas"]["SealedSeat"];
/** What a sealed game has beside its state. */
export type SealedMatch = components["schemas"]["SealedMatch"];
/** A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed. */
export type IslandsSealedRecord = components["schemas"]["IslandsSealedRecord"];
/** A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent. */
export type IslandsSealedTurn = components["schemas"]["IslandsSealedTurn"];
/** A person who wants a seat. */
export type IslandsSealedJoinRequest = components["schemas"]["IslandsSealedJoinRequest"];
/** An action for the ticket's seat. */
export type IslandsSealedPlayRequest = components["schemas"]["IslandsSealedPlayRequest"];
/** How far a sealed game has come. */
export type SealedVersion = components["schemas"]["SealedVersion"];
/** A ticket to a sealed game. */
export type SealedRequest = components["schemas"]["SealedRequest"];
/** A ticket, and the page of its game's steps that is wanted. */
export type SealedHistoryRequest = components["schemas"]["SealedHistoryRequest"];
/** Some face-up tiles of one pattern. */
export type EntdeckerOpenLot = components["schemas"]["EntdeckerOpenLot"];
/** Some tiles of one pattern and event. */
export type EntdeckerLot = components["schemas"]["EntdeckerLot"];
/** The tiles in the stacks at the start, 400 at most. Entries of one kind add up; what is not listed has none. */
export type EntdeckerTileSet = components["schemas"]["EntdeckerTileSet"];
/** A cell of the board. */
export type EntdeckerCell = components["schemas"]["EntdeckerCell"];
/** An inland tile with a bonus. */
export type EntdeckerWaterfall = components["schemas"]["EntdeckerWaterfall"];
/** The tiles on the board at the start, in place of a `scenario`. */
export type EntdeckerLayout = components["schemas"]["EntdeckerLayout"];
/** Options for a new game. Each has a default. */
export type EntdeckerSetupOptions = components["schemas"]["EntdeckerSetupOptions"];
/** Options that go together. `boxed` gives the game as it is sold. */
export type EntdeckerPreset = components["schemas"]["EntdeckerPreset"];
/** A game's player counts, options and default tiles. */
export type EntdeckerGame = components["schemas"]["EntdeckerGame"];
/** A game to set up. */
export type EntdeckerNewRequest = components["schemas"]["EntdeckerNewRequest"];
/** The options that still matter after the set-up. */
export type EntdeckerOptions = components["schemas"]["EntdeckerOptions"];
/** The units that a player has yet to put out. */
export type EntdeckerSupply = components["schemas"]["EntdeckerSupply"];
/** What one player has. */
export type EntdeckerPlayer = components["schemas"]["EntdeckerPlayer"];
/** A unit on a tile. */
export type EntdeckerUnit = components["schemas"]["EntdeckerUnit"];
/** A tile on the board. */
export type EntdeckerLaidTile = components["schemas"]["EntdeckerLaidTile"];
/** The ship, from a `start` until the voyage ends. */
export type EntdeckerVoyage = components["schemas"]["EntdeckerVoyage"];
/** The tile just taken. In the phase `reveal` only its back is known. */
export type EntdeckerHand = components["schemas"]["EntdeckerHand"];
/** A hidden stack. It has no `marked` if it is empty, or chance has yet to decide its top tile's back. */
export type EntdeckerStack = components["schemas"]["EntdeckerStack"];
/** A scout on a jungle path. */
export type EntdeckerScout = components["schemas"]["EntdeckerScout"];
/** A jungle path and its hut. */
export type EntdeckerPath = components["schemas"]["EntdeckerPath"];
/** The token in a hut. */
export type EntdeckerHut = components["schemas"]["EntdeckerHut"];
/** What some player may not see. Only a full state has it. */
export type EntdeckerSecrets = components["schemas"]["EntdeckerSecrets"];
/** Whose view this is, and what they know. Only a view has it. */
export type EntdeckerView = components["schemas"]["EntdeckerView"];
/** A seat that gave up, or ran out of time. */
export type EntdeckerResignation = components["schemas"]["EntdeckerResignation"];
/** A game of Entdecker: a full state, with `secrets`, or one seat's view of it, with `view`. */
export type EntdeckerState = components["schemas"]["EntdeckerState"];
/** Chance picks the seat that begins. */
export type EntdeckerFirstSeatAction = components["schemas"]["EntdeckerFirstSeatAction"];
/** Chance turns the drawn tile up. */
export type EntdeckerRevealAction = components["schemas"]["EntdeckerRevealAction"];
/** Chance draws a token into the hut just reached. This is a secret. */
export type EntdeckerStockHutAction = components["schemas"]["EntdeckerStockHutAction"];
/** Chance decides the back of a stack's new top. */
export type EntdeckerUncoverAction = components["schemas"]["EntdeckerUncoverAction"];
/** Chance rolls a number for income. */
export type EntdeckerRollAction = components["schemas"]["EntdeckerRollAction"];
/** Chance rolls the wheel, so the player chooses the income. */
export type EntdeckerRollWheelAction = components["schemas"]["EntdeckerRollWheelAction"];
/** After the wheel, pick the number. */
export type EntdeckerChooseIncomeAction = components["schemas"]["EntdeckerChooseIncomeAction"];
/** Put the ship on a rim space or a laid tile. Without `fee` and `tolls`, it takes the cheapest route. */
export type EntdeckerStartAction = components["schemas"]["EntdeckerStartAction"];
/** End the turn, having no start that can be afforded. */
export type EntdeckerPassAction = components["schemas"]["EntdeckerPassAction"];
/** Pay for this turn's tiles. */
export type EntdeckerBuyAction = components["schemas"]["EntdeckerBuyAction"];
/** Take a paid tile from a hidden stack. */
export type EntdeckerDrawAction = components["schemas"]["EntdeckerDrawAction"];
/** Take a paid tile from the open stacks. */
export type EntdeckerPickAction = components["schemas"]["EntdeckerPickAction"];
/** Lay the tile in hand, and sail onto it. */
export type EntdeckerPlaceAction = components["schemas"]["EntdeckerPlaceAction"];
/** End the voyage without landing. */
export type EntdeckerEndTurnAction = components["schemas"]["EntdeckerEndTurnAction"];
/** A space of a jungle path. */
export type EntdeckerPathSpace = components["schemas"]["EntdeckerPathSpace"];
/** Put a unit on the ship's tile, which ends the voyage. If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back. */
export type EntdeckerLandAction = components["schemas"]["EntdeckerLandAction"];
/** Send a scout to the jungle, from a scored island or for the natives. If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back. */
export type EntdeckerSendScoutAction = components["schemas"]["EntdeckerSendScoutAction"];
/** Send no scout for the natives. */
export type EntdeckerDeclineAction = components["schemas"]["EntdeckerDeclineAction"];
/** Choose which of the waiting islands is scored next. */
export type EntdeckerScoreIslandAction = components["schemas"]["EntdeckerScoreIslandAction"];
/** What a seat, or chance, can do in Entdecker. */
export type EntdeckerAction = components["schemas"]["EntdeckerAction"];
/** The seat that begins is known. */
export type EntdeckerFirstSeatChosenEvent = components["schemas"]["EntdeckerFirstSeatChosenEvent"];
/** The game has ended. */
export type EntdeckerGameOverEvent = components["schemas"]["EntdeckerGameOverEvent"];
/** A player's turn begins. */
export type EntdeckerTurnStartedEvent = components["schemas"]["EntdeckerTurnStartedEvent"];
/** The die showed a number. */
export type EntdeckerIncomeRolledEvent = components["schemas"]["EntdeckerIncomeRolledEvent"];
/** The die showed the wheel. */
export type EntdeckerWheelRolledEvent = components["schemas"]["EntdeckerWheelRolledEvent"];
/** After the wheel, the player picked a number. */
export type EntdeckerIncomeChosenEvent = components["schemas"]["EntdeckerIncomeChosenEvent"];
/** Gold changed hands. */
export type EntdeckerGoldMovedEvent = components["schemas"]["EntdeckerGoldMovedEvent"];
/** A player could afford no start. */
export type EntdeckerTurnPassedEvent = components["schemas"]["EntdeckerTurnPassedEvent"];
/** The ship was put at its start. */
export type EntdeckerVoyageStartedEvent = components["schemas"]["EntdeckerVoyageStartedEvent"];
/** A player paid for tiles. */
export type EntdeckerTilesBoughtEvent = components["schemas"]["EntdeckerTilesBoughtEvent"];
/** A player took a stack's top tile. */
export type EntdeckerTileDrawnEvent = components["schemas"]["EntdeckerTileDrawnEvent"];
/** The drawn tile was turned up. */
export type EntdeckerTileRevealedEvent = components["schemas"]["EntdeckerTileRevealedEvent"];
/** A player chose an open tile. */
export type EntdeckerTilePickedEvent = components["schemas"]["EntdeckerTilePickedEvent"];
/** A tile was taken from the stock, for `pick` or to fill a cell. Its event, if it has one, never happens. */
export type EntdeckerTileFetchedEvent = components["schemas"]["EntdeckerTileFetchedEvent"];
/** The drawn tile fits nowhere. */
export type EntdeckerTileDiscardedEvent = components["schemas"]["EntdeckerTileDiscardedEvent"];
/** Tiles were shuffled into the hidden stacks, so each top is new. */
export type EntdeckerStacksDealtEvent = components["schemas"]["EntdeckerStacksDealtEvent"];
/** A stack's new top shows its back. */
export type EntdeckerStackUncoveredEvent = components["schemas"]["EntdeckerStackUncoveredEvent"];
/** A player laid a tile, and the ship sailed onto it. */
export type EntdeckerTilePlacedEvent = components["schemas"]["EntdeckerTilePlacedEvent"];
/** The event on the tile just laid happens. */
export type EntdeckerEventTriggeredEvent = components["schemas"]["EntdeckerEventTriggeredEvent"];
/** A player sent no scout for the natives. */
export type EntdeckerNativesDeclinedEvent = components["schemas"]["EntdeckerNativesDeclinedEvent"];
/** A player took a scout back, to put it elsewhere at once. */
export type EntdeckerScoutRecalledEvent = components["schemas"]["EntdeckerScoutRecalledEvent"];
/** A player put a unit on a tile. */
export type EntdeckerUnitLandedEvent = components["schemas"]["EntdeckerUnitLandedEvent"];
/** The ship left the board. */
export type EntdeckerVoyageEndedEvent = components["schemas"]["EntdeckerVoyageEndedEvent"];
/** An enclosed cell got its tile. */
export type EntdeckerCellFilledEvent = components["schemas"]["EntdeckerCellFilledEvent"];
/** What one seat got for an island. */
export type EntdeckerAward = components["schemas"]["EntdeckerAward"];
/** A finished island was scored. */
export type EntdeckerIslandScoredEvent = components["schemas"]["EntdeckerIslandScoredEvent"];
/** A unit left a scored island: a fort or settlement for its supply, a scout for the jungle. */
export type EntdeckerUnitLiftedEvent = components["schemas"]["EntdeckerUnitLiftedEvent"];
/** A scout took a space in the jungle. */
export type EntdeckerScoutSentEvent = components["schemas"]["EntdeckerScoutSentEvent"];
/** A token was drawn into a hut, face down. */
export type EntdeckerHutStockedEvent = components["schemas"]["EntdeckerHutStockedEvent"];
/** A player looked at a hut's token. */
export type EntdeckerHutSeenEvent = components["schemas"]["EntdeckerHutSeenEvent"];
/** At the end, a hut's token was shown to all. */
export type EntdeckerHutOpenedEvent = components["schemas"]["EntdeckerHutOpenedEvent"];
/** A seat gave up, or ran out of time. While two or more stay, a stand-in moves for it. */
export type EntdeckerSeatResignedEvent = components["schemas"]["EntdeckerSeatResignedEvent"];
/** Something that a spectator saw happen in Entdecker. More types may come: ignore those you don't know. */
export type EntdeckerEvent = components["schemas"]["EntdeckerEvent"];
/** A Turn as one seat or a spectator sees it: safe to forward. */
export type EntdeckerViewTurn = components["schemas"]["EntdeckerViewTurn"];
/** An action, and who claims to take it. */
export type EntdeckerMove = components["schemas"]["EntdeckerMove"];
/** Where a game stands. */
export type EntdeckerTurn = components["schemas"]["EntdeckerTurn"];
/** A state or a view. */
export type EntdeckerActionsRequest = components["schemas"]["EntdeckerActionsRequest"];
/** An action to judge. */
export type EntdeckerValidateRequest = components["schemas"]["EntdeckerValidateRequest"];
/** An action to play. */
export type EntdeckerApplyRequest = components["schemas"]["EntdeckerApplyRequest"];
/** A state or a view to score. */
export type EntdeckerScoreRequest = components["schemas"]["EntdeckerScoreRequest"];
/** A full state, and who looks at it. */
export type EntdeckerViewRequest = components["schemas"]["EntdeckerViewRequest"];
/** How a game began. A seeded one needs its seed. */
export type EntdeckerSetup = components["schemas"]["EntdeckerSetup"];
/** How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`. */
export type EntdeckerClaimedResult = components["schemas"]["EntdeckerClaimedResult"];
/** Moves to play from one of `setup` and `state`. */
export type EntdeckerReplayRequest = components["schemas"]["EntdeckerReplayRequest"];
/** A seat that a bot plays. */
export type EntdeckerBotSeat = components["schemas"]["EntdeckerBotSeat"];
/** A person's action, if there is one, and who plays the other seats. */
export type EntdeckerAdvanceRequest = components["schemas"]["EntdeckerAdvanceRequest"];
/** Moves to play from one of `setup` and `state`, and who looks back on them. */
export type EntdeckerHistoryRequest = components["schemas"]["EntdeckerHistoryRequest"];
/** The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it. */
export type EntdeckerHistoryStep = components["schemas"]["EntdeckerHistoryStep"];
/** A page of a game's steps. It is safe to forward to the seat that it was asked for. */
export type EntdeckerHistory = components["schemas"]["EntdeckerHistory"];
/** A seat that gives up, or has run out of time. */
export type EntdeckerResignRequest = components["schemas"]["EntdeckerResignRequest"];
/** A state, or the view of the seat to move. */
export type EntdeckerSuggestRequest = components["schemas"]["EntdeckerSuggestRequest"];
/** One of a bot's best actions. */
export type EntdeckerRankedAction = components["schemas"]["EntdeckerRankedAction"];
/** A bot's choice. */
export type EntdeckerSuggestion = components["schemas"]["EntdeckerSuggestion"];
/** A state or a view, and who looks at it. */
export type EntdeckerRenderRequest = components["schemas"]["EntdeckerRenderRequest"];
/** A sealed game to set up. At least one seat must be left for a person. */
export type EntdeckerSealedNewRequest = components["schemas"]["EntdeckerSealedNewRequest"];
/** A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed. */
export type EntdeckerSealedRecord = components["schemas"]["EntdeckerSealedRecord"];
/** A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent. */
export type EntdeckerSealedTurn = components["schemas"]["EntdeckerSealedTurn"];
/** A person who wants a seat. */
export type EntdeckerSealedJoinRequest = components["schemas"]["EntdeckerSealedJoinRequest"];
/** An action for the ticket's seat. */
export type EntdeckerSealedPlayRequest = components["schemas"]["EntdeckerSealedPlayRequest"];
export type Bot = components["schemas"]["Bot"];
export type ChanceMode = components["schemas"]["ChanceMode"];
export type PictureFormat = components["schemas"]["PictureFormat"];
export type TurnStatus = components["schemas"]["TurnStatus"];
export type IslandsDream = components["schemas"]["IslandsDream"];
export type IslandsPairs = components["schemas"]["IslandsPairs"];
export type IslandsPhase = components["schemas"]["IslandsPhase"];
export type IslandsPile = components["schemas"]["IslandsPile"];
export type IslandsRow = components["schemas"]["IslandsRow"];
export type IslandsSymbol = components["schemas"]["IslandsSymbol"];
export type EntdeckerEdges = components["schemas"]["EntdeckerEdges"];
export type EntdeckerFirstTile = components["schemas"]["EntdeckerFirstTile"];
export type EntdeckerMisfit = components["schemas"]["EntdeckerMisfit"];
export type EntdeckerPattern = components["schemas"]["EntdeckerPattern"];
export type EntdeckerPhase = components["schemas"]["EntdeckerPhase"];
export type EntdeckerScenario = components["schemas"]["EntdeckerScenario"];
export type EntdeckerSide = components["schemas"]["EntdeckerSide"];
export type EntdeckerSource = components["schemas"]["EntdeckerSource"];
export type EntdeckerTileEvent = components["schemas"]["EntdeckerTileEvent"];
export type EntdeckerUnitKind = components["schemas"]["EntdeckerUnitKind"];
/** The options of any game, by the names that `describe` lists. */
export type AnySetupOptions = components["schemas"]["AnySetupOptions"];
/** Options that go together. `boxed` gives the game as it is sold. */
export type AnyPreset = components["schemas"]["AnyPreset"];
/** The description of any game. */
export type AnyGame = components["schemas"]["AnyGame"];
/** A game to set up. */
export type AnyNewRequest = components["schemas"]["AnyNewRequest"];
/** Whose view this is, and what they know. Only a view has it. */
export type AnyView = components["schemas"]["AnyView"];
/** A seat that gave up, or ran out of time. */
export type AnyResignation = components["schemas"]["AnyResignation"];
/** A state of any game, or a view of one. Post it back as it came. */
export type AnyState = components["schemas"]["AnyState"];
/** An action of any game. Post it back as it came. */
export type AnyAction = components["schemas"]["AnyAction"];
/** An event of any game. */
export type AnyEvent = components["schemas"]["AnyEvent"];
/** A Turn as one seat or a spectator sees it: safe to forward. */
export type AnyViewTurn = components["schemas"]["AnyViewTurn"];
/** An action, and who claims to take it. */
export type AnyMove = components["schemas"]["AnyMove"];
/** Where a game stands. */
export type AnyTurn = components["schemas"]["AnyTurn"];
/** A state or a view. */
export type AnyActionsRequest = components["schemas"]["AnyActionsRequest"];
/** An action to judge. */
export type AnyValidateRequest = components["schemas"]["AnyValidateRequest"];
/** An action to play. */
export type AnyApplyRequest = components["schemas"]["AnyApplyRequest"];
/** A state or a view to score. */
export type AnyScoreRequest = components["schemas"]["AnyScoreRequest"];
/** A full state, and who looks at it. */
export type AnyViewRequest = components["schemas"]["AnyViewRequest"];
/** How a game began. A seeded one needs its seed. */
export type AnySetup = components["schemas"]["AnySetup"];
/** How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`. */
export type AnyClaimedResult = components["schemas"]["AnyClaimedResult"];
/** Moves to play from one of `setup` and `state`. */
export type AnyReplayRequest = components["schemas"]["AnyReplayRequest"];
/** A seat that a bot plays. */
export type AnyBotSeat = components["schemas"]["AnyBotSeat"];
/** A person's action, if there is one, and who plays the other seats. */
export type AnyAdvanceRequest = components["schemas"]["AnyAdvanceRequest"];
/** Moves to play from one of `setup` and `state`, and who looks back on them. */
export type AnyHistoryRequest = components["schemas"]["AnyHistoryRequest"];
/** The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it. */
export type AnyHistoryStep = components["schemas"]["AnyHistoryStep"];
/** A page of a game's steps. It is safe to forward to the seat that it was asked for. */
export type AnyHistory = components["schemas"]["AnyHistory"];
/** A seat that gives up, or has run out of time. */
export type AnyResignRequest = components["schemas"]["AnyResignRequest"];
/** A state, or the view of the seat to move. */
export type AnySuggestRequest = components["schemas"]["AnySuggestRequest"];
/** One of a bot's best actions. */
export type AnyRankedAction = components["schemas"]["AnyRankedAction"];
/** A bot's choice. */
export type AnySuggestion = components["schemas"]["AnySuggestion"];
/** A state or a view, and who looks at it. */
export type AnyRenderRequest = components["schemas"]["AnyRenderRequest"];
/** A sealed game to set up. At least one seat must be left for a person. */
export type AnySealedNewRequest = components["schemas"]["AnySealedNewRequest"];
/** A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed. */
export type AnySealedRecord = components["schemas"]["AnySealedRecord"];
/** A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent. */
export type AnySealedTurn = components["schemas"]["AnySealedTurn"];
/** A person who wants a seat. */
export type AnySealedJoinRequest = components["schemas"]["AnySealedJoinRequest"];
/** An action for the ticket's seat. */
export type AnySealedPlayRequest = components["schemas"]["AnySealedPlayRequest"];
