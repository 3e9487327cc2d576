#nullable enable

using System.IO;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;

namespace Skerry
{
    /// <summary>Skerry's JSON, to store or to forward. Your app's JsonConvert.DefaultSettings do not affect it.</summary>
    public static class SkerryJson
    {
        public static string Write(object value)
        {
            using var text = new StringWriter();
            Serializer().Serialize(text, value);
            return text.ToString();
        }

        /// <exception cref="JsonException">The text is not the JSON of a T.</exception>
        public static T Read<T>(string json) where T : class
        {
            using var reader = new JsonTextReader(new StringReader(json));
            return Serializer().Deserialize<T>(reader) ?? throw new JsonSerializationException($"Expected {typeof(T).Name}.");
        }

        // Without DateParseHandling.None, a tile id that looks like a date would come back changed.
        private static JsonSerializer Serializer() =>
            new JsonSerializer { DateParseHandling = DateParseHandling.None, Converters = { new StringEnumConverter() } };
    }
}
