// What the tutorial's game host uses.
using Gondwana.Drawing.Sprites;
using Gondwana.Scenes;
using Gondwana.WinForms.Rendering;

namespace System.Windows.Forms
{
    public enum Keys { Left = 37, Up, Right, Down }
}

namespace Gondwana.Input.Keyboard
{
    public enum KeyAction { Pressed, Released, Repeated }

    public sealed record KeyEventConfiguration(string Key);

    public sealed record KeyDownEventArgs(KeyEventConfiguration KeyConfig, KeyAction KeyAction);

    public sealed class KeyboardEventPoller
    {
        private readonly Dictionary<int, string> monitored = [];

        public event Action<KeyDownEventArgs>? KeyDown;

        public void StartMonitoringKey(int keyCode, string name) => monitored[keyCode] = name;

        internal void Raise(int keyCode, KeyAction action)
        {
            if (monitored.TryGetValue(keyCode, out var name)) KeyDown?.Invoke(new(new(name), action));
        }
    }
}

namespace Gondwana.WinForms.Rendering
{
    public sealed class Camera
    {
        public void FollowCentered(Sprite target) => Probe.Calls.Add($"follow {target.Nickname}");
    }

    public sealed record View(Camera Camera);

    public sealed record ViewManager(IReadOnlyList<View> Views);

    public sealed class RenderSurfaceHost
    {
        public ViewManager ViewManager { get; } = new([new(new())]);

        public void Bind(Scene newScene, bool limitCameraToWorldBoundPx = true) => Probe.Calls.Add($"show {newScene.ID}");
    }

    public sealed class WinFormBitmapRenderSurfaceControl
    {
        public RenderSurfaceHost Host { get; } = new();
    }
}

namespace Gondwana.WinForms.Hosting
{
    public abstract class WinFormsGameHost(WinFormBitmapRenderSurfaceControl renderSurface) : IDisposable
    {
        public Engine Engine => Engine.Instance;
        public Scene? Scene { get; protected set; }
        public WinFormBitmapRenderSurfaceControl RenderSurface { get; } = renderSurface;

        /// <summary>The hooks, in the engine's order.</summary>
        public void Initialize()
        {
            OnKeyboardAdapterInitialized();
            LoadAssets();
            Scene = CreateInitialScene();
            RenderSurface.Host.Bind(Scene, false);
            OnSceneBound();
        }

        public void Dispose() => OnDisposing();

        protected virtual void OnKeyboardAdapterInitialized() { }
        protected virtual void LoadAssets() { }
        protected abstract Scene CreateInitialScene();
        protected virtual void OnSceneBound() { }
        protected virtual void OnDisposing() { }
    }
}
