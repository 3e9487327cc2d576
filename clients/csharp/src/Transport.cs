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
    /// <summary>The fields of a request. Those that are null are not sent.</summary>
    internal sealed class Body : Dictionary<string, object?> { }

    /// <summary>Carries a request to Skerry: a POST if it has a body, and otherwise a GET.</summary>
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

        public Task<T> JsonAsync<T>(string path, Body? body, CancellationToken cancel) where T : class =>
            SendAsync(path, body, Read<T>, cancel);

        public Task<string> TextAsync(string path, Body? body, CancellationToken cancel) =>
            SendAsync(path, body, (_, text) => text, cancel);

        private async Task<T> SendAsync<T>(
            string path, Body? body, Func<HttpResponseMessage, string, T> read, CancellationToken cancel)
        {
            using var request = new HttpRequestMessage(body == null ? HttpMethod.Get : HttpMethod.Post, url + path);
            if (!string.IsNullOrEmpty(apiKey))
                request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", apiKey);
            if (body != null)
            {
                var given = body.Where(field => field.Value != null).ToDictionary(field => field.Key, field => field.Value);
                request.Content = new StringContent(SkerryJson.Write(given), Encoding.UTF8, "application/json");
            }
            using var response = await http.SendAsync(request, cancel).ConfigureAwait(false);
            var text = await response.Content.ReadAsStringAsync().ConfigureAwait(false);
            if (response.IsSuccessStatusCode) return read(response, text);
            var problem = Read<Problem>(response, text);
            throw response.StatusCode == HttpStatusCode.Conflict ? new RefusedException(problem) : new SkerryException(problem);
        }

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
