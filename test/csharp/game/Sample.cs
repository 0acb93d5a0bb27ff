using Gondwana;

namespace Sample
{
    internal static class Scenarios
    {
        public static object ThroughEveryDoor()
        {
            Content.UseFolder("sample");
            var island = Content.Scenes.Island.Load();
            var (hero, stops) = (island.Sprites.Hero, new List<string>());
            Content.Level level = island;

            Content.Entities.Door Go(Content.EntityRef<Content.Entities.Door> target)
            {
                var next = target.Scene.Load();
                var door = target.In(next);
                hero = next.Bring(hero, door);
                level.Dispose();
                level = next;
                Probe.Run(10);
                var heroes = Gondwana.Drawing.Sprites.SpriteManager.Instance.AllSprites.Count(sprite => sprite.Nickname == "hero");
                var isOnDoor = hero.SceneLayer == door.Sprite.SceneLayer && hero.CollisionArea.IntersectsWith(door.Sprite.CollisionArea);
                stops.Add($"{next.Scene.ID}: {heroes} {hero.TileAnimator.CurrentCycle.CycleKey} {(isOnDoor ? "on" : "off")} the door");
                return door;
            }

            foreach (var door in island.Doors) Go(Go(door.Target).Target);
            level.Dispose();
            return new { stops, Leftovers = Seen.Leftovers() };
        }

        public static object EverySceneTwice(string how, string path)
        {
            if (how == "loose") Content.UseFolder(path);
            else if (how == "packed") Content.UseArchive(path);
            else Content.UseArchive(new MemoryStream(File.ReadAllBytes(path)), Path.GetFileName(path));
            Content.LoadSounds();
            Content.LoadSounds();
            var first = Seen.Calls();
            var visits = new List<object>();
            Content.Level? level = null;
            foreach (var scene in Content.Scenes.All.Concat(Content.Scenes.All))
            {
                // As a game does it: the old level goes once the new one is there.
                var next = scene.Load();
                level?.Dispose();
                level = next;
                Probe.Run(500);
                visits.Add(new
                {
                    level.Scene.ID,
                    Calls = Seen.Calls(),
                    Layers = level.Scene.SceneLayers.Select(layer => layer.ID).ToList(),
                    Sprites = level.AllSprites.Select(sprite => sprite.Nickname).ToList(),
                    ShowsDisposedSheet = Seen.ShowsDisposedSheet(level.Scene),
                });
            }
            level?.Dispose();
            return new { First = first, Visits = visits, Leftovers = Seen.Leftovers() };
        }
    }
}

namespace Shipped
{
    internal static class Scenarios
    {
        public static object FromItsArchive()
        {
            using var level = Content.Scenes.Island.Load();
            return new { level.Sprites.Hero.Nickname, Archives = Seen.Calls().Count(call => call == "archive") };
        }
    }
}
