using System.Text.Json.Nodes;
using Gondwana.Assets;
using Gondwana.Drawing.Tilesheets;

namespace Gondwana.Drawing
{
    public readonly record struct Frame(Tilesheet? Tilesheet, string RegionName, int XTile, int YTile)
    {
        internal static Frame Read(JsonNode? frame) => frame is null
            ? default
            : TilesheetRegistry.Instance[frame.Text("Tilesheet")!].GetFrame(frame.Text("RegionName") ?? "default", frame.Whole("XTile"), frame.Whole("YTile"));

        /// <summary>The frame's own value, or else its region's.</summary>
        internal JsonNode? Setting(string name)
        {
            var (region, x, y) = (Tilesheet?.Region(RegionName), XTile, YTile);
            return region?.Items("Frames").FirstOrDefault(one => one.Whole("XTile") == x && one.Whole("YTile") == y)?[name] ?? region?[name];
        }
    }
}

namespace Gondwana.Drawing.Tilesheets
{
    public sealed class Tilesheet
    {
        private readonly JsonNode definition;

        internal Tilesheet(JsonNode definition) => this.definition = definition;

        public string Name => definition.Text("Name")!;
        internal bool IsDisposed { get; set; }

        public Frame GetFrame(string regionName, int x, int y) =>
            Region(regionName) is null ? throw new ArgumentException($"{Name} has no region {regionName}.") : new(this, regionName, x, y);

        internal JsonNode? Region(string name) =>
            definition.Items("Regions").FirstOrDefault(region => name.Equals(region.Text("Name"), StringComparison.OrdinalIgnoreCase));
    }

    public sealed class TilesheetRegistry
    {
        private readonly Dictionary<string, Tilesheet> sheets = [];

        public static TilesheetRegistry Instance { get; } = new();
        public Tilesheet this[string name] => sheets[name];

        public Tilesheet? GetOrNull(string name) => sheets.GetValueOrDefault(name);

        public Tilesheet LoadFromDefinitionFile(string gtsPath, string tilesheetName) =>
            Load(new(gtsPath, AssetTypes.TilesheetDefinition), tilesheetName);

        public Tilesheet LoadFromDefinitionAsset(AssetsFile assetsFile, string gtsEntryName, string tilesheetName) =>
            Load(new(gtsEntryName, AssetTypes.TilesheetDefinition, assetsFile), tilesheetName);

        /// <summary>Loading a name again disposes the earlier sheet, although tiles and cycles may still refer to it.</summary>
        private Tilesheet Load(Document document, string name)
        {
            var definition = document.Member("Name", name);
            document.RequireAsset(definition["Image"]!, AssetTypes.Image);
            if (GetOrNull(name) is { } earlier) earlier.IsDisposed = true;
            Probe.Calls.Add($"tilesheet {name}");
            return sheets[name] = new(definition);
        }
    }
}
