import type { Point, Rect, Size } from '#shared/core/geometry';
import { ENGINE_RESOLUTION } from './state';

function element<Tag extends 'div' | 'canvas'>(tag: Tag, className: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * The canvas in its window. As in the engine, it keeps its resolution and is scaled to fit, centred, so that a larger
 * window shows no more of the world. "Picture pixels" are the canvas's own.
 */
export class Display {
  readonly canvas = element('canvas', 'viewer-canvas');
  private readonly frame = element('div', 'viewer-frame');
  /** An element, so that moving it spoils nothing that the painter has drawn, and it stays out of screenshots. */
  private readonly probe = element('div', 'viewer-probe');
  private resolution: Size | undefined = ENGINE_RESOLUTION;
  private holderSize: Size = ENGINE_RESOLUTION;
  private place: Rect = { x: 0, y: 0, ...ENGINE_RESOLUTION };

  /** `onResize` is called when the canvas has taken another size, which clears it. */
  constructor(private readonly onResize: () => void) {
    Object.assign(this.canvas, { role: 'img', ariaLabel: 'Scene', ...ENGINE_RESOLUTION });
    this.probe.hidden = true;
    this.frame.append(this.canvas, this.probe);
  }

  get size(): Size {
    return { width: this.canvas.width, height: this.canvas.height };
  }

  /** `holder` fills the window. Returns the function that takes the canvas out again. */
  attach(holder: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      this.holderSize = { width: Math.max(1, holder.clientWidth), height: Math.max(1, holder.clientHeight) };
      this.layOut();
    });
    holder.append(this.frame);
    observer.observe(holder);
    return () => {
      observer.disconnect();
      this.frame.remove();
    };
  }

  /** Undefined follows the window. */
  setResolution(resolution: Size | undefined): void {
    this.resolution = resolution;
    this.layOut();
  }

  /** From window coordinates to picture pixels. */
  pointAt({ x, y }: Point): Point {
    const scale = this.place.width / this.canvas.width;
    return { x: (x - this.place.x) / scale, y: (y - this.place.y) / scale };
  }

  /** Lays an element over the picture, under the probe. */
  overlay(cover: HTMLElement): void {
    this.probe.before(cover);
  }

  /** In picture pixels. */
  showProbe(probe: (Rect & { state: 'free' | 'blocked' | 'triggered' }) | undefined): void {
    this.probe.hidden = !probe;
    if (!probe) return;
    const { width, height } = this.size;
    this.probe.dataset.state = probe.state;
    Object.assign(this.probe.style, {
      left: `${(100 * probe.x) / width}%`,
      top: `${(100 * probe.y) / height}%`,
      width: `${(100 * probe.width) / width}%`,
      height: `${(100 * probe.height) / height}%`,
    });
  }

  private layOut(): void {
    const { holderSize, canvas } = this;
    const size = this.resolution ?? holderSize;
    const scale = Math.min(holderSize.width / size.width, holderSize.height / size.height);
    const [width, height] = [size.width * scale, size.height * scale];
    const [x, y] = [Math.floor((holderSize.width - width) / 2), Math.floor((holderSize.height - height) / 2)];
    this.place = { x, y, width, height };
    Object.assign(this.frame.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    // Made smaller, nearest neighbour would drop whole rows of pixels.
    canvas.style.imageRendering = scale * devicePixelRatio < 1 ? 'auto' : 'pixelated';
    if (canvas.width === size.width && canvas.height === size.height) return;
    Object.assign(canvas, { width: size.width, height: size.height });
    this.onResize();
  }
}
