#nullable enable

using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace Skerry
{
    /// <summary>What waiting needs of each game's SealedTurn.</summary>
    internal interface ISealedTurn
    {
        string Ticket { get; }
        string? Language { get; }
        bool More { get; }
        TurnStatus Status { get; }
        SealedMatch Match { get; }
    }

    /// <summary>The work of each game's WaitForChangeAsync.</summary>
    internal static class Waiting
    {
        public static async Task<T> ForChangeAsync<T>(
            T turn,
            TimeSpan? interval,
            Func<string, string?, CancellationToken, Task<T>> view,
            Func<string, CancellationToken, Task<SealedVersion>> version,
            CancellationToken cancel) where T : ISealedTurn
        {
            var (match, clock, pause) = (turn.Match, Stopwatch.StartNew(), interval ?? TimeSpan.FromSeconds(1));
            var due = UntilViewIsDue(turn);
            while (true)
            {
                if (clock.Elapsed >= due || (await version(match.Id, cancel).ConfigureAwait(false)).Version != match.Version)
                {
                    var newest = await view(turn.Ticket, turn.Language, cancel).ConfigureAwait(false);
                    var changed = newest.Match.Version != match.Version || newest.Match.Restored != match.Restored;
                    if (changed || newest.Status == TurnStatus.Over) return newest;
                    due = clock.Elapsed + UntilViewIsDue(newest);
                }
                var left = due - clock.Elapsed;
                await Task.Delay(left > TimeSpan.Zero && left < pause ? left.Value : pause, cancel).ConfigureAwait(false);
            }
        }

        /// <summary>Bots move and seats time out only during a call, so `view` may be due though the version is the same.</summary>
        private static TimeSpan? UntilViewIsDue(ISealedTurn turn)
        {
            if (turn.More || turn.Status == TurnStatus.Over) return TimeSpan.Zero;
            return turn.Match.SecondsLeft is int seconds ? TimeSpan.FromSeconds(seconds) : (TimeSpan?)null;
        }
    }
}
