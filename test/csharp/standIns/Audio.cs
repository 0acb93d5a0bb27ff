using Gondwana.Assets;

namespace Gondwana.Audio
{
    public sealed class AudioResource;

    public sealed class AudioResourceManager
    {
        internal readonly Dictionary<string, AudioResource> Loaded = [];

        public static AudioResourceManager Instance { get; } = new();

        public AudioResource? Get(string key) => Loaded.GetValueOrDefault(key);
    }
}

namespace Gondwana.Audio.GSND
{
    public static class AudioDefinitionSerializer
    {
        public static IReadOnlyList<IReadOnlyList<AudioResource>> LoadAllIntoManager(string filePath, bool overwriteExisting = true) =>
            Load(new(filePath, AssetTypes.AudioDefinition), overwriteExisting);

        public static IReadOnlyList<IReadOnlyList<AudioResource>> LoadAllIntoManager(AssetsFile assetsFile, string entryName, bool overwriteExisting = true) =>
            Load(new(entryName, AssetTypes.AudioDefinition, assetsFile), overwriteExisting);

        private static List<List<AudioResource>> Load(Document document, bool overwriteExisting) =>
            document.Members().ConvertAll(set => set.Items("Resources").Select(sound =>
            {
                var (key, loaded) = (sound.Text("Key")!, AudioResourceManager.Instance.Loaded);
                if (!overwriteExisting && loaded.TryGetValue(key, out var existing)) return existing;
                document.RequireAsset(sound, AssetTypes.Audio);
                Probe.Calls.Add($"sound {key}");
                return loaded[key] = new();
            }).ToList());
    }
}
