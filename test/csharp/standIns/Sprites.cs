using System.Collections.ObjectModel;
using System.Drawing;
using System.Numerics;
using System.Text.Json.Nodes;
using Gondwana.Assets;
using Gondwana.Physics.Collisions;
using Gondwana.Scenes;

namespace Gondwana.Drawing.Sprites
{
    public sealed class MovementController
    {
        internal Vector2 Velocity { get; private set; }

        public void SetVelocity(Vector2 velocity) => Velocity = velocity;
    }

    public class Sprite : Tile
    {
        private JsonNode entry = new JsonObject();

        internal Sprite(SceneLayer layer) : base(layer) => animator = new(this);

        public MovementController Movement { get; } = new();
        internal bool IsMarked { get; private set; }

        public override Rectangle DrawLocationWorld
        {
            get
            {
                var cell = base.DrawLocationWorld;
                var sides = (entry.Text("RenderSize") ?? "0, 0").Split(',').Select(int.Parse).ToArray();
                var size = sides is [0, 0] ? cell.Size : new Size(sides[0], sides[1]);
                var (spareX, spareY) = (cell.Width - size.Width, cell.Height - size.Height);
                var x = entry.Text("HorizAlign") switch { "Left" => 0, "Right" => spareX, _ => spareX / 2 };
                var y = entry.Text("VertAlign") switch { "Top" => 0, "Middle" => spareY / 2, _ => spareY };
                return new(new Point(cell.X + x + entry.Whole("NudgeX"), cell.Y + y + entry.Whole("NudgeY")), size);
            }
        }

        public Vector2 GetPosition() => new(SceneLayerCoordinates.X, SceneLayerCoordinates.Y);

        public void SetPosition(Vector2 pos) => SceneLayerCoordinates = new(pos.X, pos.Y);

        public void TranslateWorldPx(int dx, int dy) => SetPosition(GetPosition() + new Vector2((float)dx / SceneLayer.TileWidth, (float)dy / SceneLayer.TileHeight));

        /// <summary>It stays findable until the next cycle.</summary>
        public void Dispose() => IsMarked = true;

        internal void ReadEntry(JsonNode definition)
        {
            entry = definition;
            SetPosition(new((float?)entry["Position"]?["X"] ?? 0, (float?)entry["Position"]?["Y"] ?? 0));
            Read(entry, "Actor", entry.Flag("CollisionsEnabled"));
        }

        /// <summary>A copy has neither the Id, the nickname nor the animation.</summary>
        internal void CopyFrom(Sprite original)
        {
            var copied = original.entry.DeepClone().AsObject();
            foreach (var name in new[] { "Id", "Nickname", "AnimationKey" }) copied.Remove(name);
            ReadEntry(copied);
        }

        /// <summary>A step into something solid of its own layer is not taken.</summary>
        internal void Move(float seconds)
        {
            if (Movement.Velocity == Vector2.Zero) return;
            var (before, met) = (GetPosition(), new List<ICollider>());
            SetPosition(before + Movement.Velocity * seconds);
            if (CollisionsEnabled && Collider is { } own)
                SceneLayer.ColliderRegistry.QueryAabb(own.BoundsWorldPx, own.CollisionGroup, own.CollidesWith, met, own);
            if (met.Exists(other => other.ResponseType == CollisionResponseType.Solid)) SetPosition(before);
        }
    }

    public sealed class SpriteManager
    {
        private readonly List<Sprite> sprites = [];

        public event Action<Sprite>? SpriteCreated;

        public static SpriteManager Instance { get; } = new();
        public ReadOnlyCollection<Sprite> AllSprites => sprites.ToList().AsReadOnly();

        public Sprite CreateSprite(SceneLayer sceneLayer, Frame frame, string? id = null, string? collisionProfileName = null)
        {
            var sprite = new Sprite(sceneLayer) { CurrentFrame = frame, Nickname = id };
            sprites.Add(sprite);
            SpriteCreated?.Invoke(sprite);
            return sprite;
        }

        public Sprite CloneSprite(Sprite sprite, SceneLayer sceneLayer)
        {
            var copy = CreateSprite(sceneLayer, sprite.CurrentFrame);
            copy.CopyFrom(sprite);
            return copy;
        }

        internal void MoveAndSweep(float seconds)
        {
            foreach (var sprite in sprites.Where(sprite => sprite.IsMarked))
            {
                Tile.TilesAnimating.Remove(sprite);
                if (sprite.Collider is { } collider) sprite.SceneLayer.ColliderRegistry.Unregister(collider);
                sprite.Collider = null;
            }
            sprites.RemoveAll(sprite => sprite.IsMarked);
            foreach (var sprite in sprites) sprite.Move(seconds);
        }
    }
}

namespace Gondwana.Drawing.Sprites.GSPR
{
    public sealed class SpriteInstanceDefinition
    {
        internal JsonNode Node { get; init; } = null!;
        public string SceneId => Node.Text("SceneId")!;
    }

    public sealed class SpriteDefinition
    {
        public List<SpriteInstanceDefinition> Sprites { get; set; } = [];
    }

    public static class SpriteDefinitionSerializer
    {
        public static IReadOnlyList<SpriteDefinition> LoadAll(string filePath) => Read(new(filePath, AssetTypes.SpriteDefinition));

        public static IReadOnlyList<SpriteDefinition> LoadAll(AssetsFile assetsFile, string entryName) =>
            Read(new(entryName, AssetTypes.SpriteDefinition, assetsFile));

        public static List<Sprite> ToSprites(SpriteDefinition definition)
        {
            Probe.Calls.Add($"sprites {definition.Sprites.Count}");
            return definition.Sprites.ConvertAll(entry =>
            {
                if (Scene.GetAllScenes().Where(scene => scene.ID == entry.SceneId).ToList() is not [var scene])
                    throw new InvalidDataException($"The scene {entry.SceneId} is missing or ambiguous.");
                var layer = scene.GetSceneLayerByID(entry.Node.Text("SceneLayerId")!) ?? throw new InvalidDataException("The layer is missing.");
                var sprite = SpriteManager.Instance.CreateSprite(layer, default);
                sprite.ReadEntry(entry.Node);
                return sprite;
            });
        }

        private static List<SpriteDefinition> Read(Document document) => document.Members().ConvertAll(
            set => new SpriteDefinition { Sprites = [.. set.Items("Sprites").Select(node => new SpriteInstanceDefinition { Node = node })] });
    }
}
