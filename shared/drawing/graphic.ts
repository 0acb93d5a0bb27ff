import type { Point, Rect } from '../core/geometry';
import { visualBounds } from '../runtime/placement';
import type { Raster } from './raster';
import type { Texture } from './texture';

/** What one cell or sprite adds to one plane. Its rectangle holds all that it draws, measured from the anchor. */
export abstract class Graphic implements Rect {
  readonly x: number = 0;
  readonly y: number = 0;
  readonly width: number = 0;
  readonly height: number = 0;

  /**
   * @param key Equal for two graphics of one layer that draw the same pixels in the same order.
   * @param depth Added to the anchor's y for the draw order.
   */
  constructor(
    readonly key: string,
    bounds: Rect,
    readonly depth: number,
  ) {
    // They are whole already. Saying so keeps them from being passed about as boxed doubles.
    this.x = bounds.x | 0;
    this.y = bounds.y | 0;
    this.width = bounds.width | 0;
    this.height = bounds.height | 0;
  }

  abstract draw(raster: Raster, anchorX: number, anchorY: number): void;

  /** The colour, if at this scale it fills its rectangle with just one; otherwise 0. */
  plainColour(_scale: number): number {
    return 0;
  }
}

export function rectKey({ x, y, width, height }: Rect): string {
  return `${x},${y},${width},${height}`;
}

/** A texture, made only if it comes into view. */
export interface TextureSource {
  readonly key: string;
  readonly make: () => Texture;
}

/** When to draw from averaged pixels, because a few samples of a whole tile would be noise. */
export interface Reduction {
  readonly belowScale: number;
  /** The area of the cell box over that of its polygon: averaged diamonds would otherwise be half clear. */
  readonly density: number;
}

export class TextureGraphic extends Graphic {
  private texture: Texture | undefined;
  private textureScale = 0;
  /** Of a texture that is one texel, the commonest kind when a million cells are in view; otherwise 0. */
  private colour = 0;

  constructor(
    private readonly source: TextureSource,
    rect: Rect,
    depth: number,
    private readonly reduction: Reduction,
  ) {
    super(`${source.key} ${rectKey(rect)} ${depth}`, rect, depth);
  }

  draw(raster: Raster, anchorX: number, anchorY: number): void {
    const colour = this.plainColour(raster.scale);
    if (colour !== 0) raster.fill(colour, anchorX + this.x, anchorY + this.y, this.width, this.height);
    else if (this.texture) raster.stretch(this.texture, anchorX + this.x, anchorY + this.y, this.width, this.height);
  }

  override plainColour(scale: number): number {
    if (this.textureScale !== scale) this.chooseTexture(scale);
    return this.colour;
  }

  private chooseTexture(scale: number): void {
    const whole = this.source.make();
    const texelsPerPixel = Math.max(whole.width / this.width, whole.height / this.height) / scale;
    const { belowScale, density } = this.reduction;
    // A shaped cell is halved once more, which leaves no texel that lies mostly outside its polygon.
    const level = density > 1 ? Math.ceil(Math.log2(texelsPerPixel)) + 1 : Math.round(Math.log2(texelsPerPixel));
    this.texture = scale < belowScale ? whole.reduced(Math.min(level, 14), density) : whole;
    this.textureScale = scale;
    const [first = 0] = this.texture.words;
    this.colour = this.texture.words.length === 1 && first >>> 24 > 0 ? first : 0;
  }
}

export class RotatedGraphic extends Graphic {
  constructor(
    private readonly source: TextureSource,
    private readonly rect: Rect,
    private readonly degrees: number,
    depth: number,
  ) {
    super(`${source.key} ${rectKey(rect)} ${depth} ${degrees}`, visualBounds(rect, degrees), depth);
  }

  draw(raster: Raster, anchorX: number, anchorY: number): void {
    const moved = ({ x, y, width, height }: Rect): Rect => ({ x: x + anchorX, y: y + anchorY, width, height });
    raster.stretchRotated(this.source.make(), moved(this.rect), this.degrees, moved(this));
  }
}

export class OutlineGraphic extends Graphic {
  constructor(
    private readonly outline: readonly Point[],
    private readonly colour: number,
    variant = '',
  ) {
    const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    super(
      `${colour} ${xs.join()} ${ys.join()}${variant}`,
      { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y },
      0,
    );
  }

  draw(raster: Raster, anchorX: number, anchorY: number): void {
    let from = this.outline.at(-1);
    for (const to of this.outline) {
      if (from) raster.line(this.colour, anchorX + from.x, anchorY + from.y, anchorX + to.x, anchorY + to.y);
      from = to;
    }
  }
}

export interface AreaStyle {
  readonly line: number;
  readonly fill: number;
  /** In place of lines and fill, where cells are tiny. */
  readonly speck: number;
  readonly hasDiagonal: boolean;
}

/** A filled and outlined rectangle. */
export class AreaGraphic extends OutlineGraphic {
  constructor(
    corners: readonly Point[],
    private readonly style: AreaStyle,
    private readonly speckScale: number,
  ) {
    super(corners, style.line, style.hasDiagonal ? '/' : '');
  }

  override plainColour(scale: number): number {
    return scale < this.speckScale ? this.style.speck : 0;
  }

  override draw(raster: Raster, anchorX: number, anchorY: number): void {
    const { style, width, height } = this;
    const [x, y] = [anchorX + this.x, anchorY + this.y];
    const speck = this.plainColour(raster.scale);
    raster.fill(speck || style.fill, x, y, width, height);
    if (speck) return;
    super.draw(raster, anchorX, anchorY);
    if (style.hasDiagonal) raster.line(style.line, x, y + height, x + width, y);
  }
}
