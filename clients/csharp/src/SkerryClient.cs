#nullable enable

using System;
using System.Net;
using System.Net.Http;
using System.Threading;

namespace Skerry
{
    /// <summary>A Skerry server. A method returns its answer, or throws a <see cref="SkerryException"/>.</summary>
    public sealed partial class SkerryClient : IDisposable
    {
        private readonly Transport transport;
        private readonly HttpClient? owned;

        /// <param name="url">Where Skerry is, without /v1.</param>
        /// <param name="apiKey">One of the server's SKERRY_API_KEYS, if it has any.</param>
        /// <param name="http">Your own client, for a proxy, headers or a time-out other than 30 seconds. You dispose of it.</param>
        public SkerryClient(string url = "http://127.0.0.1:8000", string? apiKey = null, HttpClient? http = null)
        {
            http ??= owned = new HttpClient(AcceptingGzip()) { Timeout = TimeSpan.FromSeconds(30) };
            transport = new Transport(url, apiKey, http);
        }

        /// <summary>For how long a call that fails on the way is tried again: 90 seconds by default. With zero it is tried once.</summary>
        public TimeSpan RetryFor
        {
            get => transport.RetryFor;
            set => transport.RetryFor = value == Timeout.InfiniteTimeSpan ? TimeSpan.MaxValue : value;
        }

        /// <summary>Hears of each failure that will be retried. A <see cref="Progress{T}"/> tells it on the thread that made it.</summary>
        public IProgress<Exception>? Retrying
        {
            get => transport.Retrying;
            set => transport.Retrying = value;
        }

        public void Dispose() => owned?.Dispose();

        private static HttpClientHandler AcceptingGzip()
        {
            var handler = new HttpClientHandler();
            // In a browser it is not supported, as the browser unpacks answers itself.
            if (handler.SupportsAutomaticDecompression) handler.AutomaticDecompression = DecompressionMethods.GZip;
            return handler;
        }
    }
}
