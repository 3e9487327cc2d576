// What a stripped build does: each game through its own types and through `Game(id)`, words, a refusal, and a stored state.
using System;
using System.Threading.Tasks;
using Skerry;

static class Player
{
    static async Task Main(string[] args)
    {
        using var skerry = new SkerryClient(args[0]) { RetryFor = TimeSpan.Zero };

        var islands = await skerry.Islands.NewAsync(3, seed: "clients");
        while (islands.Status != TurnStatus.Over)
        {
            var stored = SkerryJson.Read<IslandsState>(SkerryJson.Write(islands.State));
            islands = await skerry.Islands.ApplyAsync(stored, islands.Actions[0], seat: islands.ToMove);
        }
        Print(islands);

        var entdecker = await skerry.Entdecker.NewAsync(3, seed: "clients", chance: ChanceMode.Seeded);
        while (entdecker.Status != TurnStatus.Over)
            entdecker = await skerry.Entdecker.ApplyAsync(entdecker.State, entdecker.Actions[0]);
        Print(entdecker);

        foreach (var listed in (await skerry.ListGamesAsync()).Games)
        {
            var game = skerry.Game(listed.Id);
            var turn = await game.NewAsync(3, seed: "clients");
            Print(await game.ReplayAsync(new[] { new AnyMove { Action = turn.Actions[0] } }, state: turn.State));
        }

        var any = skerry.Game("entdecker");
        var start = await any.NewAsync(3, seed: "clients");
        var bots = new[] { new AnyBotSeat { Seat = 0, Bot = Bot.Easy } };
        Print(await any.AdvanceAsync(start.State, start.Actions[0], bots: bots, names: new[] { "Ada", "Bo", "Cy" }));
        Print(await any.DescribeAsync("fr"));

        try
        {
            await skerry.Islands.ApplyAsync(islands.State, new IslandsTakeAction { Slot = 0 });
        }
        catch (RefusedException refused)
        {
            Print(refused.Code);
        }
    }

    static void Print(object value) => Console.WriteLine(SkerryJson.Write(value));
}
