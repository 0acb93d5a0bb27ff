/** C# members of `Content` that make animations play as the studio shows them. */
export const PLAYBACK_SUPPORT = `
/// <summary>It must keep pace with the engine's clock. Replace it only where that is not real time, as in a test.</summary>
public static TimeProvider Clock { get; set; } = TimeProvider.System;

/// <summary>Plays one of <see cref="Animations"/> from its first frame, and loads it first if need be.</summary>
public static void Play(this Tile tile, string key)
{
    LoadAnimations(key);
    if (tile is SceneLayerTile cell) cell.EnableAnimator = true;
    Playback.Watch(tile);
    tile.TileAnimator.StartAnimation(key);
}

/// <summary>
/// By itself the engine skips an animation's first frame, counts the time before the start as played, and neither starts
/// a successor nor hides a tile. This does those from the animator's events.
/// </summary>
private sealed class Playback
{
    private static readonly ConditionalWeakTable<Animator, Playback> Watched = new();

    private readonly Tile tile;
    private readonly Animator animator;
    private long lastLook = Clock.GetTimestamp();

    /// <summary>How far the animator's clock is behind, and how far it can get while it is on this frame, in seconds.</summary>
    private double lag, mostLag = double.PositiveInfinity;

    private (Cycle Cycle, double? Seconds)? stretched;
    private bool hasFinished, hasHidden;

    private Playback(Tile owner)
    {
        (tile, animator) = (owner, owner.TileAnimator);
        animator.Started += _ => OnStarted();
        animator.Cycled += _ => OnCycled();
        animator.Stopped += _ => OnStopped();
        if (animator.IsCycling) OnStarted();
    }

    internal static void Watch(Tile tile) => Watched.GetValue(tile.TileAnimator, _ => new Playback(tile));

    private void OnStarted()
    {
        Settle();
        var cycle = animator.CurrentCycle;
        cycle.Sequence.Reset();
        tile.CurrentFrame = cycle.Sequence.CurrentFrame;
        if (hasHidden) tile.Visible = true;
        (hasFinished, hasHidden) = (false, false);

        // The animator's clock cannot be set, so the first frame is made longer by as much as it is behind.
        var seconds = cycle.CurrentFrameDurationSeconds;
        mostLag = seconds + lag;
        if (seconds <= 0 || lag <= 0) return;
        stretched = (cycle, cycle.Sequence.GetDurationSeconds(0));
        cycle.Sequence.SetDurationSeconds(0, mostLag);
    }

    private void OnCycled()
    {
        Settle();
        (lag, mostLag) = (0, animator.CurrentCycle.CurrentFrameDurationSeconds);
        hasFinished = animator.CurrentCycle.Sequence.CycleFinished;
    }

    private void OnStopped()
    {
        // An earlier handler may have started something else.
        if (animator.IsCycling) return;
        Settle();
        mostLag = double.PositiveInfinity;
        if (!hasFinished) return;
        var ended = animator.CurrentCycle;
        if (ended.HideTileOnCycleEnd)
        {
            (hasHidden, tile.Visible) = (tile.Visible, false);
            return;
        }
        // A tile plays a copy, which has lost its link to the successor.
        var original = Cycle.GetAnimationCycles().Find(cycle => cycle.CycleKey == ended.CycleKey);
        if (original?.NextCycle is { } next && next != original) animator.StartAnimation(next.CycleKey);
    }

    /// <summary>Brings the lag up to date, and gives a lengthened first frame its own time again.</summary>
    private void Settle()
    {
        var now = Clock.GetTimestamp();
        (lag, lastLook) = (Math.Min(mostLag, lag + Clock.GetElapsedTime(lastLook, now).TotalSeconds), now);
        if (stretched is var (cycle, seconds)) cycle.Sequence.SetDurationSeconds(0, seconds);
        stretched = null;
    }
}
`;
