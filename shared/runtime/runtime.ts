import { checkReferences } from '../content/checkReferences';
import {
  NO_DEPENDENCIES,
  findAnimation,
  type Dependencies,
  type Found,
  type FoundTilesheet,
} from '../content/dependencies';
import type { ResolvedScene } from '../content/resolveScene';
import { ContentError, type Diagnostic, type Failure } from '../core/diagnostics';
import type { Location } from '../core/location';
import { isBlank } from '../core/text';
import { FORMATS, type FormatId } from '../formats/document';
import type { Animation } from '../formats/gani/model';
import { EMPTY_SPRITE_SET, type Sprite, type SpriteSet } from '../formats/gspr/model';
import type { Tilesheet } from '../formats/gts/model';
import { validateMember } from '../formats/validate';
import type { PlaybackMode } from './animator';
import { Cycle } from './cycle';
import type { LiveEntry } from './liveEntry';
import { LiveScene, type Registries } from './liveScene';
import { groupsFailure, slicingFailure } from './loadFailures';
import { storedRotation } from './placement';

interface RegisteredCycle extends Found<'gani'> {
  readonly cycle: Cycle;
}

interface RegisteredScene extends Found<'gscn'> {
  readonly live: LiveScene;
}

/**
 * The registries of a running game. Load tilesheets, then cycles, then scenes, then sprites: a reference to something
 * that is not registered fails, and no frame is ever put in another's place. Each call loads all that it is given or,
 * throwing a `ContentError`, nothing. A name that is loaded again replaces what had it.
 */
export class Runtime implements Registries {
  private tilesheets = new Map<string, FoundTilesheet>();
  private cycles = new Map<string, RegisteredCycle>();
  private scenes = new Map<string, RegisteredScene>();

  constructor(readonly mode: PlaybackMode = 'specified') {}

  findTilesheet(name: string): Tilesheet | undefined {
    return this.tilesheets.get(name)?.member;
  }

  /** The registered object itself, which every user shares. To play it, take a `copy`. */
  findCycle(key: string): Cycle | undefined {
    return findAnimation(this.cycles, key)?.cycle;
  }

  findScene(id: string): LiveScene | undefined {
    return this.scenes.get(id)?.live;
  }

  /** As in the engine, a sheet loaded by itself need only be sliceable; it is not validated. */
  loadTilesheet(found: FoundTilesheet): void {
    const tilesheets = new Map(this.tilesheets).set(found.member.name, found);
    refuse('gts', found, slicingFailure(found.member));
    refuse('gts', found, firstError(checkReferences('gts', found.member, { ...this.registered(), tilesheets })));
    this.tilesheets = tilesheets;
  }

  loadTilesheets(all: readonly FoundTilesheet[]): void {
    const before = this.tilesheets;
    try {
      for (const found of all) {
        refuse('gts', found, firstError(validateMember('gts', found.member)));
        this.loadTilesheet(found);
      }
    } catch (error) {
      this.tilesheets = before;
      throw error;
    }
  }

  /** Successors are linked once all are made, so that they may name each other. */
  loadCycles(all: readonly Found<'gani'>[]): Cycle[] {
    for (const found of all) this.check('gani', found);
    const made = all.map((found) => ({ ...found, cycle: new Cycle(found.member) }));
    const cycles = new Map([...this.cycles, ...made.map((one) => [one.member.key, one] as const)]);
    for (const one of made) {
      const key = one.member.nextCycleKey;
      const next = isBlank(key) ? one : findAnimation(cycles, key);
      if (next && next !== one) one.cycle.successor = next.cycle;
      if (next) continue;
      refuse('gani', one, {
        code: 'missing-animation',
        message: `The next animation, "${key}", is not loaded.`,
        remedy: 'Load it first or together with this one, or clear the key.',
        path: ['NextCycleKey'],
      });
    }
    this.cycles = cycles;
    return made.map(({ cycle }) => cycle);
  }

  loadScenes(all: readonly Found<'gscn'>[]): LiveScene[] {
    for (const found of all) {
      this.check('gscn', found);
      refuse('gscn', found, groupsFailure(found.member));
    }
    const made = all.map((found) => ({ ...found, live: new LiveScene(found.member, this, this.mode) }));
    this.scenes = new Map([...this.scenes, ...made.map((one) => [one.member.id, one] as const)]);
    return made.map(({ live }) => live);
  }

  loadSprites(all: readonly Found<'gspr'>[]): LiveEntry<Sprite>[] {
    for (const found of all) this.check('gspr', found);
    const sprites = all.flatMap(({ member }) => member.sprites);
    return sprites.flatMap((sprite) => this.findScene(sprite.sceneId)?.addSprite(sprite) ?? []);
  }

  captureTilesheets(): Tilesheet[] {
    return Array.from(this.tilesheets.values(), ({ member }) => ({ ...member, generated: true }));
  }

  /** With the links as they are now: game code may have changed them. */
  captureCycles(): Animation[] {
    return Array.from(this.cycles.values(), ({ member, cycle }) => ({
      ...member,
      nextCycleKey: cycle.successor?.animation.key,
    }));
  }

  /** The sprites of every scene, as they are now. */
  captureSprites(key: string): SpriteSet {
    const sprites = [...this.scenes.values()].flatMap(({ live }) => live.sprites).map(captureSprite);
    return { ...EMPTY_SPRITE_SET, key, sprites };
  }

  private registered(): Dependencies {
    return { ...NO_DEPENDENCIES, tilesheets: this.tilesheets, animations: this.cycles, scenes: this.scenes };
  }

  private check<F extends FormatId>(format: F, found: Found<F>): void {
    refuse(format, found, firstError(validateMember(format, found.member)));
    refuse(format, found, firstError(checkReferences(format, found.member, this.registered())));
  }
}

/** Materialises a scene with its sprites, in a runtime of its own. */
export function materialiseScene(resolved: ResolvedScene, location: Location, mode: PlaybackMode): LiveScene {
  const runtime = new Runtime(mode);
  for (const found of resolved.dependencies.tilesheets.values()) runtime.loadTilesheet(found);
  runtime.loadCycles([...resolved.dependencies.animations.values()]);
  const [live] = runtime.loadScenes([{ member: resolved.scene, location }]) as [LiveScene];
  runtime.loadSprites(resolved.spriteSets);
  return live;
}

function captureSprite(sprite: LiveEntry<Sprite>): Sprite {
  const { type, adjust } = sprite.collision;
  return {
    ...sprite.capture(),
    rotation: storedRotation(sprite.entry.rotation),
    adjustCollisionArea: adjust,
    collisionType: type,
    collisionsEnabled: type !== 'None',
  };
}

function firstError(diagnostics: readonly Diagnostic[]): Failure | undefined {
  return diagnostics.find(({ severity }) => severity === 'error');
}

function refuse<F extends FormatId>(format: F, { member, location }: Found<F>, failure: Failure | undefined): void {
  if (failure) throw new ContentError({ ...failure, location, member: FORMATS[format].identity(member) });
}
