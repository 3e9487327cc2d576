#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Skerry
{
    /// <summary>An action or an event. Each type is a class of its own, to tell apart with `is` or `switch`.</summary>
    public abstract class Tagged
    {
        /// <summary>The type as the JSON has it, such as tile_placed.</summary>
        [JsonProperty("type", Order = -2)]
        public abstract string Type { get; }

        /// <summary>The fields that are newer than this client.</summary>
        [JsonExtensionData]
        public IDictionary<string, object> AdditionalProperties { get; } = new Dictionary<string, object>();

        public override string ToString() => SkerryJson.Write(this);
    }

    /// <summary>Reads an action or an event into the class that its type names.</summary>
    internal abstract class TaggedConverter : JsonConverter
    {
        protected abstract Tagged? Create(string type);

        public override bool CanWrite => false;

        public override bool CanConvert(Type wanted) => typeof(Tagged).IsAssignableFrom(wanted);

        public override object? ReadJson(JsonReader reader, Type wanted, object? existing, JsonSerializer serializer)
        {
            if (reader.TokenType == JsonToken.Null) return null;
            var fields = JObject.Load(reader);
            var tagged = fields["type"] is JValue { Value: string type } ? Create(type) : null;
            if (tagged == null || !wanted.IsInstanceOfType(tagged))
                throw new JsonSerializationException($"No {wanted.Name} has the type '{fields["type"]}'.");
            fields.Remove("type"); // or it would be kept, and written again, as an unknown field
            using var rest = fields.CreateReader();
            serializer.Populate(rest, tagged);
            return tagged;
        }

        public override void WriteJson(JsonWriter writer, object? value, JsonSerializer serializer) =>
            throw new NotSupportedException();
    }
}
