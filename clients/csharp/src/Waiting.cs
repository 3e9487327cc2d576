#nullable enable

using System;
using System.Diagnostics;
using System.Linq;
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
        public delegate Task<SealedVersion> VersionCall(string id, CancellationToken cancel, int? after);

        private static readonly TimeSpan Second = TimeSpan.FromSeconds(1);

        /// <summary>The server holds a call for 20 seconds at most, so after this long its connection is dead.</summary>
        private static readonly TimeSpan LongestHold = TimeSpan.FromSeconds(30);

        public static async Task<T> ForChangeAsync<T>(
            T turn,
            TimeSpan? interval,
            Func<string, string?, CancellationToken, Task<T>> view,
            VersionCall version,
            VersionCall versionOnce,
            CancellationToken cancel) where T : ISealedTurn
        {
            var (match, due, mayHold) = (turn.Match, ViewDue(turn), true);
            while (true)
            {
                var round = Stopwatch.StartNew();
                int? heard = match.Version;
                if (DateTime.UtcNow < due)
                    heard = mayHold
                        ? await HoldAsync(match, due, versionOnce, cancel).ConfigureAwait(false)
                        : (await version(match.Id, cancel, null).ConfigureAwait(false)).Version;
                mayHold = heard != null; // a plain call, with its retries, tells a cut from a server that is away
                if ((heard ?? match.Version) != match.Version || DateTime.UtcNow >= due)
                {
                    var newest = await view(turn.Ticket, turn.Language, cancel).ConfigureAwait(false);
                    var changed = newest.Match.Version != match.Version || newest.Match.Restored != match.Restored;
                    if (changed || newest.Status == TurnStatus.Over) return newest;
                    due = ViewDue(newest);
                }
                var wanted = new[] { (interval ?? Second) - round.Elapsed, due - DateTime.UtcNow }.Min();
                await Task.Delay(new[] { wanted, Second - round.Elapsed, TimeSpan.Zero }.Max(), cancel).ConfigureAwait(false);
            }
        }

        /// <summary>
        /// Makes one call that the server holds until the version changes. Gives null if it fails, or lasts until `due`.
        /// It watches the wall clock, since timers stand still while a device sleeps.
        /// </summary>
        private static async Task<int?> HoldAsync(SealedMatch match, DateTime due, VersionCall versionOnce, CancellationToken cancel)
        {
            var end = new[] { due, DateTime.UtcNow + LongestHold }.Min();
            using var stop = CancellationTokenSource.CreateLinkedTokenSource(cancel);
            var call = AskAsync();
            while (!call.IsCompleted && !stop.IsCancellationRequested && DateTime.UtcNow < end)
                await Task.WhenAny(call, Task.Delay(250, stop.Token)).ConfigureAwait(false);
            stop.Cancel();
            var heard = await call.ConfigureAwait(false);
            cancel.ThrowIfCancellationRequested();
            return heard;

            async Task<int?> AskAsync()
            {
                try
                {
                    return (await versionOnce(match.Id, stop.Token, match.Version).ConfigureAwait(false)).Version;
                }
                catch (Exception)
                {
                    return null;
                }
            }
        }

        /// <summary>Bots move and seats time out only during a call, so `view` may be due though the version is the same.</summary>
        private static DateTime ViewDue(ISealedTurn turn)
        {
            if (turn.More || turn.Status == TurnStatus.Over) return DateTime.MinValue;
            return turn.Match.SecondsLeft is int seconds ? DateTime.UtcNow.AddSeconds(seconds) : DateTime.MaxValue;
        }
    }
}
