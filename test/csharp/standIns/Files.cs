// These stand-ins are not the engine. They have its public signatures, and the behaviour that a loader must cope with.
// This file: archives, and the reading of definitions.
using System.IO.Compression;
using System.Text.Json;
using System.Text.Json.Nodes;
using Gondwana.Assets;

namespace Gondwana.Assets
{
    public enum AssetTypes { Image, Audio, Video, Cursor, Font, Misc, Svg, TilesheetDefinition, SceneDefinition, AnimationDefinition, AudioDefinition, SpriteDefinition }

    /// <summary>It reads plain archives only.</summary>
    public sealed class AssetsFile : IDisposable
    {
        private static readonly List<AssetsFile> Registered = [];
        private readonly Dictionary<string, byte[]> entries = new(StringComparer.OrdinalIgnoreCase);

        public static IReadOnlyList<AssetsFile> AllAssetsFiles => Registered;
        public string? SourcePath { get; private init; }

        public static AssetsFile LoadOrCreate(string path, string? password = null, bool encrypt = false)
        {
            if (!File.Exists(path)) return new AssetsFile { SourcePath = path };
            using var stream = File.OpenRead(path);
            return Load(stream, password, true, path);
        }

        public static AssetsFile Load(Stream stream, string? password = null, bool register = true) => Load(stream, password, register, null);

        public static AssetsFile Load(Stream stream, string? password, bool register, string? sourcePath)
        {
            var archive = new AssetsFile { SourcePath = sourcePath };
            using var zip = new ZipArchive(stream, ZipArchiveMode.Read, leaveOpen: true);
            foreach (var entry in zip.Entries)
            {
                using var bytes = new MemoryStream();
                entry.Open().CopyTo(bytes);
                archive.entries[entry.FullName] = bytes.ToArray();
            }
            if (register) Registered.Add(archive);
            Probe.Calls.Add("archive");
            return archive;
        }

        public Stream? Get(AssetTypes type, string name) => entries.TryGetValue($"{type}_{name}", out var bytes) ? new MemoryStream(bytes) : null;

        public void Dispose() => Registered.Remove(this);
    }
}

namespace Gondwana
{
    /// <summary>A definition file, loose or packed.</summary>
    internal sealed record Document(string Name, AssetTypes Type, AssetsFile? Archive = null)
    {
        internal List<JsonNode> Members()
        {
            using var stream = Archive is null ? File.OpenRead(Name) : Archive.Get(Type, Name) ?? throw new FileNotFoundException(Name);
            var root = JsonNode.Parse(stream, documentOptions: new() { CommentHandling = JsonCommentHandling.Skip })!;
            return root["Definitions"] is null ? [root] : [.. root.Items("Definitions")];
        }

        internal JsonNode Member(string property, string? identity)
        {
            var found = Members().FindAll(member => identity is null || member.Text(property) == identity);
            return found.Count == 1 ? found[0] : throw new InvalidDataException($"{Name} has not exactly one member {identity}.");
        }

        /// <summary>Fails unless the picture or sound that a definition names can be opened.</summary>
        internal void RequireAsset(JsonNode reference, AssetTypes type)
        {
            var folder = Path.GetDirectoryName(Archive is null ? Path.GetFullPath(Name) : Archive.SourcePath) ?? Environment.CurrentDirectory;
            if (reference.Text("FilePath") is { } file)
            {
                File.OpenRead(Path.GetFullPath(file, folder)).Dispose();
                return;
            }
            var holder = type == AssetTypes.Image ? Archive : null;
            if (reference.Text("AssetsFilePath") is { } relative)
            {
                var path = Path.GetFullPath(relative, folder);
                holder = AssetsFile.AllAssetsFiles.FirstOrDefault(open => open.SourcePath == path) ?? AssetsFile.LoadOrCreate(path);
            }
            _ = holder?.Get(type, reference.Text("AssetEntryName")!) ?? throw new FileNotFoundException($"{reference} of {Name}");
        }
    }

    internal static class Json
    {
        internal static string? Text(this JsonNode node, string name) => (string?)node[name];
        internal static int Whole(this JsonNode node, string name, int otherwise = 0) => (int?)node[name] ?? otherwise;
        internal static bool Flag(this JsonNode node, string name, bool otherwise = false) => (bool?)node[name] ?? otherwise;
        internal static IEnumerable<JsonNode> Items(this JsonNode node, string name) => node[name]?.AsArray().Select(item => item!) ?? [];
    }
}
