<!-- Newtonsoft.Json fills the models by reflection, so Unity must not strip what looks unused. -->
<linker>
  <assembly fullname="Skerry.Client" preserve="all" />
  <assembly fullname="Newtonsoft.Json">
    <type fullname="Newtonsoft.Json.Converters.StringEnumConverter" preserve="all" />
    <type fullname="Newtonsoft.Json.Serialization.DefaultContractResolver/EnumerableDictionaryWrapper`2" preserve="all" />
  </assembly>
</linker>
