import type { Point } from '#shared/core/geometry';
import type { Art } from '#shared/drawing/art';
import { framesOf } from '#shared/editing/frameBlock';
import type { Look, Whereabouts } from '#shared/editing/sprites/sprites';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import type { DefinitionDocument } from '#renderer/documents/definitionDocument';
import { SpriteBoard, type SetPlace, type SpriteEntry, type SpriteHost } from '../../common/sprites/spriteBoard';
import { SpriteDrops } from '../../common/sprites/spriteDrops';
import { SpritePointer } from '../../common/sprites/spritePointer';
import { isLocked } from '../layerLocks';
import type { SceneEditor } from '../sceneEditor';
import { SpriteFiles } from './spriteFiles';

const all = new WeakMap<SceneEditor, SceneSprites>();

export function spritesOf(editor: SceneEditor): SceneSprites {
  const sprites = all.get(editor) ?? new SceneSprites(editor);
  all.set(editor, sprites);
  return sprites;
}

/** The sprites of one open scene. */
class SceneSprites implements SpriteHost {
  readonly board = new SpriteBoard(this);
  readonly document: DefinitionDocument<'gscn'>;
  readonly pointer: SpritePointer;
  readonly drops: SpriteDrops;
  readonly files: SpriteFiles;

  constructor(private readonly editor: SceneEditor) {
    this.document = editor.document;
    this.pointer = new SpritePointer(this.board, editor.viewport);
    this.drops = new SpriteDrops(this.pointer);
    this.files = new SpriteFiles(editor.document, () => (this.board.sync(), editor.viewport.invalidate()));
  }

  get scene(): Scene {
    return this.editor.scene;
  }

  get layer(): Layer | undefined {
    return this.editor.obstacle ? undefined : this.editor.layer;
  }

  get art(): Art {
    return this.editor.art;
  }

  /** Of a block or a stamp, the first tile. */
  get look(): Look | undefined {
    const { animation, block, stamp } = this.editor.state.brush;
    const tile = stamp?.tiles.palette.find(({ frame }) => frame);
    const played = animation ?? (tile?.animationKey === undefined ? undefined : this.art.animation(tile.animationKey));
    if (played) return { animation: played };
    const frame = block ? framesOf({ ...block, cells: { ...block.cells, width: 1, height: 1 } })[0] : tile?.frame;
    return frame && { frame };
  }

  get whereabouts(): Whereabouts {
    const { location } = this.document;
    return { ...this.art.dependencies, scenes: new Map(location && [[this.scene.id, { location }]]) };
  }

  entries(): SpriteEntry[] {
    return this.files.entries();
  }

  home(): SetPlace {
    return this.files.home();
  }

  isInReach(layer: Layer): boolean {
    return layer.visible && !isLocked(this.document, this.scene.layers.indexOf(layer));
  }

  offsetOf(layer: Layer): Point {
    return this.editor.offsetOf(layer);
  }
}
