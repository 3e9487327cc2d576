#nullable enable

using System;
using System.Diagnostics;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Security.Authentication;

namespace Skerry
{
    /// <summary>The tries of one call: whether there is to be another, and after what pause.</summary>
    internal sealed class Retries
    {
        private const double FirstWaitSeconds = 0.25;
        private const double LongestWaitSeconds = 5;

        private readonly Stopwatch clock = Stopwatch.StartNew();
        private readonly TimeSpan retryFor;
        private readonly TimeSpan timeout;
        private TimeSpan tryBegan = TimeSpan.Zero;
        private double backOffSeconds = FirstWaitSeconds;

        public Retries(TimeSpan retryFor, TimeSpan timeout) => (this.retryFor, this.timeout) = (retryFor, timeout);

        /// <summary>
        /// The pause before the next try, or null if there is to be none. It doubles, and is partly random so that
        /// clients don't all come back at once.
        /// </summary>
        public TimeSpan? WaitAfter(Exception error, RetryConditionHeaderValue? retryAfter)
        {
            if (!IsTemporary(error)) return null;
            var jitter = new Random(Guid.NewGuid().GetHashCode()).NextDouble();
            var backOff = TimeSpan.FromSeconds(backOffSeconds * (1 - jitter / 2));
            var asked = retryAfter?.Delta ?? (retryAfter?.Date - DateTimeOffset.UtcNow) ?? TimeSpan.Zero;
            var wait = asked > backOff ? asked : backOff;
            backOffSeconds = Math.Min(backOffSeconds * 2, LongestWaitSeconds);
            tryBegan = clock.Elapsed + wait;
            return tryBegan > retryFor ? (TimeSpan?)null : wait;
        }

        private bool IsTemporary(Exception error) => error switch
        {
            SkerryException { Code: "store_full" } => false,
            // 520 to 524 are Cloudflare's, for a server behind it that is down or slow.
            SkerryException answered => answered.Status is 408 or 429 or 502 or 503 or 504 or (>= 520 and <= 524),
            { InnerException: AuthenticationException { InnerException: null } } => false, // a bad certificate
            OperationCanceledException => error.InnerException is TimeoutException || TimeIsUp,
            _ => error is HttpRequestException or IOException or WebException,
        };

        // Mono's HttpClient throws the same for its time-out as for CancelPendingRequests. Its timer may fire early.
        private bool TimeIsUp => timeout > TimeSpan.Zero && (clock.Elapsed - tryBegan).Ticks > timeout.Ticks * 0.9;
    }
}
