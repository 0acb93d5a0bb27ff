/** The C# class of `Content` that finds what sprites enter and leave. */
export const TRIGGER_SUPPORT = `
/// <summary>The engine has no collision event, so this looks after each of its cycles.</summary>
private sealed class TriggerWatch(Level level, (string Layer, string[] Sources)[] walls)
{
    private readonly List<ICollider> met = [];
    private HashSet<(Sprite, Tile)> overlaps = [];
    private HashSet<(Sprite, Entity)> visits = [];

    internal void CountAsEntered(Sprite sprite)
    {
        if (sprite.Collider is { } collider) Look(collider, level.AllEntities);
    }

    internal void Poll(Action<Sprite, Tile, bool> tell)
    {
        var (oldOverlaps, oldVisits) = (overlaps, visits);
        (overlaps, visits) = ([], []);
        foreach (var layer in level.Scene.SceneLayers)
        {
            foreach (var mover in layer.ColliderRegistry.DynamicColliders) Look(mover, level.WatchedEntities);
        }
        // Listed before any is told, since a handler may move sprites or dispose the level.
        Action[] news =
        [
            .. News(oldOverlaps, overlaps, (sprite, trigger) => tell(sprite, trigger, false)),
            .. News(oldVisits, visits, (sprite, entity) => entity.Tell(sprite, false)),
            .. News(overlaps, oldOverlaps, (sprite, trigger) => tell(sprite, trigger, true)),
            .. News(visits, oldVisits, (sprite, entity) => entity.Tell(sprite, true)),
        ];
        foreach (var raise in news.TakeWhile(_ => !level.IsDisposed)) raise();
    }

    private static IEnumerable<Action> News<T>(HashSet<(Sprite, T)> these, HashSet<(Sprite, T)> notThose, Action<Sprite, T> tell) =>
        these.Where(pair => !notThose.Contains(pair)).Select(pair => new Action(() => tell(pair.Item1, pair.Item2)));

    private void Look(ICollider mover, IEnumerable<Entity> entities)
    {
        if (mover.Owner is not Sprite sprite || mover.ResponseType == CollisionResponseType.Trigger) return;
        // A chest beside a door must not go through it.
        if (level.FindEntity(sprite.Id)?.IsAtRest() == true) return;
        var triggers = TriggersOn(sprite.SceneLayer, mover);
        // The tiles of a wall layer only stand for those that were painted, which have the names and the fields.
        if (triggers.Exists(trigger => trigger is SceneLayerTile))
        {
            var sources = walls.Where(wall => wall.Layer == sprite.SceneLayer.ID).SelectMany(wall => wall.Sources);
            var painted = sources.SelectMany(id => TriggersOn(level.FindLayer(id), mover)).OfType<SceneLayerTile>().ToList();
            if (painted.Count > 0) triggers = [.. triggers.OfType<Sprite>(), .. painted];
        }
        foreach (var trigger in triggers) overlaps.Add((sprite, trigger));
        foreach (var entity in entities.Where(entity => entity.Holds(sprite))) visits.Add((sprite, entity));
    }

    private List<Tile> TriggersOn(SceneLayer layer, ICollider mover)
    {
        layer.ColliderRegistry.QueryAabb(mover.BoundsWorldPx, mover.CollisionGroup, mover.CollidesWith, met, mover);
        return [.. met.Where(other => other.ResponseType == CollisionResponseType.Trigger).Select(other => other.Owner).OfType<Tile>()];
    }
}
`;
