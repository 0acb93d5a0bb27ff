import { Gzip } from 'fflate';
import type { FileChange } from '../../content/changeSet';
import type { DefinitionLoader } from '../../content/dependencies';
import { Finder } from '../../content/finder';
import { loadSidecar } from '../../content/loader';
import { refuseErrors } from '../../content/packing';
import { bytesOf } from '../../content/plans/encoding';
import { refusal, warning, type Plan } from '../../content/plans/plan';
import { findSource, NAMED_FORMATS, sourcesOf, withSource } from '../../content/sources';
import { isWithin } from '../../content/walk';
import { claimFileName } from '../../core/claimFileName';
import { isError, type Diagnostic } from '../../core/diagnostics';
import { printJson } from '../../core/json/print';
import { JSON_NULL, jsonArray, jsonObject, jsonString, type JsonNode } from '../../core/json/tree';
import { assetTypeOf, isArchivePath, type Location } from '../../core/location';
import { fileNameOf, folderOf, relativePath, resolvePath, stemOf } from '../../core/paths';
import { countOf, isBlank, uniqueName } from '../../core/text';
import { encodeDefinitions } from '../../formats/codec';
import { FORMAT_IDS, formatOf, FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import { fileReferences } from '../../formats/references';
import { validateDefinitions } from '../../formats/validate';
import { STATE_PARTS } from '../../importers/state/stateParts';
import type { CheckOptions } from '../../validation/checkRunner';
import { FileChecker } from '../../validation/fileChecker';
import { combineFindings, type Findings } from '../../validation/findings';
import type { StateMode } from './modes';
import { withDistinctNicknames } from './nicknames';
import { stateContent, type StateMember } from './stateContent';

export interface ArchiveProtection {
  readonly aes: boolean;
  /** Give it only where the user has asked for that: a state holds it in clear text. */
  readonly password?: string;
}

export interface StateExportOptions extends CheckOptions {
  /** `inline` where absent. */
  readonly modes?: Readonly<Partial<Record<FormatId, StateMode>>>;
  readonly gzip?: boolean;
  /** Asked of each archive that the state needs; undefined for one that is not encrypted. */
  readonly protection?: (archive: string) => Promise<ArchiveProtection | undefined>;
}

interface Placed extends StateMember {
  readonly mode: StateMode;
  /** The file that holds it: the state, a side file or its source. */
  readonly file: Location;
}

/** What follows the state's name without its extension. Those that end in `/` hold a file for each member. */
const SIDE_FILES: Readonly<Record<FormatId, string>> = {
  gts: '.tilesheets/',
  gani: '.animations/',
  gscn: '.scenes/',
  gspr: '.sprites.gspr',
  gsnd: '.audio/audio.gsnd',
};

/** Marks where an inline definition goes. Printed text has no other, since strings escape it. */
const INLINE_MARK = '\0';

/** Writes the definitions among `files`, and all that they need, as an EngineState. Pictures and sounds stay where they are. */
export async function planStateExport(
  loader: DefinitionLoader,
  files: readonly Location[],
  statePath: string,
  options: StateExportOptions = {},
): Promise<Plan> {
  const state = { path: statePath };
  if (assetTypeOf(state) !== 'Misc' || isArchivePath(statePath)) {
    throw refusal(
      'bad-name',
      'A state with this name would pass for another kind of file.',
      'Use a name that ends in .json.',
      state,
    );
  }
  const sideOf = (format: FormatId): string => resolvePath(folderOf(statePath), stemOf(statePath)) + SIDE_FILES[format];
  // The side files of an earlier export to the same place are not content.
  const documents = files.filter(
    (file) => formatOf(file) && !FORMAT_IDS.some((format) => isWithin(sideOf(format), file.path)),
  );
  const finder = new Finder(loader);
  const content = await stateContent(finder, documents);
  if (content.length === 0) throw refusal('empty-state', 'There are no definitions to export.', 'Choose some content.');
  refuseErrors(content.flatMap((one) => validateDefinitions(definitionsOf([one]), one.location)));

  const warnings = await problemsOf(finder, content, options);
  const placed = withDistinctNicknames(place(content, state, sideOf, options), warnings);
  const archives = await archiveNodes(placed, state, options, warnings);

  const sides = new Map<string, Placed[]>();
  for (const one of placed)
    if (one.mode === 'separate') sides.set(one.file.path, [...(sides.get(one.file.path) ?? []), one]);
  const changes: FileChange[] = Array.from(sides, ([path, members]) => ({
    kind: 'write',
    location: { path },
    bytes: bytesOf(definitionsOf(members), { path }),
  }));
  const text = (): Iterable<Uint8Array> => stateText(placed, archives, state);
  changes.push({
    kind: 'write',
    location: state,
    bytes: { [Symbol.iterator]: () => (options.gzip ? gzipped(text()) : text())[Symbol.iterator]() },
  });
  const steps = changes.map(({ location }) => ({
    location,
    description: `Write ${countOf(sides.get(location.path)?.length ?? placed.length, 'definition')}`,
  }));
  return { title: `Export ${fileNameOf(statePath)}`, steps, warnings, changes, documents: [], moves: [] };
}

/** These concern the viewer or a sidecar, and the export has its own words for nicknames. */
const NOT_OF_A_STATE = ['scene-does-not-load', 'stale-name', 'stale-part', 'shared-nickname'];

/** What validation says of the content. None of it stops the export. */
async function problemsOf(
  finder: Finder,
  content: readonly StateMember[],
  options: CheckOptions,
): Promise<Diagnostic[]> {
  const checker = new FileChecker(finder, options);
  const findings: Findings[] = [];
  for (const one of content) {
    const { sidecar } = await loadSidecar(finder.loader, one.location);
    findings.push(await checker.check({ definitions: definitionsOf([one]), sidecar }, one.location));
  }
  return combineFindings(findings)
    .filter(({ code }) => !NOT_OF_A_STATE.includes(code))
    .map((one) => (isError(one) ? { ...one, severity: 'warning' } : one));
}

function definitionsOf(members: readonly StateMember[]): Definitions {
  return { format: members[0]?.format ?? 'gts', members: members.map(({ member }) => member) };
}

function renamed<F extends FormatId>(format: F, member: Members[F], identity: string): Members[F] {
  return FORMATS[format].withIdentity(member, identity);
}

function place(
  content: readonly StateMember[],
  state: Location,
  sideOf: (format: FormatId) => string,
  { modes }: StateExportOptions,
): Placed[] {
  const fileNames = new Set<string>();
  const placed: Placed[] = [];
  for (const one of content) {
    const { format, location } = one;
    const mode = modes?.[format] ?? 'inline';
    const side = sideOf(format);
    const isShared = !side.endsWith('/');
    const wanted = isBlank(one.identity) ? stemOf(location.entry?.name ?? location.path) : one.identity;
    const rivals = isShared ? placed.filter((other) => other.format === format).map((other) => other.identity) : [];
    const identity = mode === 'source' ? one.identity : uniqueName(wanted, rivals);
    const sidePath = isShared ? side : side + claimFileName(identity, `.${format}`, fileNames);
    const file = { inline: state, separate: { path: sidePath }, source: location }[mode];
    placed.push({ ...one, identity, member: renamed(format, one.member, identity), mode, file });
  }
  // Side files refer to each other, so that they can be opened and edited together.
  const separate = placed.filter(({ mode }) => mode === 'separate');
  return placed.map((one) => {
    const sources = sourcesOf(one.member);
    let { member } = one;
    for (const { format, identity, file } of sources.length > 0 ? separate : []) {
      const kind = NAMED_FORMATS.find((named) => named === format);
      if (kind && findSource(sources, kind, identity)) member = withSource(one.format, member, kind, identity, file);
    }
    return { ...one, member };
  });
}

async function archiveNodes(
  placed: readonly Placed[],
  state: Location,
  { protection }: StateExportOptions,
  warnings: Diagnostic[],
): Promise<JsonNode[]> {
  const needed = placed.flatMap(({ format, member, file }) => {
    const assets =
      format === 'gts' || format === 'gsnd' ? fileReferences(format, member as Members['gts' | 'gsnd']) : [];
    return [file, ...assets.map(({ location }) => location)].flatMap(({ path, entry }) => (entry ? [path] : []));
  });
  const nodes: JsonNode[] = [];
  for (const path of new Set(needed)) {
    const protectedBy = await protection?.(path);
    const password = protectedBy?.password;
    if (protectedBy && password === undefined) {
      const message = 'The state needs this encrypted archive, and does not hold its password.';
      warnings.push(
        warning('password-left-out', message, { path }, 'Have the game supply it, or ask for it to be included.'),
      );
    }
    nodes.push(
      jsonObject([
        ['FilePath', jsonString(relativePath(folderOf(state.path), path))],
        ['Password', password === undefined ? JSON_NULL : jsonString(password)],
        ['UseEncryption', { kind: 'boolean', value: protectedBy?.aes ?? false }],
      ]),
    );
  }
  return nodes;
}

/** Plain objects and lists, which the engine reads as well as those with `$id`. */
function* stateText(placed: readonly Placed[], archives: readonly JsonNode[], state: Location): Generator<Uint8Array> {
  const inline = new Map<JsonNode, Placed>();
  function entryNode(one: Placed): JsonNode {
    const { format, mode, file, identity } = one;
    const path = jsonString(relativePath(folderOf(state.path), file.path));
    const definition = mode === 'inline' ? jsonObject([]) : JSON_NULL;
    if (mode === 'inline') inline.set(definition, one);
    const properties: [string, JsonNode][] = [
      [STATE_PARTS[format].pathName, mode === 'inline' || file.entry ? JSON_NULL : path],
      ['Definition', definition],
    ];
    if (mode !== 'inline' && !isBlank(identity)) properties.push(['DefinitionIdentity', jsonString(identity)]);
    if (file.entry) properties.push(['AssetsFilePath', path], ['AssetEntryName', jsonString(file.entry.name)]);
    return jsonObject(properties);
  }

  const groups: [string, JsonNode][] = [];
  const parts = FORMAT_IDS.map((format): [string, JsonNode] => {
    const { name, shape, groups: groupName = name } = STATE_PARTS[format];
    const members = placed.filter((one) => one.format === format);
    if (shape === 'map') return [name, jsonObject(members.map((one) => [one.identity, entryNode(one)]))];
    const entries = members.map(entryNode);
    if (shape === 'list') return [name, jsonArray(entries)];
    if (entries.length > 1) groups.unshift([groupName, jsonArray(entries)]);
    return [name, (entries.length === 1 && entries[0]) || JSON_NULL];
  });
  const root = jsonObject([...groups, ['AssetsFiles', jsonArray(archives)], ...parts, ['SoundResources', JSON_NULL]]);

  const inOrder: Placed[] = [];
  const text = printJson(root, '\n', (node) => {
    const one = inline.get(node);
    if (one) inOrder.push(one);
    return one && INLINE_MARK;
  });
  for (const [index, part] of text.split(INLINE_MARK).entries()) {
    yield new TextEncoder().encode(part);
    const one = inOrder[index];
    if (one) yield* withoutEnvelope(encodeDefinitions(definitionsOf([one]), state, { omitComments: true }));
  }
}

/** The text of a file's only member, without holding it all: what lies inside the outer pair of braces and brackets. */
function* withoutEnvelope(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  const [open, close] = ['{'.charCodeAt(0), '}'.charCodeAt(0)];
  let held: Uint8Array | undefined;
  for (const piece of pieces) {
    if (held) yield held;
    held = held ? piece : piece.subarray(piece.indexOf(open, 1));
  }
  if (held) yield held.subarray(0, held.lastIndexOf(close, held.lastIndexOf(close) - 1) + 1);
}

function* gzipped(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const gzip = new Gzip({ mtime: 0 }, (piece) => packed.push(piece));
  for (const piece of pieces) {
    gzip.push(piece);
    yield* packed.splice(0);
  }
  gzip.push(new Uint8Array(), true);
  yield* packed;
}
