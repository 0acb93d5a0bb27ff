/** C# members of `Content` that load a scene and unload it. */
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

/// <summary>A loaded scene with its sprites and entities.</summary>
public abstract partial class Level : IDisposable
{
    private static readonly List<Level> Live = [];

    private readonly SheetFile[] sheets;
    private readonly Gameplay gameplay;
    private readonly HashSet<SceneLayer> layers;
    private readonly List<Sprite> sprites = [];
    private readonly Dictionary<string, Sprite> spritesByName = [];
    private readonly Dictionary<Guid, Entity> entitiesById = [];
    private readonly Dictionary<Type, object> entitiesByType = [];
    private readonly Dictionary<(string, int, int), object> cellFields;
    private readonly string[] wallLayers;
    private readonly TriggerWatch triggers;

    private protected Level(
        SceneAsset asset, Place file, SheetFile[] tilesheets, AnimationFile[] animations, Place[] spriteFiles,
        (string Layer, string[] Sources)[]? walls = null, Gameplay? values = null)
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
        (Asset, sheets, gameplay) = (asset, tilesheets, values ?? new());
        cellFields = gameplay.Cells.ToDictionary(cell => (cell.Layer, cell.X, cell.Y), cell => cell.Fields);
        Scene = file.Read(
            path => SceneDefinitionSerializer.LoadScene(path, asset.Id),
            (archive, entry) => SceneDefinitionSerializer.LoadScene(archive, entry, asset.Id));
        layers = [.. Scene.SceneLayers];
        wallLayers = [.. (walls ?? []).Select(wall => wall.Layer)];
        triggers = new(this, walls ?? []);
        try
        {
            foreach (var tile in layers.SelectMany(layer => layer).Where(tile => tile.EnableAnimator)) Playback.Watch(tile);
            foreach (var spriteFile in spriteFiles) LoadSprites(spriteFile);
            var byId = sprites.ToLookup(sprite => sprite.Id);
            foreach (var entity in gameplay.Entities)
            {
                entity.Attach(this, byId[entity.Id].FirstOrDefault() ?? throw OutOfStep($"sprite {entity.Id}"));
                entitiesById[entity.Id] = entity;
            }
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

    /// <summary>The colour to draw behind the scene. Null if it has none.</summary>
    public virtual Color? BackgroundColor => null;

    public SceneAsset Asset { get; }

    public Scene Scene { get; }

    /// <summary>The sprites that came from the scene's files, in their order.</summary>
    public IReadOnlyList<Sprite> AllSprites => sprites;

    public IReadOnlyList<Entity> AllEntities => gameplay.Entities;

    public bool IsDisposed { get; private set; }

    /// <summary>Those whose events the game listens to.</summary>
    internal HashSet<Entity> WatchedEntities { get; } = [];

    /// <summary>By its nickname, for code that serves several scenes.</summary>
    public Sprite FindSprite(string nickname) =>
        spritesByName.GetValueOrDefault(nickname) ?? throw OutOfStep($"sprite \\"{nickname}\\"");

    /// <summary>The entity whose sprite has this Id, if there is one.</summary>
    public Entity? FindEntity(Guid id) => entitiesById.GetValueOrDefault(id);

    /// <summary>
    /// Puts a sprite at a position in cells. The triggers there count as entered already, so that arriving on a door does
    /// not lead straight back.
    /// </summary>
    public void Teleport(Sprite sprite, Vector2 position)
    {
        sprite.SetPosition(position);
        triggers.CountAsEntered(sprite);
    }

    /// <summary>The same, with the middle of the sprite's collision box on the middle of an entity.</summary>
    public void Teleport(Sprite sprite, Entity place)
    {
        var way = MiddleOf(place.Bounds) - MiddleOf(sprite.CollisionArea);
        sprite.TranslateWorldPx((int)MathF.Round(way.X), (int)MathF.Round(way.Y));
        triggers.CountAsEntered(sprite);
    }

    /// <summary>
    /// Brings a sprite of another level onto an entity of this one, and gives the sprite that it is here: this level's own of
    /// that nickname, or else a copy on a layer with walls.
    /// </summary>
    public Sprite Bring(Sprite traveller, Entity place)
    {
        var sprite = layers.Contains(traveller.SceneLayer) ? traveller : spritesByName.GetValueOrDefault(traveller.Nickname ?? "");
        if (sprite is null)
        {
            var layer = place.Sprite.SceneLayer;
            var isWalled = place.Sprite.CollisionsEnabled || wallLayers.Length == 0 || wallLayers.Contains(layer.ID);
            sprite = SpriteManager.Instance.CloneSprite(traveller, isWalled ? layer : FindLayer(wallLayers[0]));
            if ((sprite.Nickname = traveller.Nickname) is { Length: > 0 } nickname) spritesByName[nickname] = sprite;
            if (traveller.TileAnimator.IsCycling) sprite.Play(traveller.TileAnimator.CurrentCycle.CycleKey);
        }
        Teleport(sprite, place);
        return sprite;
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

    internal SceneLayerTile FindTile(string layer, int x, int y) => FindLayer(layer)[x, y] ?? throw OutOfStep($"cell {x}, {y}");

    internal SceneLayerTile FindTile(int layer, int x, int y) => Scene[layer]?[x, y] ?? throw OutOfStep($"cell {x}, {y}");

    private IReadOnlyList<T> EntitiesOf<T>() where T : Entity
    {
        if (!entitiesByType.TryGetValue(typeof(T), out var list)) entitiesByType[typeof(T)] = list = AllEntities.OfType<T>().ToArray();
        return (T[])list;
    }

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
            if (sprite.Nickname is { Length: > 0 } nickname) spritesByName[nickname] = sprite;
            Playback.Watch(sprite);
        }
    }

    private void WatchIfOwn(Sprite sprite)
    {
        if (layers.Contains(sprite.SceneLayer)) Playback.Watch(sprite);
    }

    private void PollTriggers()
    {
        if (IsDisposed || (Entered is null && Exited is null && WatchedEntities.Count == 0)) return;
        triggers.Poll((sprite, trigger, isInside) => (isInside ? Entered : Exited)?.Invoke(sprite, trigger));
    }
}
`;

/** The members of `Level`, and the types that its code calls, which a member of the same name would hide. */
export const LEVEL_NAMES: readonly string[] =
  `AllEntities AllSprites AnimationFiles Array Asset BackgroundColor Bring Color Dispose Engine EntitiesOf Entered Exited
  Fields FieldsAt FieldsOf FindEntity FindLayer FindSprite FindTile GC IsDisposed Layers Level Live LoadSprites Loader MathF MiddleOf
  NamedLayers NamedSprites NamedTiles OutOfStep Playback PollTriggers Scene SceneDefinitionSerializer Scenes SheetFiles
  SpriteDefinitionSerializer SpriteManager Sprites Teleport Tile Tiles UserOf Values WatchIfOwn WatchedEntities`.split(
    /\s+/,
  );
