using System.ComponentModel;
using System.Reflection;

namespace QuestNames;

internal static class Scenarios
{
    public static object Texts()
    {
        Content.UseFolder("questNames");
        using var level = Content.Scenes.Yard.Load();
        var values = typeof(Content.Enums.Class).GetFields(BindingFlags.Public | BindingFlags.Static);
        return new
        {
            Types = level.AllEntities.Select(entity => entity.GetType()).Distinct().Count(),
            Values = values.Select(value => value.GetCustomAttribute<DescriptionAttribute>()!.Description),
        };
    }
}
