using Gondwana;
using Gondwana.Drawing.Sprites;
using Gondwana.Input.Keyboard;

namespace MyGame;

internal static class Scenarios
{
    public static object WalkRight()
    {
        var host = new MyGameHost(new());
        host.Initialize();
        var hero = SpriteManager.Instance.AllSprites.Single();
        Probe.Key(Keys.Right, KeyAction.Pressed);
        Probe.Run(250);
        Probe.Key(Keys.Right, KeyAction.Released);
        Probe.Run(250);
        var afterTap = hero.GetPosition().X;
        Probe.Key(Keys.Right, KeyAction.Pressed);
        Probe.Run(3000);
        host.Dispose();
        return new { Calls = Seen.Calls(), AfterTap = afterTap, AtWall = hero.GetPosition().X, Leftovers = Seen.Leftovers() };
    }
}
