// The tasks that expected.py describes.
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
else if (args[0] == "any")
{
    var game = skerry.Game(Environment.GetEnvironmentVariable("GAME")!);
    var turn = Print(await game.NewAsync(3, seed: "clients"));
    while (turn.Status != TurnStatus.Over)
        turn = Print(await game.ApplyAsync(turn.State, turn.Actions[0], seat: turn.ToMove));
}
else if (args[0] == "patience")
{
    var http = Seconds("TIMEOUT") is TimeSpan timeout ? new HttpClient { Timeout = timeout } : null;
    using var patient = new SkerryClient(args[1], args[2], http) { Retrying = new Telling(() => Print("retry")) };
    patient.RetryFor = Seconds("RETRY_FOR") ?? patient.RetryFor;
    using var cancel = new CancellationTokenSource(Seconds("CANCEL_AFTER") ?? Timeout.InfiniteTimeSpan);
    try
    {
        Print((await patient.Entdecker.NewAsync(3, seed: "clients", cancellationToken: cancel.Token)).Status);
    }
    catch (Exception error)
    {
        var cancelled = error is OperationCanceledException && cancel.IsCancellationRequested;
        Print<object>(error is SkerryException answered ? answered.Status : cancelled ? "cancelled" : "no answer");
    }
}
else if (args[0] == "events")
{
    foreach (var happened in (await entdecker.NewAsync(3)).Events)
        Print(happened switch
        {
            EntdeckerTilePlacedEvent placed => $"{placed.Edges} at {placed.X}, {placed.Y}",
            EntdeckerGoldMovedEvent moved => $"{moved.Gold} for {moved.Reason}",
            EntdeckerUnknownEvent unknown => $"other: {unknown.Type}, {happened.Text}",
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
    skerry.RetryFor = TimeSpan.Zero;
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
else if (args[0] == "match")
{
    Print(await skerry.ListGamesAsync(language: "fr"));
    await Match(islands, new IslandsBotSeat[] { new() { Seat = 0, Bot = Bot.Easy }, new() { Seat = 1 } });
    await Match(entdecker, new EntdeckerBotSeat[] { new() { Seat = 0, Bot = Bot.Easy }, new() { Seat = 1 } });
    foreach (var id in new[] { "1001-islands", "liars-dice" })
        await Match(skerry.Game(id), new AnyBotSeat[] { new() { Seat = 0, Bot = Bot.Easy }, new() { Seat = 1 } });
}
else if (args[0] == "sealed")
{
    await Sealed(islands.Sealed, new IslandsBotSeat[] { new() { Seat = 2, Bot = Bot.Easy } });
    await Sealed(entdecker.Sealed, new EntdeckerBotSeat[] { new() { Seat = 2, Bot = Bot.Easy } });
    foreach (var id in new[] { "1001-islands", "liars-dice" })
        await Sealed(skerry.Game(id).Sealed, new AnyBotSeat[] { new() { Seat = 2, Bot = Bot.Easy } });
}
else if (args[0] == "log")
{
    await Log<IslandsMove, IslandsSetup>(islands, seat => new IslandsClaimedResult { Winners = [seat] });
    await Log<AnyMove, AnySetup>(skerry.Game("1001-islands"), seat => new AnyClaimedResult { Winners = [seat] });
}
else if (args[0] == "wait")
{
    TimeSpan? interval = Seconds("INTERVAL") / 1000;
    skerry.Retrying = new Telling(() => Print("retry"));
    var turn = await entdecker.Sealed.ViewAsync(Environment.GetEnvironmentVariable("TICKET") ?? "first");
    using var cancel = new CancellationTokenSource(Seconds("CANCEL_AFTER") ?? Timeout.InfiniteTimeSpan);
    try
    {
        Print((await entdecker.Sealed.WaitForChangeAsync(turn, interval, cancel.Token)).Ticket);
    }
    catch (Exception error) when (error is SkerryException or OperationCanceledException)
    {
        Print(error is SkerryException answered ? answered.Code : "cancelled");
    }
}

async Task Sealed(dynamic routes, dynamic bots)
{
    var invitation = Print<dynamic>(await routes.NewAsync(3, seed: "clients", firstSeat: 0, bots: bots, secondsToMove: 600));
    var ada = await routes.JoinAsync(invitation.Ticket, "the claim of Ada", name: "Ada", language: "fr");
    var waiting = routes.WaitForChangeAsync(ada);
    var bo = await routes.JoinAsync(invitation.Ticket, "the claim of Bob", seat: 1);
    ada = Print<dynamic>(await waiting);
    ada = Print<dynamic>(await routes.PlayAsync(ada.Ticket, ada.Actions[0]));
    Print<dynamic>(await routes.WaitForChangeAsync(bo));
    Print<dynamic>(await routes.VersionAsync(invitation.Match.Id));
    Print<dynamic>(await routes.HistoryAsync(bo.Ticket, since: 1));
    await routes.ResignAsync(bo.Ticket);
    await routes.ResignAsync(ada.Ticket);
    Print<dynamic>(await routes.ViewAsync(invitation.Ticket));
}

async Task Log<TMove, TSetup>(dynamic game, Func<int, dynamic> wonBy) where TSetup : class
{
    var moves = SkerryJson.Read<List<TMove>>(Environment.GetEnvironmentVariable("LOG")!);
    var setup = SkerryJson.Read<TSetup>("""{"players": 3, "seed": "clients"}""");
    var winner = int.Parse(Environment.GetEnvironmentVariable("WINNER")!);
    Print<dynamic>(await game.ReplayAsync(moves, setup: setup, forced: true, result: wonBy(winner)));
    try
    {
        await game.ReplayAsync(moves, setup: setup, forced: true, result: wonBy((winner + 1) % 3));
    }
    catch (RefusedException error)
    {
        Print(error.Code);
    }
    var left = await game.ResignAsync((await game.NewAsync(3, seed: "clients")).State, 0, reason: "time");
    Print<dynamic>((await game.ReplayAsync(new List<TMove>(), setup: setup, resigned: left.State.Resigned)).State);
}

async Task Match(dynamic game, dynamic bots)
{
    var (language, names) = ("fr", new[] { "Zoé", "Bo", "<b>" });
    Print<dynamic>(await game.DescribeAsync(language));
    var turn = Print<dynamic>(await game.NewAsync(3, seed: "clients", language: language, names: names));
    var advanced = Print<dynamic>(
        await game.AdvanceAsync(turn.State, turn.Actions[0], bots: bots, forced: true, language: language, names: names));
    var left = Print<dynamic>(await game.ResignAsync(advanced.State, 0, language: language, names: names));
    Print<dynamic>(await game.HistoryAsync(
        advanced.Moves, state: turn.State, resigned: left.State.Resigned, seat: 0, since: 1, states: true, language: language));
    Print<dynamic>(await game.SuggestAsync(turn.State, top: 2));
    Print<dynamic>(await game.RenderAsync(turn.State, format: PictureFormat.Text, language: language, names: names));
    Print<dynamic>(await game.RenderAsync(turn.State, format: PictureFormat.FlatSvg));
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

static TimeSpan? Seconds(string name) =>
    Environment.GetEnvironmentVariable(name) is string seconds ? TimeSpan.FromSeconds(int.Parse(seconds)) : null;

static T Print<T>(T value) where T : notnull
{
    Console.OutputEncoding = System.Text.Encoding.UTF8;
    Console.WriteLine(SkerryJson.Write(value));
    return value;
}

class Telling(Action tell) : IProgress<Exception>
{
    public void Report(Exception error) => tell();
}

class Watching(Action<string> see) : HttpClientHandler
{
    protected override Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancel)
    {
        see(request.RequestUri!.AbsolutePath);
        return base.SendAsync(request, cancel);
    }
}
