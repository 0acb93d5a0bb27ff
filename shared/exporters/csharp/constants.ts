// The names that a game passes to the engine, and the tables of where each definition lies.
import { memo } from '../../core/memo';
import { isBlank } from '../../core/text';
import { BUILT_IN_GROUPS, BUILT_IN_PROFILES } from '../../formats/gscn/collision';
import type { Catalogue } from './catalogue';
import type { GameContent } from './model';
import { identifiersOf } from './identifiers';
import { block, listLiteral, paragraphs, stringLiteral, summary, wrappedList } from './syntax';

function constants(name: string, texts: Iterable<string>): string[] {
  const usable = new Set([...texts].filter((text) => !isBlank(text)));
  const named = identifiersOf(usable, { text: (text) => text, reserved: [name] });
  const lines = Array.from(
    named,
    ([text, identifier]) => `public const string ${identifier} = ${stringLiteral(text)};`,
  );
  return block(`public static class ${name}`, lines);
}

function regionConstants({ tilesheets }: GameContent): string[] {
  const regions = new Map<string, string[]>();
  for (const { member } of tilesheets) {
    const names = memo(regions, member.name, () => []);
    for (const { name } of member.regions) names.push(name);
  }
  const sheets = identifiersOf(regions.keys(), { text: (name) => name, reserved: ['Regions', 'Tilesheets'] });
  const classes = Array.from(sheets, ([sheet, identifier]) => constants(identifier, regions.get(sheet) ?? []));
  return block('public static class Regions', paragraphs(classes));
}

export function nameConstants(content: GameContent): string[] {
  const { scenes, tilesheets, animations, soundSets } = content;
  const sounds = soundSets.flatMap(({ member }) => member.resources.map(({ key }) => key));
  const profiles = [...BUILT_IN_PROFILES.map(({ name }) => name), ...scenes.flatMap((scene) => scene.profiles)];
  return paragraphs([
    [
      summary('Keys for <see cref="Play"/>.'),
      ...constants(
        'Animations',
        animations.map(({ member }) => member.key),
      ),
    ],
    [
      summary('Names for <see cref="LoadTilesheet"/>.'),
      ...constants(
        'Tilesheets',
        tilesheets.map(({ member }) => member.name),
      ),
    ],
    [summary('The names of the regions of each tilesheet.'), ...regionConstants(content)],
    [summary('The names of collision profiles.'), ...constants('Profiles', profiles)],
    [
      summary('The names of collision groups.'),
      ...constants('Groups', [...BUILT_IN_GROUPS, ...scenes.flatMap(({ groups }) => groups)]),
    ],
    [summary('Keys of the sounds that <see cref="LoadSounds"/> loads.'), ...constants('Sounds', sounds)],
  ]);
}

function fileTable(type: string, entries: readonly (readonly [identifier: string, values: string[]])[]): string[] {
  const fields = entries.map(
    ([name, values]) => `internal static readonly ${type} ${name} = new(${values.join(', ')});`,
  );
  const all = wrappedList(
    `internal static readonly ${type}[] All =`,
    entries.map(([name]) => name),
    ';',
  );
  return block(`private static class ${type}s`, paragraphs([fields, all]));
}

export function fileTables(catalogue: Catalogue): string[] {
  const { tilesheets, animations, content } = catalogue;
  const soundFiles = new Set(content.soundSets.map(({ location }) => catalogue.place(location)));
  return paragraphs([
    fileTable(
      'SheetFile',
      Array.from(tilesheets, ([{ member, location }, name]) => [
        name,
        [stringLiteral(member.name), catalogue.place(location)],
      ]),
    ),
    fileTable(
      'AnimationFile',
      Array.from(animations, ([{ member, location, tilesheets: sheets, next }, name]) => [
        name,
        [
          stringLiteral(member.key),
          catalogue.place(location),
          listLiteral(catalogue.sheetFiles(sheets)),
          ...(next ? [`() => ${animations.get(next)}`] : []),
        ],
      ]),
    ),
    wrappedList('private static readonly Place[] SoundFiles =', [...soundFiles], ';'),
  ]);
}
