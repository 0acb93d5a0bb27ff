using System.Windows.Forms;
using Gondwana.Drawing;
using Gondwana.Drawing.Sprites;
using Gondwana.Input.Keyboard;

namespace Gondwana;

public sealed class Engine
{
    public event Action? AfterBackgroundTasksExecute;

    public static Engine Instance { get; } = new();
    public EngineInput Input { get; } = new();

    internal int Listeners => AfterBackgroundTasksExecute?.GetInvocationList().Length ?? 0;

    internal void RunCycle(float seconds)
    {
        for (var index = 0; index < Tile.TilesAnimating.Count; index++) Tile.TilesAnimating[index].TileAnimator.CatchUp();
        SpriteManager.Instance.MoveAndSweep(seconds);
        AfterBackgroundTasksExecute?.Invoke();
    }
}

public sealed class EngineInput
{
    public KeyboardEventPoller? KeyboardEventPoller { get; } = new();
}

/// <summary>How a test drives and watches the stand-ins. The engine has nothing like it.</summary>
public static class Probe
{
    /// <summary>All that has been loaded, in order.</summary>
    public static List<string> Calls { get; } = [];

    public static TimeProvider Clock { get; } = new SteppedClock();
    public static int CycleListeners => Engine.Instance.Listeners;
    internal static long Now { get; private set; }

    /// <summary>Runs the engine in cycles of 10 ms.</summary>
    public static void Run(int milliseconds)
    {
        for (var done = 0; done < milliseconds; done += 10)
        {
            Now += 10 * TimeSpan.TicksPerMillisecond;
            Engine.Instance.RunCycle(0.01f);
        }
    }

    public static bool IsDisposed(Frame frame) => frame.Tilesheet?.IsDisposed ?? false;

    public static void Key(Keys key, KeyAction action) => Engine.Instance.Input.KeyboardEventPoller!.Raise((int)key, action);

    private sealed class SteppedClock : TimeProvider
    {
        public override long TimestampFrequency => TimeSpan.TicksPerSecond;

        public override long GetTimestamp() => Now;
    }
}
