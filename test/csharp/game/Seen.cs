using Gondwana;
using Gondwana.Drawing;
using Gondwana.Drawing.Sprites;
using Gondwana.Scenes;

internal static class Seen
{
    /// <summary>What has been loaded since the last call.</summary>
    internal static string[] Calls()
    {
        string[] calls = [.. Probe.Calls];
        Probe.Calls.Clear();
        return calls;
    }

    /// <summary>What the engine still holds after one more cycle.</summary>
    internal static object Leftovers()
    {
        Probe.Run(10);
        return new
        {
            Scenes = Scene.GetAllScenes().Count,
            Sprites = SpriteManager.Instance.AllSprites.Count,
            Animating = Tile.TilesAnimating.Count,
            Listeners = Probe.CycleListeners,
        };
    }

    internal static bool ShowsDisposedSheet(Scene scene) =>
        scene.SceneLayers.SelectMany(layer => layer).Concat<Tile>(SpriteManager.Instance.AllSprites).Any(tile => Probe.IsDisposed(tile.CurrentFrame));

    internal static string Failure(Action action)
    {
        try
        {
            action();
            return "none";
        }
        catch (Exception error)
        {
            return $"{error.GetType().Name}: {error.Message}";
        }
    }
}
