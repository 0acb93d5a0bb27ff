// Runs one scenario, since the engine's registries are global, and prints what it saw as JSON for the test to judge.
using System.Reflection;
using System.Text.Json;

var scenario = Assembly.GetExecutingAssembly().GetType($"{args[0]}.Scenarios")!.GetMethod(args[1])!;
var seen = scenario.Invoke(null, BindingFlags.DoNotWrapExceptions, null, args[2..], null);
Console.WriteLine(JsonSerializer.Serialize(seen, new JsonSerializerOptions { PropertyNamingPolicy = JsonNamingPolicy.CamelCase }));
