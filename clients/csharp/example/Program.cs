// Two players who choose at random play a whole game of 1001 Islands.
using System;
using Skerry;

var url = args.Length > 0 ? args[0] : "http://127.0.0.1:8000";
using var skerry = new SkerryClient(url, apiKey: args.Length > 1 ? args[1] : null);
var dice = new Random();

var turn = await skerry.Islands.NewAsync(players: 2);
turn.Events.ForEach(Show);

try
{
    await skerry.Islands.ApplyAsync(turn.State, new IslandsPlaceAction { Column = 0 });
}
catch (RefusedException refused)
{
    Console.WriteLine($"Refused, {refused.Code}: {refused.Detail}");
}

while (turn.Status != TurnStatus.Over)
{
    var action = turn.Actions[dice.Next(turn.Actions.Count)];
    turn = await skerry.Islands.ApplyAsync(turn.State, action, seat: turn.ToMove);
    turn.Events.ForEach(Show);
}

Console.WriteLine($"Totals: {string.Join(", ", turn.Scores.Totals)}. Winners: {string.Join(", ", turn.Scores.Winners)}.");

static void Show(IslandsEvent happened)
{
    if (happened is IslandsRoundStartedEvent started)
        Console.WriteLine($"Round {started.Round}");
    else if (happened is IslandsTilePlacedEvent placed)
        Console.WriteLine($"  Seat {placed.Seat} lays {placed.Tile} in column {placed.Column}");
}
