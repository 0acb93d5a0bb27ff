/** C# members of `Content` that every entity has. */
export const ENTITY_SUPPORT = `
public enum EntityShape { Point, Box, Ellipse, Path, Polygon }

/// <summary>An entity of a loaded level, as it was placed in the studio. Its type's record adds the fields.</summary>
public abstract record Entity
{
    private Level level = null!;
    private Action<Sprite>? entered, exited;
    private Point placedAt;

    /// <summary>A blocking sprite has come to touch it. It is safe to change level here.</summary>
    public event Action<Sprite>? Entered
    {
        add => entered += Watched(value);
        remove => entered -= value;
    }

    public event Action<Sprite>? Exited
    {
        add => exited += Watched(value);
        remove => exited -= value;
    }

    public Guid Id { get; private set; }

    public string? Nickname => Sprite.Nickname;

    public Sprite Sprite { get; private set; } = null!;

    public EntityShape Shape { get; private set; }

    /// <summary>In cells of its layer: where a sprite as big as a cell would stand on its middle, or on its first point.</summary>
    public Vector2 Position { get; private set; }

    /// <summary>In world pixels, before rotation. A point, path or polygon has its first point, and no size.</summary>
    public RectangleF Bounds { get; private set; }

    /// <summary>Of a path or a polygon, in world pixels and turned already.</summary>
    public IReadOnlyList<Vector2> Points { get; private set; } = [];

    /// <summary>Degrees clockwise about the middle.</summary>
    public float Rotation { get; private set; }

    /// <summary>Whether a point in world pixels lies in a box, an ellipse or a polygon.</summary>
    public bool Contains(Vector2 point)
    {
        if (Shape == EntityShape.Polygon)
        {
            var sides = Points.Zip(Points.Skip(1).Concat(Points.Take(1)), (from, to) => (From: from, Along: to - from));
            return sides.Count(side => side.From.Y > point.Y != side.From.Y + side.Along.Y > point.Y
                && point.X < side.From.X + (point.Y - side.From.Y) / side.Along.Y * side.Along.X) % 2 == 1;
        }
        var upright = Vector2.Transform(point - MiddleOf(Bounds), Matrix3x2.CreateRotation(-Rotation * MathF.PI / 180));
        var share = Vector2.Abs(upright / new Vector2(Bounds.Width, Bounds.Height));
        return Shape == EntityShape.Ellipse ? share.Length() <= 0.5f : share is { X: <= 0.5f, Y: <= 0.5f };
    }

    /// <summary>Two entities with the same values are still two.</summary>
    public virtual bool Equals(Entity? other) => ReferenceEquals(this, other);

    public override int GetHashCode() => Id.GetHashCode();

    internal Entity At(string id, EntityShape shape, Vector2 position, RectangleF bounds, float rotation = 0, Vector2[]? points = null)
    {
        (Id, Shape, Position, Bounds, Rotation, Points) = (new(id), shape, position, bounds, rotation, points ?? []);
        return this;
    }

    internal void Attach(Level owner, Sprite sprite)
    {
        (level, Sprite, placedAt) = (owner, sprite, sprite.DrawLocationWorld.Location);
    }

    internal bool IsAtRest() => Sprite.DrawLocationWorld.Location == placedAt;

    /// <summary>By the rule of the studio's walk test. The shape goes wherever the game moves its sprite.</summary>
    internal bool Holds(Sprite visitor)
    {
        if (Shape is EntityShape.Point or EntityShape.Path || visitor == Sprite || Sprite.Collider is null) return false;
        if (Sprite.CollisionsEnabled && visitor.SceneLayer != Sprite.SceneLayer) return false;
        // One pixel more, since a solid entity can only be touched.
        var reach = RectangleF.Inflate(visitor.CollisionArea, 1, 1);
        reach.Offset(placedAt.X - Sprite.DrawLocationWorld.X, placedAt.Y - Sprite.DrawLocationWorld.Y);
        if (Shape == EntityShape.Box && Rotation == 0) return reach.IntersectsWith(Bounds);
        for (var probe = 0; probe < 9; probe++)
        {
            if (Contains(new(reach.X + probe % 3 * reach.Width / 2, reach.Y + probe / 3 * reach.Height / 2))) return true;
        }
        return reach.Contains(new PointF(MiddleOf(Bounds)));
    }

    internal void Tell(Sprite visitor, bool isInside) => (isInside ? entered : exited)?.Invoke(visitor);

    private Action<Sprite>? Watched(Action<Sprite>? handler)
    {
        level.WatchedEntities.Add(this);
        return handler;
    }
}

/// <summary>An entity of any scene, loaded or not.</summary>
public sealed record EntityRef<T>(SceneAsset Scene, Guid Id) where T : Entity
{
    /// <summary>The entity itself, in a loaded copy of its scene.</summary>
    public T In(Level level) => level.Asset != Scene
        ? throw new ArgumentException($"The entity is in the scene \\"{Scene.Id}\\", not in \\"{level.Scene.ID}\\".", nameof(level))
        : level.FindEntity(Id) as T ?? throw OutOfStep($"{typeof(T).Name} {Id}");
}

/// <summary>The values of one scene. The records of its fields differ from game to game.</summary>
internal sealed record Gameplay
{
    internal Entity[] Entities { get; init; } = [];
    internal object? Scene { get; init; }
    internal (string Layer, object Fields)[] Layers { get; init; } = [];
    internal (string Layer, int X, int Y, object Fields)[] Cells { get; init; } = [];
}

/// <summary>A long list is made in parts, since one method that made it all would overflow the stack.</summary>
private static T[] Join<T>(params Func<T[]>[] parts) => [.. parts.SelectMany(part => part())];

private static Vector2 MiddleOf(RectangleF area) => new(area.X + area.Width / 2, area.Y + area.Height / 2);
`;

/** The members that a record has without any fields. */
export const RECORD_NAMES: readonly string[] = ['Clone', 'Deconstruct', 'EqualityContract', 'PrintMembers'];

export const ENTITY_NAMES: readonly string[] = [
  ...RECORD_NAMES,
  ...'At Attach Bounds Contains Entered Exited Holds Id IsAtRest Nickname Points Position Rotation Shape Sprite Tell'.split(
    ' ',
  ),
];
