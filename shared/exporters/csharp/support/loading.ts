/** C# members of `Content` that fill the engine's registries. */
export const LOADING_SUPPORT = `
/// <summary>Loads every sound that is not loaded yet. Levels load none, since not every platform has audio.</summary>
public static void LoadSounds()
{
    foreach (var file in SoundFiles)
    {
        file.Read(
            path => AudioDefinitionSerializer.LoadAllIntoManager(path, overwriteExisting: false),
            (archive, entry) => AudioDefinitionSerializer.LoadAllIntoManager(archive, entry, overwriteExisting: false));
    }
}

/// <summary>Gives one of <see cref="Tilesheets"/>, which is loaded only if it is not yet.</summary>
public static Tilesheet LoadTilesheet(string name) =>
    TilesheetRegistry.Instance.GetOrNull(name) ?? Loader.Load(
        Loader.FileOf(name) ?? throw new ArgumentException($"The content has no tilesheet \\"{name}\\".", nameof(name)));

/// <summary>Loads some of <see cref="Animations"/> ahead of their use, with their successors and tilesheets.</summary>
public static void LoadAnimations(params string[] keys)
{
    var wanted = new HashSet<AnimationFile>();
    foreach (var key in keys)
    {
        var animation = Loader.Find(key);
        while (animation is not null && wanted.Add(animation)) animation = animation.Next?.Invoke();
    }
    foreach (var sheet in wanted.SelectMany(animation => animation.Sheets))
    {
        if (Level.UserOf(sheet.Name) is null) Loader.Load(sheet);
    }
    Loader.Load(wanted);
}

internal sealed record SheetFile(string Name, Place Place);

internal sealed record AnimationFile(string Key, Place Place, SheetFile[] Sheets, Func<AnimationFile?>? Next = null);

/// <summary>The engine has one registry for all names, so this remembers which file each came from.</summary>
private static class Loader
{
    private static readonly Dictionary<string, SheetFile> Sheets = [];
    private static readonly Dictionary<string, AnimationFile> Cycles = new(StringComparer.OrdinalIgnoreCase);

    /// <summary>Their frames belong to a tilesheet that has been replaced.</summary>
    private static readonly HashSet<AnimationFile> Stale = [];

    internal static Tilesheet Load(SheetFile sheet)
    {
        var (name, registry) = (sheet.Name, TilesheetRegistry.Instance);
        if (registry.GetOrNull(name) is { } loaded)
        {
            // Loading a name again disposes the earlier sheet, whatever still shows it.
            if (Sheets.GetValueOrDefault(name, sheet) == sheet) return loaded;
            if (Level.UserOf(name) is { } user)
            {
                throw new InvalidOperationException(
                    $"The scene \\"{user.Scene.ID}\\" shows another tilesheet called \\"{name}\\". Dispose it first, or rename one of the two.");
            }
        }
        var made = sheet.Place.Read(
            path => registry.LoadFromDefinitionFile(path, name),
            (archive, entry) => registry.LoadFromDefinitionAsset(archive, entry, name));
        if (Sheets.ContainsKey(name)) Stale.UnionWith(Cycles.Values.Where(cycle => cycle.Sheets.Any(own => own.Name == name)));
        Sheets[name] = sheet;
        return made;
    }

    /// <summary>In one batch, since animations in different files may name each other as successors.</summary>
    internal static void Load(IEnumerable<AnimationFile> animations)
    {
        var missing = animations.DistinctBy(animation => animation.Key, Cycles.Comparer).Where(IsMissing).ToList();
        if (missing.Count == 0) return;
        var definitions = new List<AnimationDefinition>();
        foreach (var file in missing.GroupBy(animation => animation.Place))
        {
            var all = file.Key.Read(
                path => AnimationDefinitionSerializer.LoadAll(path),
                (archive, entry) => AnimationDefinitionSerializer.LoadAll(archive, entry)).ToDictionary(one => one.Key);
            definitions.AddRange(file.Select(wanted => all.GetValueOrDefault(wanted.Key) ?? throw OutOfStep($"animation \\"{wanted.Key}\\"")));
        }
        AnimationDefinitionSerializer.ToAllCycles(new AnimationDefinitionDocument { Definitions = definitions });
        foreach (var animation in missing) Cycles[animation.Key] = animation;
        Stale.ExceptWith(missing);
    }

    internal static SheetFile? FileOf(string name) =>
        Sheets.GetValueOrDefault(name) ?? Array.Find(SheetFiles.All, sheet => sheet.Name == name);

    /// <summary>Null for a cycle that the game has made itself.</summary>
    internal static AnimationFile? Find(string key)
    {
        if (Cycles.TryGetValue(key, out var loaded) && loaded.Key == key) return loaded;
        var known = Array.Find(AnimationFiles.All, animation => animation.Key == key);
        if (known is not null || Cycle.GetAnimationCycle(key) is not null) return known;
        throw new ArgumentException($"The content has no animation \\"{key}\\".", nameof(key));
    }

    private static bool IsMissing(AnimationFile animation) =>
        Cycle.GetAnimationCycle(animation.Key) is null
        || Cycles.GetValueOrDefault(animation.Key, animation) != animation
        || Stale.Contains(animation);
}

private static InvalidDataException OutOfStep(string what) =>
    new($"The loaded content has no {what}. Generate this code again from the files that the game reads.");
`;
