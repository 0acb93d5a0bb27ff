using System.Reflection;
using Gondwana.Drawing;
using Gondwana.Scenes;

namespace Names;

internal static class Scenarios
{
    /// <summary>The text behind every generated member.</summary>
    public static object Texts()
    {
        Content.UseFolder("names");
        var levels = Content.Scenes.All.Select(scene => scene.Load()).ToList();
        return new
        {
            Animations = Constants(typeof(Content.Animations)),
            Tilesheets = Constants(typeof(Content.Tilesheets)).Select(name => Content.LoadTilesheet(name).Name),
            Regions = typeof(Content.Regions).GetNestedTypes().SelectMany(Constants),
            Sounds = Constants(typeof(Content.Sounds)),
            Profiles = Constants(typeof(Content.Profiles)),
            Scenes = levels.Select(level => level.Scene.ID),
            Layers = levels.SelectMany(level => Members<SceneLayer>(level, "Layers")).Select(layer => layer.ID),
            Sprites = levels.SelectMany(level => Members<Tile>(level, "Sprites")).Select(sprite => sprite.Nickname),
            Tiles = levels.SelectMany(level => Members<Tile>(level, "Tiles")).Select(tile => tile.Nickname),
        };
    }

    private static IEnumerable<string> Constants(Type type) => type.GetFields().Select(field => (string)field.GetRawConstantValue()!);

    private static IEnumerable<T> Members<T>(object level, string group) =>
        level.GetType().GetProperty(group)?.GetValue(level) is { } holder
            ? holder.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance).Select(member => (T)member.GetValue(holder)!)
            : [];
}
