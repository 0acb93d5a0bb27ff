import { animationChain } from '#shared/content/checkReferences';
import { locatorOf, type Dependencies } from '#shared/content/dependencies';
import { userOf, type User } from '#shared/content/gather';
import type { NameUse } from '#shared/content/names';
import { hasPasswordProblem } from '#shared/content/project/summary';
import { resolveMember } from '#shared/content/resolve';
import { isError } from '#shared/core/diagnostics';
import { isArchivePath, nameOf } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { isBlank } from '#shared/core/text';
import { FORMATS } from '#shared/formats/document';
import { imageLocation } from '#shared/formats/gts/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { spriteSetsShownBy } from '../documents/spriteSets';
import { unlockArchive } from '../storage/passwords';
import type { Studio } from '../studio';
import { locateDefinition, locatePicture } from './locate';

/** Something that a document cannot find, and the way to mend that. */
export interface Lack {
  readonly text: string;
  /** The caption of its button. */
  readonly action: string;
  resolve(): Promise<unknown>;
}

async function lockedAmong(studio: Studio, paths: readonly string[]): Promise<Lack[]> {
  const lacks: Lack[] = [];
  for (const path of new Set(paths.filter(isArchivePath))) {
    if (!(await studio.host.archiveInfo(path).catch(() => undefined))?.locked) continue;
    const text = `Some content may be in ${fileNameOf(path)}, which needs its password.`;
    lacks.push({ text, action: 'Unlock…', resolve: () => unlockArchive(studio, path) });
  }
  return lacks;
}

/** The names that a member needs: its own uses, the successors of its animations, and the tilesheets of those. */
function neededNames({ format, uses }: User, dependencies: Dependencies): Pick<NameUse, 'kind' | 'name'>[] {
  return uses.flatMap(({ kind, name }): Pick<NameUse, 'kind' | 'name'>[] => {
    // An animation lists no sources for the animations that follow it.
    if (kind === format) return [];
    if (kind !== 'gani') return [{ kind, name }];
    const { chain, missing } = animationChain(dependencies, name);
    const sheets = new Set(chain.flatMap(({ frames }) => frames.map(({ tilesheet }) => tilesheet)));
    return [
      ...(missing === undefined ? [] : [{ kind, name: missing }]),
      ...Array.from(sheets, (sheet) => ({ kind: 'gts' as const, name: sheet })),
    ];
  });
}

/** What the active member and its sprites lack, in the order in which to mend it. */
export async function missingContentOf(document: DefinitionDocument): Promise<Lack[]> {
  const { studio, format, member, location } = document;
  const { diagnostics } = document.content.store.getState();
  if (!diagnostics.some((one) => isError(one) || hasPasswordProblem(one))) return [];

  const own = await resolveMember(studio.library, format, member, location, document.value.definitions.members);
  const users = [{ user: userOf(format, member, location), dependencies: own }];
  for (const { set, location: at } of spriteSetsShownBy(document)) {
    users.push({ user: userOf('gspr', set, at), dependencies: await resolveMember(studio.library, 'gspr', set, at) });
  }

  const lacks = new Map<string, Lack>();
  const add = (text: string, resolve: Lack['resolve']): void =>
    void lacks.set(text, { text, action: 'Locate…', resolve });
  const sheets = format === 'gts' ? [...own.tilesheets.values()] : [];
  for (const { user, dependencies } of users) {
    for (const { kind, name } of neededNames(user, dependencies)) {
      const sheet = kind === 'gts' && (own.tilesheets.get(name) ?? dependencies.tilesheets.get(name));
      if (sheet) sheets.push(sheet);
      if (isBlank(name) || (locatorOf(own)(kind, name) ?? locatorOf(dependencies)(kind, name))) continue;
      add(`The ${FORMATS[kind].noun} "${name}" cannot be found. What uses it is kept as it is.`, () =>
        locateDefinition(document, kind, name),
      );
    }
  }
  for (const sheet of sheets.filter(({ picture }) => !picture)) {
    const { image, name } = sheet.member;
    const wanted = imageLocation(image);
    // The tilesheet editor has its own way to ask for a first picture.
    if (!wanted && format === 'gts' && !image.assetEntryName) continue;
    const file = wanted ? nameOf(wanted) : fileNameOf(image.assetEntryName ?? '');
    add(`The picture ${file} of "${name}" cannot be found, so placeholders are shown.`, () =>
      locatePicture(document, sheet),
    );
  }
  const mayBeLocked = lacks.size > 0 || diagnostics.some(hasPasswordProblem);
  const consulted = users.flatMap(({ dependencies }) => dependencies.consulted);
  return [...(mayBeLocked ? await lockedAmong(studio, consulted) : []), ...lacks.values()];
}
