/** C# members of `Content` that say where the files are read from. */
export const SOURCE_SUPPORT = `
/// <summary>Reads loose files from this folder from now on. The password is for archives in it.</summary>
public static void UseFolder(string path, string? password = null) =>
    source = new(Path.GetFullPath(path), null, password);

/// <summary>Reads from the archive that the content's folder was packed into.</summary>
public static void UseArchive(string path, string? password = null) =>
    source = Source.OfArchive(Path.GetFullPath(path), password);

/// <summary>
/// Reads from an archive that is no file, as in a browser. Packed sounds find their archive by its name, so give the
/// file name that it was packed under.
/// </summary>
public static void UseArchive(Stream stream, string fileName, string? password = null)
{
    var path = Path.GetFullPath(fileName, AppContext.BaseDirectory);
    FindArchive(path)?.Dispose();
    AssetsFile.Load(stream, password, true, path);
    UseArchive(path, password);
}

private static AssetsFile? FindArchive(string path) =>
    AssetsFile.AllAssetsFiles.FirstOrDefault(archive => archive.SourcePath == path);

private sealed record Source(string Folder, string? Archive, string? Password)
{
    internal static Source OfArchive(string path, string? password) => new(Path.GetDirectoryName(path)!, path, password);

    internal AssetsFile Open(string path)
    {
        if (FindArchive(path) is { } open) return open;
        // The engine would make an empty archive for a missing file.
        return AssetsFile.LoadOrCreate(Existing(path), Password);
    }

    internal static string Existing(string path) => File.Exists(path) ? path : throw new FileNotFoundException(
        $"{path} does not exist. Have the build copy the content there, or call Content.UseFolder or Content.UseArchive.", path);
}

/// <summary>A file by its path from the content's folder, or an entry of an archive there.</summary>
internal sealed record Place(string FilePath, string? Entry = null)
{
    internal T Read<T>(Func<string, T> loose, Func<AssetsFile, string, T> packed)
    {
        var path = Path.GetFullPath(FilePath, source.Folder);
        if (Entry is not null) return packed(source.Open(path), Entry);
        return source.Archive is null ? loose(Source.Existing(path)) : packed(source.Open(source.Archive), FilePath);
    }
}
`;
