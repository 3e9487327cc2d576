#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json;

namespace Skerry
{
    /// <summary>The fields of a GET's query or a POST's body. Those that are null are not sent.</summary>
    internal sealed class Fields : Dictionary<string, object?> { }

    /// <summary>Carries a request to Skerry, and again if it fails on the way.</summary>
    internal sealed class Transport
    {
        private readonly string url;
        private readonly string? apiKey;
        private readonly HttpClient http;

        public Transport(string url, string? apiKey, HttpClient http)
        {
            this.url = url.TrimEnd('/');
            this.apiKey = apiKey;
            this.http = http;
        }

        public TimeSpan RetryFor { get; set; } = TimeSpan.FromSeconds(90);

        public IProgress<Exception>? Retrying { get; set; }

        /// <summary>A transport on the same connections that never retries.</summary>
        public Transport TryingOnce => new Transport(url, apiKey, http) { RetryFor = TimeSpan.Zero };

        public Task<T> JsonAsync<T>(HttpMethod method, string path, Fields fields, CancellationToken cancel) where T : class =>
            SendAsync(method, path, fields, Read<T>, cancel);

        public Task<string> TextAsync(HttpMethod method, string path, Fields fields, CancellationToken cancel) =>
            SendAsync(method, path, fields, (_, text) => text, cancel);

        private async Task<T> SendAsync<T>(
            HttpMethod method, string path, Fields fields, Func<HttpResponseMessage, string, T> read, CancellationToken cancel)
        {
            var given = fields.Where(field => field.Value != null).ToDictionary(field => field.Key, field => field.Value!);
            var target = method == HttpMethod.Get ? path + Query(given) : path;
            var body = method == HttpMethod.Get ? null : SkerryJson.Write(given);
            var retries = new Retries(RetryFor, http.Timeout);
            while (true)
            {
                RetryConditionHeaderValue? retryAfter = null;
                try
                {
                    using var request = Request(method, target, body);
                    var asked = http.BaseAddress == null ? request.RequestUri : new Uri(http.BaseAddress, request.RequestUri);
                    using var response = await http.SendAsync(request, cancel).ConfigureAwait(false);
                    var text = await response.Content.ReadAsStringAsync().ConfigureAwait(false);
                    if (response.IsSuccessStatusCode) return read(response, text);
                    retryAfter = response.Headers.RetryAfter;
                    var problem = Read<Problem>(response, text);
                    var reached = response.RequestMessage?.RequestUri;
                    if (problem.Status is 401 or 405 && reached != null && reached != asked)
                        problem.Detail += $" The request was redirected to {reached}, which can turn a POST into a GET and drop the API key. Use the server's https URL.";
                    throw response.StatusCode == HttpStatusCode.Conflict ? new RefusedException(problem) : new SkerryException(problem);
                }
                catch (Exception error) when (!cancel.IsCancellationRequested)
                {
                    if (retries.WaitAfter(error, retryAfter) is not TimeSpan wait) throw;
                    Retrying?.Report(error);
                    await Task.Delay(wait, cancel).ConfigureAwait(false);
                }
            }
        }

        private HttpRequestMessage Request(HttpMethod method, string target, string? body)
        {
            var request = new HttpRequestMessage(method, url + target);
            if (!string.IsNullOrEmpty(apiKey)) request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", apiKey);
            if (body != null) request.Content = new StringContent(body, Encoding.UTF8, "application/json");
            return request;
        }

        private static string Query(Dictionary<string, object> given) => given.Count == 0
            ? ""
            : "?" + string.Join("&", given.Select(field => $"{field.Key}={Uri.EscapeDataString($"{field.Value}")}"));

        private static T Read<T>(HttpResponseMessage response, string text) where T : class
        {
            try
            {
                return SkerryJson.Read<T>(text);
            }
            catch (JsonException cause) // a proxy's error page, say, or another program at that address
            {
                var status = (int)response.StatusCode;
                var problem = new Problem
                {
                    Title = response.ReasonPhrase ?? "",
                    Status = status,
                    Code = "unexpected_answer",
                    Detail = $"The answer (HTTP {status}) is not Skerry's: {text.Substring(0, Math.Min(text.Length, 200))}",
                };
                throw new SkerryException(problem, cause);
            }
        }
    }
}
