#nullable enable

using System;
using System.Net.Http;

namespace Skerry
{
    /// <summary>A Skerry server. A method returns its answer, or throws a <see cref="SkerryException"/>.</summary>
    public sealed partial class SkerryClient : IDisposable
    {
        private readonly Transport transport;
        private readonly HttpClient? owned;

        /// <param name="url">Where Skerry is, without /v1.</param>
        /// <param name="apiKey">One of the server's SKERRY_API_KEYS, if it has any.</param>
        /// <param name="http">Your own client, for retries or a time-out other than 30 seconds. You dispose of it.</param>
        public SkerryClient(string url = "http://127.0.0.1:8000", string? apiKey = null, HttpClient? http = null)
        {
            http ??= owned = new HttpClient { Timeout = TimeSpan.FromSeconds(30) };
            transport = new Transport(url, apiKey, http);
        }

        public void Dispose() => owned?.Dispose();
    }
}
