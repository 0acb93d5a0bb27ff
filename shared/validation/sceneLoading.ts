// Whether a scene loads. The viewer and every kind of validation ask here, so they cannot disagree.
import type { Dependencies, Found } from '../content/dependencies';
import type { Finder } from '../content/finder';
import { resolveSceneWith, type ResolvedScene } from '../content/resolveScene';
import { ContentError, diagnosticOf, isError, type Diagnostic } from '../core/diagnostics';
import { sameLocation, type Location } from '../core/location';
import type { PlaybackMode } from '../runtime/animator';
import type { LiveScene } from '../runtime/liveScene';
import { drawingFailure } from '../runtime/loadFailures';
import { materialiseScene } from '../runtime/runtime';
import { diagnosticOfProblem } from './check';
import { insideOutBoxes } from './engine/insideOut';

/** Makes a resolved scene live, or throws the `ContentError` with which the viewer refuses it. */
export function startScene(resolved: ResolvedScene, location: Location, mode: PlaybackMode): LiveScene {
  const failure = drawingFailure(resolved.scene);
  if (failure) throw new ContentError({ ...failure, location });
  const live = materialiseScene(resolved, location, mode);
  const { scene } = resolved;
  const thrown = insideOutBoxes({ ...resolved, member: scene, location })
    .map(diagnosticOfProblem)
    .find(isError);
  if (thrown) throw new ContentError({ ...thrown, location, member: scene.id });
  return live;
}

export interface LoadingOptions {
  /** Gives a diagnostic for each picture that cannot be read. */
  pictureFaults(dependencies: Dependencies): Promise<readonly Diagnostic[]>;
  readonly unsavedSprites?: readonly Found<'gspr'>[];
}

/** The first reason for which the viewer would refuse a scene, placed where it must be mended. */
export async function loadingFailure(
  finder: Finder,
  scene: Found<'gscn'>,
  { pictureFaults, unsavedSprites }: LoadingOptions,
): Promise<Diagnostic | undefined> {
  try {
    const resolved = await resolveSceneWith(finder, scene, unsavedSprites);
    startScene(resolved, scene.location, 'specified');
    return (await pictureFaults(resolved.dependencies))[0];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const failure = diagnosticOf(error, scene.location);
    return sameLocation(failure.location, scene.location) ? { member: scene.member.id, ...failure } : failure;
  }
}
