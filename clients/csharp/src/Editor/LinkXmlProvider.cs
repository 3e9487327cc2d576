#if UNITY_EDITOR
using System.IO;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.UnityLinker;

namespace Skerry.Editor
{
    /// <summary>Hands link.xml to Unity's linker, which looks for such files under Assets and never in a package.</summary>
    internal sealed class LinkXmlProvider : IUnityLinkerProcessor
    {
        private const string LinkXmlGuid = "b0c6b7f6421a21d5ac44993e5697b014"; // as in link.xml.meta

        public int callbackOrder => 0;

        public string GenerateAdditionalLinkXmlFile(BuildReport report, UnityLinkerBuildPipelineData data)
        {
            // A copy under Assets that was made without its .meta files has another GUID, and needs no help.
            var asset = AssetDatabase.GUIDToAssetPath(LinkXmlGuid);
            return string.IsNullOrEmpty(asset) ? null : Path.GetFullPath(asset);
        }
    }
}
#endif
