using Gondwana;
using Gondwana.Drawing;
using Gondwana.Drawing.Sprites;

namespace Rules;

internal static class Scenarios
{
    static Scenarios()
    {
        Content.Clock = Probe.Clock;
        Content.UseFolder("rules");
    }

    public static object Animations()
    {
        using var level = Content.Scenes.Stage.Load();
        var calls = Seen.Calls();
        var actor = level.Sprites.Actor;
        var fromFile = new { Chained = Film(level.Tiles.Blinker, 7), Hidden = level.Tiles.Spark.Visible };

        Probe.Run(5000);
        actor.Play(Content.Animations.Puff);
        var afterIdling = Film(actor, 4);
        var onDemand = Seen.Calls();
        actor.TileAnimator.StartAnimation(Content.Animations.Puff);
        var again = Film(actor, 4);

        actor.Play(Content.Animations.Slow);
        Probe.Run(900);
        actor.Play(Content.Animations.Open);
        var interrupting = Film(actor, 5);

        actor.Play(Content.Animations.Open);
        Probe.Run(150);
        actor.TileAnimator.StopAnimation();
        var stopped = Film(actor, 3);

        var made = SpriteManager.Instance.CreateSprite(level.Layers.Ground, default);
        Probe.Run(5000);
        made.Play(Content.Animations.Puff);
        var ofGamesOwn = Film(made, 4);
        return new { calls, fromFile, onDemand, afterIdling, again, interrupting, stopped, ofGamesOwn, Unknown = Seen.Failure(() => actor.Play("nothing")) };
    }

    public static object Triggers()
    {
        var level = Content.Scenes.Stage.Load();
        var (hero, told) = (level.Sprites.Hero, new List<string>());
        level.Entered += (sprite, trigger) => told.Add($"{sprite.Nickname} entered {trigger.Nickname}");
        level.Exited += (sprite, trigger) => told.Add($"{sprite.Nickname} left {trigger.Nickname}");
        level.Entered += (_, trigger) =>
        {
            if (trigger != level.Sprites.Exit) return;
            // Loading the scene that is in play starts it afresh.
            level = Content.Scenes.Stage.Load();
            level.Entered += (sprite, other) => told.Add($"again, {sprite.Nickname} entered {other.Nickname}");
            level.Exited += (sprite, other) => told.Add($"again, {sprite.Nickname} left {other.Nickname}");
            level.Teleport(level.Sprites.Hero, level.Sprites.Exit.GetPosition());
            level.Sprites.Hero.Movement.SetVelocity(new(1, 0));
        };
        hero.Movement.SetVelocity(new(4, 0));
        Probe.Run(4000);
        level.Dispose();
        return new { told, Leftovers = Seen.Leftovers() };
    }

    public static object Namesakes()
    {
        var east = Content.Scenes.East.Load();
        var refusal = Seen.Failure(() => Content.Scenes.West.Load());
        east.Dispose();
        Seen.Calls();
        using var west = Content.Scenes.West.Load();
        Probe.Run(300);
        return new { refusal, Calls = Seen.Calls(), ShowsDisposedSheet = Seen.ShowsDisposedSheet(west.Scene) };
    }

    public static object FromInnerArchive()
    {
        using var level = Content.Scenes.Bonus.Load();
        return Seen.Calls();
    }

    public static object MissingFiles()
    {
        Content.UseArchive("nothing.gaf");
        var archive = Seen.Failure(() => Content.Scenes.Stage.Load());
        Content.UseFolder("broken");
        return new { archive, Sprites = Seen.Failure(() => Content.Scenes.Stage.Load()), Leftovers = Seen.Leftovers() };
    }

    /// <summary>The frame at the start and then every 100 ms, as its column or "-" for a hidden tile.</summary>
    private static string Film(Tile tile, int shots)
    {
        var film = "";
        for (var shot = 0; shot < shots; shot++)
        {
            film += tile.Visible ? $"{tile.CurrentFrame.XTile}" : "-";
            Probe.Run(shot == 0 ? 150 : 100);
        }
        return film;
    }
}
