using System.Drawing;
using Gondwana.Drawing;

namespace Gondwana.Physics.Collisions;

public enum CollisionResponseType { Solid, Trigger }

public interface ICollisionEntity;

public readonly struct Aabb(float minX, float minY, float maxX, float maxY)
{
    internal RectangleF Area { get; } = maxX >= minX && maxY >= minY
        ? RectangleF.FromLTRB(minX, minY, maxX, maxY)
        : throw new ArgumentException("A maximum is below its minimum.");
}

public interface ICollider
{
    Aabb BoundsWorldPx { get; }
    ICollisionEntity Owner { get; }
    bool IsStatic { get; }
    int CollisionGroup { get; set; }
    int CollidesWith { get; set; }
    CollisionResponseType ResponseType { get; set; }
}

internal sealed class TileCollider(Tile tile) : ICollider
{
    public Aabb BoundsWorldPx => new(tile.CollisionArea.Left, tile.CollisionArea.Top, tile.CollisionArea.Right, tile.CollisionArea.Bottom);
    public ICollisionEntity Owner => tile;
    public bool IsStatic => tile is Scenes.SceneLayerTile;
    public int CollisionGroup { get; set; }
    public int CollidesWith { get; set; }
    public CollisionResponseType ResponseType { get; set; }
}

/// <summary>Each layer has its own, so nothing meets what is on another layer.</summary>
public sealed class ColliderRegistry
{
    private readonly HashSet<ICollider> colliders = [];

    public IEnumerable<ICollider> DynamicColliders => colliders.Where(collider => !collider.IsStatic);

    public void Register(ICollider collider) => colliders.Add(collider);

    public void Unregister(ICollider collider) => colliders.Remove(collider);

    public void QueryAabb(in Aabb area, int layerMask, int collidesWithMask, List<ICollider> results, ICollider? ignore = null)
    {
        results.Clear();
        foreach (var other in colliders)
        {
            var mayMeet = other != ignore && (other.CollisionGroup & collidesWithMask) != 0 && (other.CollidesWith & layerMask) != 0;
            if (mayMeet && other.BoundsWorldPx.Area.IntersectsWith(area.Area)) results.Add(other);
        }
    }
}
