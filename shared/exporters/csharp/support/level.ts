/** C# members of `Content` that load a scene, unload it and watch its triggers. */
export const LEVEL_SUPPORT = `
/// <summary>A scene that can be loaded.</summary>
public abstract class SceneAsset
{
    private protected SceneAsset(string? id) => Id = id;

    /// <summary>Null if its file gives it none.</summary>
    public string? Id { get; }

    /// <summary>Loads the scene with all that it needs. If it is loaded already, that copy is disposed first.</summary>
    public abstract Level Load();
}

public sealed class SceneAsset<TLevel> : SceneAsset where TLevel : Level
{
    private readonly Func<TLevel> create;

    internal SceneAsset(string? id, Func<TLevel> create) : base(id) => this.create = create;

    /// <inheritdoc/>
    public override TLevel Load() => create();
}

/// <summary>A loaded scene with its sprites.</summary>
public abstract partial class Level : IDisposable
{
    private static readonly List<Level> Live = [];

    private readonly SheetFile[] sheets;
    private readonly HashSet<SceneLayer> layers;
    private readonly List<Sprite> sprites = [];
    private readonly Dictionary<string, Sprite> spritesByName = [];
    private readonly List<ICollider> met = [];
    private HashSet<(Sprite Sprite, Tile Trigger)> overlaps = [];

    private protected Level(SceneAsset asset, Place file, SheetFile[] tilesheets, AnimationFile[] animations, Place[] spriteFiles)
    {
        // With two scenes of one ID, the engine cannot tell which a sprite belongs to.
        if (asset.Id is { } id)
        {
            Live.Find(level => level.Asset.Id == id)?.Dispose();
            if (Scene.GetSceneByID(id) is not null)
                throw new InvalidOperationException($"The game has another scene with the ID \\"{id}\\". Dispose it first.");
        }
        foreach (var sheet in tilesheets) Loader.Load(sheet);
        Loader.Load(animations);
        (Asset, sheets) = (asset, tilesheets);
        Scene = file.Read(
            path => SceneDefinitionSerializer.LoadScene(path, asset.Id),
            (archive, entry) => SceneDefinitionSerializer.LoadScene(archive, entry, asset.Id));
        layers = [.. Scene.SceneLayers];
        try
        {
            foreach (var tile in layers.SelectMany(layer => layer).Where(tile => tile.EnableAnimator)) Playback.Watch(tile);
            foreach (var spriteFile in spriteFiles) LoadSprites(spriteFile);
        }
        catch
        {
            Dispose();
            throw;
        }
        Live.Add(this);
        SpriteManager.Instance.SpriteCreated += WatchIfOwn;
        Engine.Instance.AfterBackgroundTasksExecute += PollTriggers;
    }

    /// <summary>A blocking sprite has begun to overlap a trigger tile or sprite of its layer. It is safe to change level here.</summary>
    public event Action<Sprite, Tile>? Entered;

    /// <summary>The sprite has left the trigger, or one of the two is gone.</summary>
    public event Action<Sprite, Tile>? Exited;

    public SceneAsset Asset { get; }

    public Scene Scene { get; }

    /// <summary>The sprites that came from the scene's files, in their order.</summary>
    public IReadOnlyList<Sprite> AllSprites => sprites;

    public bool IsDisposed { get; private set; }

    /// <summary>
    /// Puts a sprite at a position in cells. The triggers there count as entered already, so that arriving on a door does
    /// not lead straight back.
    /// </summary>
    public void Teleport(Sprite sprite, Vector2 position)
    {
        sprite.SetPosition(position);
        if (sprite.Collider is { } collider) AddOverlaps(collider, overlaps);
    }

    /// <summary>Unloads the scene and every sprite on it. Tilesheets and animations stay, for the next level.</summary>
    public void Dispose()
    {
        if (IsDisposed) return;
        IsDisposed = true;
        Live.Remove(this);
        SpriteManager.Instance.SpriteCreated -= WatchIfOwn;
        Engine.Instance.AfterBackgroundTasksExecute -= PollTriggers;
        // A disposed scene would leave its sprites behind, and its tiles animating.
        Tile.TilesAnimating.RemoveAll(tile => layers.Contains(tile.SceneLayer));
        foreach (var sprite in SpriteManager.Instance.AllSprites.Where(sprite => layers.Contains(sprite.SceneLayer))) sprite.Dispose();
        Scene.Dispose();
        GC.SuppressFinalize(this);
    }

    internal static Level? UserOf(string tilesheet) => Live.Find(level => level.sheets.Any(sheet => sheet.Name == tilesheet));

    internal SceneLayer FindLayer(string id) =>
        layers.FirstOrDefault(layer => layer.ID == id) ?? throw OutOfStep($"layer \\"{id}\\"");

    internal Sprite FindSprite(string nickname) =>
        spritesByName.GetValueOrDefault(nickname) ?? throw OutOfStep($"sprite \\"{nickname}\\"");

    internal SceneLayerTile FindTile(string layer, int x, int y) => FindLayer(layer)[x, y] ?? throw OutOfStep($"cell {x}, {y}");

    internal SceneLayerTile FindTile(int layer, int x, int y) => Scene[layer]?[x, y] ?? throw OutOfStep($"cell {x}, {y}");

    private void LoadSprites(Place file)
    {
        var sets = file.Read(
            path => SpriteDefinitionSerializer.LoadAll(path),
            (archive, entry) => SpriteDefinitionSerializer.LoadAll(archive, entry));
        // A file may hold the sprites of other scenes too, and the engine refuses those while their scenes are not loaded.
        var own = sets.SelectMany(set => set.Sprites).Where(sprite => sprite.SceneId == Asset.Id).ToList();
        foreach (var sprite in SpriteDefinitionSerializer.ToSprites(new SpriteDefinition { Sprites = own }))
        {
            sprites.Add(sprite);
            if (sprite.Nickname is { } nickname) spritesByName[nickname] = sprite;
            Playback.Watch(sprite);
        }
    }

    private void WatchIfOwn(Sprite sprite)
    {
        if (layers.Contains(sprite.SceneLayer)) Playback.Watch(sprite);
    }

    private void AddOverlaps(ICollider mover, HashSet<(Sprite, Tile)> found)
    {
        if (mover.Owner is not Sprite sprite || mover.ResponseType == CollisionResponseType.Trigger) return;
        sprite.SceneLayer.ColliderRegistry.QueryAabb(mover.BoundsWorldPx, mover.CollisionGroup, mover.CollidesWith, met, mover);
        foreach (var collider in met)
        {
            if (collider is { ResponseType: CollisionResponseType.Trigger, Owner: Tile trigger }) found.Add((sprite, trigger));
        }
    }

    /// <summary>The engine has no collision event, so this looks after each of its cycles.</summary>
    private void PollTriggers()
    {
        if (IsDisposed || (Entered is null && Exited is null)) return;
        var before = overlaps;
        overlaps = [];
        foreach (var mover in layers.SelectMany(layer => layer.ColliderRegistry.DynamicColliders)) AddOverlaps(mover, overlaps);
        var (left, reached) = (before.Except(overlaps).ToList(), overlaps.Except(before).ToList());
        foreach (var (sprite, trigger) in left.TakeWhile(_ => !IsDisposed)) Exited?.Invoke(sprite, trigger);
        foreach (var (sprite, trigger) in reached.TakeWhile(_ => !IsDisposed)) Entered?.Invoke(sprite, trigger);
    }
}
`;
