// As the engine plays today: starting neither shows frame 0 nor resets the clock, and a copy is its own successor.
using System.Text.Json.Nodes;
using Gondwana.Assets;

namespace Gondwana.Drawing.Animation
{
    public struct FrameSequence
    {
        private readonly Frame[] frames;
        private readonly string type;
        private double?[] durations;
        private int step;

        internal FrameSequence(JsonNode definition)
        {
            frames = [.. definition.Items("Frames").Select(Frame.Read)];
            durations = [.. definition.Items("Frames").Select(frame => (double?)frame["DurationSeconds"])];
            type = definition.Text("CycleType") ?? "Simple";
        }

        public bool CycleFinished { get; internal set; } = true;
        public readonly Frame CurrentFrame => frames[CurrentFrameIdx];

        public readonly int CurrentFrameIdx
        {
            get
            {
                var (last, lap) = (frames.Length - 1, Math.Max(1, 2 * frames.Length - 2));
                return type switch { "Simple" => Math.Min(step, last), "Repeating" => step % frames.Length, _ => Math.Min(step % lap, lap - step % lap) };
            }
        }

        public readonly double? GetDurationSeconds(int index) => durations[index];

        public void SetDurationSeconds(int index, double? seconds)
        {
            if (seconds is { } given && (given <= 0 || !double.IsFinite(given))) throw new ArgumentOutOfRangeException(nameof(seconds));
            durations = [.. durations];
            durations[index] = seconds;
        }

        public void Reset() => step = 0;

        internal Frame Advance()
        {
            CycleFinished = ++step >= frames.Length && type == "Simple";
            return CurrentFrame;
        }
    }

    public class Cycle
    {
        internal static readonly Dictionary<string, Cycle> Registered = new(StringComparer.OrdinalIgnoreCase);

        public readonly string CycleKey;
        public readonly bool HideTileOnCycleEnd;
        public FrameSequence Sequence;
        private readonly double throttleTime;

        internal Cycle(JsonNode definition)
        {
            (CycleKey, HideTileOnCycleEnd) = (definition.Text("Key")!, definition.Flag("HideTileOnCycleEnd"));
            (Sequence, throttleTime, NextCycle) = (new(definition), (double?)definition["ThrottleTime"] ?? 0, this);
        }

        public Cycle NextCycle { get; set; }
        public double CurrentFrameDurationSeconds => Sequence.GetDurationSeconds(Sequence.CurrentFrameIdx) ?? throttleTime;

        public static List<Cycle> GetAnimationCycles() => [.. Registered.Values];

        /// <summary>As in the engine, this can give null although its type does not say so.</summary>
        public static Cycle GetAnimationCycle(string cycleKey)
        {
            if (!Registered.TryGetValue(cycleKey, out var original)) return null!;
            var copy = (Cycle)original.MemberwiseClone();
            return copy.NextCycle = copy;
        }
    }

    public class AnimatorEventArgs : EventArgs;

    public class Animator
    {
        private readonly Tile tile;
        private long lastStep = Probe.Now;

        internal Animator(Tile tile) => this.tile = tile;

        public event Action<AnimatorEventArgs>? Started, Stopped, Cycled;

        public Cycle CurrentCycle { get; set; } = null!;
        public bool IsCycling { get; private set; }

        public void StartAnimation(string cycleKey)
        {
            CurrentCycle = Cycle.GetAnimationCycle(cycleKey);
            StartAnimation();
        }

        public void StartAnimation()
        {
            if (CurrentCycle is null) return;
            IsCycling = true;
            if (!Tile.TilesAnimating.Contains(tile)) Tile.TilesAnimating.Add(tile);
            Started?.Invoke(new());
        }

        public void StopAnimation()
        {
            if (!IsCycling) return;
            (IsCycling, CurrentCycle.Sequence.CycleFinished) = (false, true);
            Tile.TilesAnimating.Remove(tile);
            Stopped?.Invoke(new());
            CurrentCycle = CurrentCycle.NextCycle;
        }

        internal void CatchUp()
        {
            while (true)
            {
                var wait = (long)(CurrentCycle.CurrentFrameDurationSeconds * TimeSpan.TicksPerSecond);
                if (wait > 0 && Probe.Now < lastStep + wait) return;
                if (wait <= 0) break;
                lastStep += wait;
                tile.CurrentFrame = CurrentCycle.Sequence.Advance();
                Cycled?.Invoke(new());
                if (CurrentCycle.Sequence.CycleFinished) break;
            }
            StopAnimation();
        }
    }
}

namespace Gondwana.Drawing.Animation.GANI
{
    public sealed class AnimationDefinition
    {
        internal JsonNode Node { get; init; } = null!;
        public string Key => Node.Text("Key")!;
    }

    public sealed class AnimationDefinitionDocument
    {
        public List<AnimationDefinition> Definitions { get; set; } = [];
    }

    public static class AnimationDefinitionSerializer
    {
        public static IReadOnlyList<AnimationDefinition> LoadAll(string filePath) => Read(new(filePath, AssetTypes.AnimationDefinition));

        public static IReadOnlyList<AnimationDefinition> LoadAll(AssetsFile assetsFile, string entryName) =>
            Read(new(entryName, AssetTypes.AnimationDefinition, assetsFile));

        /// <summary>Keys must differ in more than case, and a successor must be registered or come in the same call.</summary>
        public static IReadOnlyList<Cycle> ToAllCycles(AnimationDefinitionDocument document)
        {
            var made = document.Definitions.ToDictionary(one => one.Key, one => new Cycle(one.Node), StringComparer.OrdinalIgnoreCase);
            foreach (var (key, cycle) in made) Cycle.Registered[key] = cycle;
            foreach (var one in document.Definitions)
            {
                if (one.Node.Text("NextCycleKey") is { Length: > 0 } next) made[one.Key].NextCycle = Cycle.Registered[next];
            }
            Probe.Calls.Add($"animations {string.Join(' ', made.Keys.Order(StringComparer.Ordinal))}");
            return [.. made.Values];
        }

        private static List<AnimationDefinition> Read(Document document) => document.Members().ConvertAll(node => new AnimationDefinition { Node = node });
    }
}
