using System.Numerics;
using Gondwana;

namespace Quest;

internal static class Scenarios
{
    static Scenarios() => Content.UseFolder("quest");

    public static object Values()
    {
        using var level = Content.Scenes.Yard.Load();
        var (chest, door) = (level.Chests[0], level.Doors[0]);
        static float[] Pair(Vector2 point) => [point.X, point.Y];
        return new
        {
            Spawn = Pair(level.Spawn.Position),
            Door = new { door.Nickname, Target = door.Target.Scene.Id, Key = $"{door.Key}", Position = Pair(door.Position), door.Bounds.Width },
            Chest = new
            {
                chest.Label, chest.Story, chest.Coins, chest.Seed, chest.Weight, chest.IsOpen, Tint = chest.Tint?.Name, Drop = Pair(chest.Drop!.Value),
                chest.Script, Home = chest.Home?.Id, chest.Opening, chest.Creak, Guard = chest.Guard!.In(level).Nickname,
                Keys = chest.Keys.Select(key => $"{key}"), chest.Position_,
            },
            Defaults = new { level.Chests[1].Label, level.Chests[1].Coins, level.Chests[1].Tint, level.Chests[1].Guard, level.Chests[1].Keys },
            Patrol = level.Patrols[0].Points.Select(Pair),
            level.Fields.Title,
            Notes = new[] { level.FieldsOf(level.Layers.Ground).Note, level.FieldsOf(level.Layers.Actors).Note },
            Depths = new[] { level.FieldsAt(level.Layers.Ground, 2, 0).Depth, level.FieldsOf(level.Tiles.Ford).Depth, level.FieldsAt(level.Layers.Ground, 3, 0).Depth },
            Speeds = new[] { 0, 1 }.Select(x => Content.FieldsOf(Content.LoadTilesheet(Content.Tilesheets.Art).GetFrame("DEFAULT", x, 0)).Speed),
            Elsewhere = Seen.Failure(() => door.Target.In(level)),
        };
    }

    public static object ThereAndBack()
    {
        var told = new List<string>();
        Content.Level level = null!;

        void Enter(Content.Level next, Content.Entity place, float speed)
        {
            level?.Dispose();
            level = next;
            var hero = next.FindSprite("hero");
            next.Teleport(hero, place);
            hero.Movement.SetVelocity(new(speed, 0));
            next.Entered += (_, trigger) =>
            {
                if (next.FindEntity(trigger.Id) is null) told.Add($"trigger {trigger.Nickname}");
            };
            foreach (var zone in next.Zones)
            {
                zone.Entered += _ => told.Add($"into {zone.Nickname}");
                zone.Exited += _ => told.Add($"out of {zone.Nickname}");
            }
            foreach (var door in next.Doors)
            {
                door.Entered += _ =>
                {
                    var beyond = door.Target.Scene.Load();
                    Enter(beyond, door.Target.In(beyond), beyond.Spawn is null ? 4 : 0);
                    told.Add($"in {beyond.Scene.ID} at {beyond.FindSprite("hero").GetPosition().X:0}");
                };
            }
        }

        var yard = Content.Scenes.Yard.Load();
        Enter(yard, yard.Spawn, 4);
        Probe.Run(3200);
        level.FindSprite("hero").Movement.SetVelocity(new(-4, 0));
        Probe.Run(3000);
        level.Dispose();
        return new { told, Leftovers = Seen.Leftovers() };
    }

    public static object Crowd()
    {
        using var level = Content.Scenes.Crowd.Load();
        return new { level.Chests.Count, Coins = level.Chests.Sum(chest => chest.Coins), Distinct = level.Chests.ToHashSet().Count };
    }
}
