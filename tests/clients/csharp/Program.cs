// The tasks that test_clients.py describes.
using Newtonsoft.Json;
using Skerry;

// An app's own settings must not change what is sent.
JsonConvert.DefaultSettings = () => new() { DefaultValueHandling = DefaultValueHandling.Ignore };

using var skerry = new SkerryClient(args[1], apiKey: args[2]);
var (islands, entdecker) = (skerry.Islands, skerry.Entdecker);

if (args[0] == "islands")
{
    var turn = Print(await islands.NewAsync(3, seed: "clients"));
    while (turn.Status != TurnStatus.Over)
    {
        var stored = SkerryJson.Read<IslandsState>(SkerryJson.Write(turn.State));
        turn = Print(await islands.ApplyAsync(stored, turn.Actions[0], seat: turn.ToMove));
    }
}
else if (args[0] == "entdecker")
{
    var turn = Print(await entdecker.NewAsync(3, seed: "clients"));
    while (turn.Status != TurnStatus.Over)
        turn = Print(await entdecker.ApplyAsync(turn.State, turn.Actions[0], seat: turn.ToMove));
}
else if (args[0] == "events")
{
    foreach (var happened in (await entdecker.NewAsync(3)).Events)
        Print(happened switch
        {
            EntdeckerTilePlacedEvent placed => $"{placed.Edges} at {placed.X}, {placed.Y}",
            EntdeckerGoldMovedEvent moved => $"{moved.Gold} for {moved.Reason}",
            EntdeckerUnknownEvent unknown => $"other: {unknown.Type}",
            _ => "",
        });
}
else if (args[0] == "own-http")
{
    using var own = new SkerryClient(args[1], args[2], new HttpClient(new Watching(path => Print(path))));
    Print((await own.Entdecker.NewAsync(3)).Status);
}
else if (args[0] == "failure")
{
    var move = new IslandsMove { Action = new IslandsChoosePileAction { Pile = IslandsPile.Top }, Seat = 0 };
    try
    {
        await islands.ReplayAsync([move], setup: new IslandsSetup { Players = 3, Seed = "clients", FirstSeat = 1 });
    }
    catch (SkerryException error)
    {
        var (status, code, detail, problem) = (error.Status, error.Code, error.Detail, error.Problem);
        Print(new { refused = error is RefusedException, status, code, detail, problem });
    }
}
else if (args[0] == "tour")
{
    Print(await skerry.ListGamesAsync());
    Print((await skerry.HealthAsync()).Status);
    var options = new EntdeckerSetupOptions { Misfit = EntdeckerMisfit.DiscardsTile };
    var start = Print(await entdecker.NewAsync(2, seed: "é🌴", firstSeat: 0, options: options));
    Print(await entdecker.ValidateAsync(start.State, new EntdeckerStartAction { X = 0, Y = -1 }, seat: 1));
    var laid = new IslandsSheetTile
    {
        Row = IslandsRow.Top, Column = 0, Symbols = [IslandsSymbol.Roc, IslandsSymbol.Egg], Flipped = false,
    };
    Print(await islands.ScoreSheetAsync([new IslandsSheet { Island = [laid] }], pairs: IslandsPairs.RocAndEgg));
    await Tour(islands, turn => new[] { new IslandsMove { Action = turn.Actions[0] } });
    await Tour(entdecker, turn => new[] { new EntdeckerMove { Action = turn.Actions[0] } });
}

async Task Tour(dynamic game, Func<dynamic, dynamic> firstMove)
{
    Print<dynamic>(await game.DescribeAsync());
    var turn = Print<dynamic>(await game.NewAsync(3, seed: "clients", views: true));
    Print<dynamic>(await game.ActionsAsync(turn.State));
    Print<dynamic>(await game.ValidateAsync(turn.State, turn.Actions[0]));
    Print<dynamic>(await game.ApplyAsync(turn.State, turn.Actions[0], views: false));
    Print<dynamic>(await game.ScoreAsync(turn.State));
    Print<dynamic>(await game.ViewAsync(turn.State, seat: 0));
    Print<dynamic>(await game.ReplayAsync(firstMove(turn), state: turn.State));
    Print<dynamic>(await game.SuggestAsync(turn.State, bot: Bot.Random));
    Print<dynamic>(await game.RenderAsync(turn.State));
}

static T Print<T>(T value) where T : notnull
{
    Console.OutputEncoding = System.Text.Encoding.UTF8;
    Console.WriteLine(SkerryJson.Write(value));
    return value;
}

class Watching(Action<string> see) : HttpClientHandler
{
    protected override Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancel)
    {
        see(request.RequestUri!.AbsolutePath);
        return base.SendAsync(request, cancel);
    }
}
