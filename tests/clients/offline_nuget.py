"""A NuGet feed made of the .NET SDK's own files, so that the C# client's project file builds unchanged, offline."""

from zipfile import ZipFile

_CONFIG = '<configuration><packageSources><clear/><add key="sdk" value="feed"/></packageSources></configuration>'
_REFERENCES = """\
<Project><ItemGroup Condition="'$(TargetFramework)' == 'netstandard2.0'">
  <Reference Include="$(MSBuildThisFileDirectory)ref/*.dll" Private="false"/>
</ItemGroup></Project>"""


def write_feed(root, sdk):
    """Every project under `root` restores from this feed alone."""
    (root / "nuget.config").write_text(_CONFIG)
    (root / "feed").mkdir()
    # The SDK has no .NET Standard build of Newtonsoft.Json. That for .NET Framework compiles in its place.
    newtonsoft = {
        "lib/net6.0/Newtonsoft.Json.dll": (sdk / "Newtonsoft.Json.dll").read_bytes(),
        "lib/netstandard2.0/Newtonsoft.Json.dll": (sdk / "TestHostNetFramework/Newtonsoft.Json.dll").read_bytes(),
    }
    standard = {
        "build/NETStandard.Library.targets": _REFERENCES,
        **{f"build/ref/{name}": (sdk / "ref" / name).read_bytes() for name in ("netstandard.dll", "mscorlib.dll")},
    }
    for name, version, files in (("Newtonsoft.Json", "13.0.3", newtonsoft), ("NETStandard.Library", "2.0.3", standard)):
        about = f"<id>{name}</id><version>{version}</version><authors>-</authors><description>-</description>"
        with ZipFile(root / f"feed/{name}.{version}.nupkg", "w") as package:
            package.writestr(f"{name}.nuspec", f"<package><metadata>{about}</metadata></package>")
            for path, content in files.items():
                package.writestr(path, content)
