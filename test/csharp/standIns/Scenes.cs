// Every layer is placed as if it were orthogonal, without overhang or transforms.
using System.Collections;
using System.Collections.ObjectModel;
using System.Drawing;
using System.Text.Json.Nodes;
using Gondwana.Assets;
using Gondwana.Drawing;
using Gondwana.Drawing.Animation;
using Gondwana.Physics.Collisions;
using Gondwana.Scenes;

namespace Gondwana.Drawing
{
    public abstract class Tile : ICollisionEntity
    {
        private protected Animator? animator;
        private JsonNode? insets;

        private protected Tile(SceneLayer layer) => SceneLayer = layer;

        public static List<Tile> TilesAnimating { get; } = [];
        public Guid Id { get; private set; } = Guid.NewGuid();
        public string? Nickname { get; set; }
        public SceneLayer SceneLayer { get; }
        public PointF SceneLayerCoordinates { get; internal set; }
        public Frame CurrentFrame { get; set; }
        public bool Visible { get; set; } = true;
        public Animator TileAnimator => animator!;
        public ICollider? Collider { get; internal set; }
        public bool CollisionsEnabled { get; private set; }

        public virtual Rectangle DrawLocationWorld => new(
            (int)(SceneLayerCoordinates.X * SceneLayer.TileWidth), (int)(SceneLayerCoordinates.Y * SceneLayer.TileHeight), SceneLayer.TileWidth, SceneLayer.TileHeight);

        public Rectangle CollisionArea => insets is null ? DrawLocationWorld : Rectangle.FromLTRB(
            DrawLocationWorld.Left + insets.Whole("Left"), DrawLocationWorld.Top + insets.Whole("Top"),
            DrawLocationWorld.Right - insets.Whole("Right"), DrawLocationWorld.Bottom - insets.Whole("Bottom"));

        internal void Read(JsonNode entry, string defaultProfile, bool? collisionsEnabled = null)
        {
            (Nickname, Visible, CurrentFrame) = (entry.Text("Nickname"), entry.Flag("Visible", true), Frame.Read(entry["Frame"]));
            if (Guid.TryParse(entry.Text("Id"), out var id) && id != Guid.Empty) Id = id;
            JsonNode? Setting(string own, string framesOwn) =>
                entry.Flag($"{own}ByFrame") && CurrentFrame.Tilesheet is not null ? CurrentFrame.Setting(framesOwn) : entry[own];
            insets = Setting("AdjustCollisionArea", "CollisionAdjust");
            var type = (string?)Setting("CollisionType", "CollisionType") ?? "None";
            var (group, collidesWith) = SceneLayer.Profiles[entry.Text("CollisionProfileName") ?? defaultProfile];
            var response = type == "Trigger" ? CollisionResponseType.Trigger : CollisionResponseType.Solid;
            Collider = new TileCollider(this) { CollisionGroup = group, CollidesWith = collidesWith, ResponseType = response };
            CollisionsEnabled = collisionsEnabled ?? type != "None";
            if (CollisionsEnabled) SceneLayer.ColliderRegistry.Register(Collider);

            if (entry.Text("AnimationKey") is not { } key) return;
            animator ??= new(this);
            animator.CurrentCycle = Cycle.GetAnimationCycle(key) ?? throw new InvalidDataException($"The animation {key} is not loaded.");
            if (entry.Flag("StartAnimation")) animator.StartAnimation();
        }
    }
}

namespace Gondwana.Scenes
{
    public class SceneLayerTile : Tile
    {
        internal SceneLayerTile(SceneLayer layer, int x, int y) : base(layer) => SceneLayerCoordinates = new(x, y);

        public bool EnableAnimator
        {
            get => animator is not null;
            set => animator = value ? animator ?? new(this) : null;
        }
    }

    public class SceneLayer : IEnumerable<SceneLayerTile>
    {
        private readonly SceneLayerTile[] cells;
        private readonly int columns;

        internal SceneLayer(JsonNode layer, Dictionary<string, (int, int)> profiles)
        {
            ID = layer.Text("ID") is { Length: > 0 } id ? id : Guid.NewGuid().ToString();
            (columns, TileWidth, TileHeight, Profiles) = (layer.Whole("Columns"), layer.Whole("TileWidth", 32), layer.Whole("TileHeight", 32), profiles);
            cells = [.. Enumerable.Range(0, columns * layer.Whole("Rows")).Select(at => new SceneLayerTile(this, at % columns, at / columns))];
            foreach (var tile in layer.Items("Tiles"))
                this[tile.Whole("X"), tile.Whole("Y")]!.Read(tile, layer.Text("DefaultTileCollisionProfile") ?? "World");
        }

        public string ID { get; }
        public int TileWidth { get; }
        public int TileHeight { get; }
        public ColliderRegistry ColliderRegistry { get; } = new();
        internal Dictionary<string, (int Group, int CollidesWith)> Profiles { get; }
        public SceneLayerTile? this[int x, int y] => x < 0 || x >= columns ? null : cells.ElementAtOrDefault(y * columns + x);

        /// <summary>Not generic, as in the engine.</summary>
        public IEnumerator GetEnumerator() => cells.GetEnumerator();

        IEnumerator<SceneLayerTile> IEnumerable<SceneLayerTile>.GetEnumerator() => cells.AsEnumerable().GetEnumerator();
    }

    public class Scene : IDisposable
    {
        private static readonly List<Scene> Registered = [];
        private readonly List<SceneLayer> layers;

        /// <summary>Each is registered, even under an ID that is in use.</summary>
        internal Scene(JsonNode scene)
        {
            ID = scene.Text("ID") is { Length: > 0 } id ? id : Guid.NewGuid().ToString();
            string[] builtIn = ["WorldStatic", "Actors", "Projectiles", "Triggers"];
            var groups = builtIn.Union(scene.Items("CollisionGroups").Select(name => (string)name!)).ToList();
            int BitOf(JsonNode? name) => 1 << groups.IndexOf((string)name!);
            var profiles = new Dictionary<string, (int, int)> { ["World"] = (1, 6), ["Actor"] = (2, 15), ["Projectile"] = (4, 3), ["Sensor"] = (8, 2) };
            foreach (var own in scene.Items("CollisionProfiles"))
                profiles[own.Text("Name")!] = (BitOf(own["CollisionGroup"]), own.Flag("CollidesWithAll") ? -1 : own.Items("CollidesWith").Sum(BitOf));
            layers = [.. scene.Items("Layers").Select(layer => new SceneLayer(layer, profiles))];
            Registered.Add(this);
            Probe.Calls.Add($"scene {ID}");
        }

        public string ID { get; }
        public ReadOnlyCollection<SceneLayer> SceneLayers => layers.AsReadOnly();
        public SceneLayer? this[int i] => layers.ElementAtOrDefault(i);

        public static ReadOnlyCollection<Scene> GetAllScenes() => Registered.AsReadOnly();

        public static Scene? GetSceneByID(string id) => Registered.Find(scene => scene.ID == id);

        public SceneLayer? GetSceneLayerByID(string id) => layers.Find(layer => layer.ID == id);

        /// <summary>It removes no sprite and stops no animation.</summary>
        public void Dispose()
        {
            layers.Clear();
            Registered.Remove(this);
        }
    }
}

namespace Gondwana.Scenes.GSCN
{
    public static class SceneDefinitionSerializer
    {
        public static Scene LoadScene(string filePath, string? identity) =>
            new(new Document(filePath, AssetTypes.SceneDefinition).Member("ID", identity));

        public static Scene LoadScene(AssetsFile assetsFile, string entryName, string? identity) =>
            new(new Document(entryName, AssetTypes.SceneDefinition, assetsFile).Member("ID", identity));
    }
}
