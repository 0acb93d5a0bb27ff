import { ContentError, type JsonPath } from '../../core/diagnostics';
import { listOf, propertyOf, type JsonNode } from '../../core/json/tree';
import { baseFolderOf, type Location } from '../../core/location';
import { resolvePath } from '../../core/paths';
import { isBlank } from '../../core/text';
import { FORMATS, FORMAT_IDS, type FormatId } from '../../formats/document';
import { STATE_PARTS } from './stateParts';

export interface StateEntry {
  readonly format: FormatId;
  readonly path: JsonPath;
  /** Its key, in a map. */
  readonly key?: string;
  readonly node: JsonNode;
}

export type EntryContent = { readonly inline: JsonNode } | { readonly file: Location; readonly identity?: string };

export interface StateArchive {
  readonly path: string;
  readonly password?: string;
}

/** A state writes null for what it lacks. */
export function valueOf(node: JsonNode | undefined, name: string): JsonNode | undefined {
  const value = propertyOf(node, name);
  return value?.kind === 'null' ? undefined : value;
}

function textOf(node: JsonNode, name: string): string | undefined {
  const value = valueOf(node, name);
  return value?.kind === 'string' ? value.value : undefined;
}

function oldSnapshot(path: JsonPath, location: Location): ContentError {
  return new ContentError({
    code: 'old-snapshot',
    message: 'This is an old object-graph snapshot: it holds live objects, not definitions.',
    remedy: 'Load it in a current engine and save the state again.',
    path,
    location,
  });
}

function badState(path: JsonPath, message: string, location: Location): ContentError {
  return new ContentError({ code: 'bad-state', message, remedy: 'Mend it, or save the state again.', path, location });
}

/** In the order of `FORMAT_IDS`. Throws where the state as a whole cannot be used. */
export function stateEntries(root: JsonNode, location: Location): StateEntry[] {
  const names = [...Object.values(STATE_PARTS).flatMap(({ name, groups }) => [name, groups ?? name]), 'AssetsFiles'];
  if (!names.some((name) => propertyOf(root, name))) throw badState([], 'This is not an EngineState file.', location);

  function listed(format: FormatId, name: string, node: JsonNode): StateEntry[] {
    const items = listOf(node)?.items;
    if (!items) throw badState([name], `${name} is not a list.`, location);
    return items.map((item, index) => ({ format, path: [name, index], node: item }));
  }

  return FORMAT_IDS.flatMap((format): StateEntry[] => {
    const { name, shape, groups, pathName } = STATE_PARTS[format];
    const part = valueOf(root, name);
    const group = groups === undefined ? undefined : valueOf(root, groups);
    if (group && part) throw badState([name], `A state cannot have both ${name} and ${groups}.`, location);
    if (group && groups) return listed(format, groups, group);
    if (!part) return [];
    if (format === 'gspr' && part.kind === 'array') throw oldSnapshot([name], location);
    if (shape === 'list') {
      const entries = listed(format, name, part);
      const isEntry = (node: JsonNode): boolean =>
        [pathName, 'Definition', 'AssetsFilePath', 'AssetEntryName'].some((one) => propertyOf(node, one));
      const old = entries.find(({ node }) => node.kind === 'object' && !isEntry(node));
      if (old) throw oldSnapshot(old.path, location);
      return entries;
    }
    if (part.kind !== 'object') throw badState([name], `${name} is not an object.`, location);
    if (shape === 'one') return [{ format, path: [name], node: part }];
    return Array.from(part.properties, ([key, node]) => ({ format, path: [name, key], key, node }));
  });
}

/** Throws for an entry that is not exactly one of loose, inline and packed. */
export function entryContent({ format, path, node }: StateEntry, location: Location): EntryContent {
  const { pathName } = STATE_PARTS[format];
  const [loose, archive, name] = [pathName, 'AssetsFilePath', 'AssetEntryName'].map((one) => textOf(node, one));
  const inline = valueOf(node, 'Definition');
  const identity = textOf(node, 'DefinitionIdentity');
  const folder = baseFolderOf(location);
  if ([loose, inline, archive ?? name].filter((form) => form !== undefined).length === 1) {
    if (inline) return { inline };
    if (!isBlank(loose)) return { file: { path: resolvePath(folder, loose) }, identity };
    if (!isBlank(archive) && !isBlank(name)) {
      return {
        file: { path: resolvePath(folder, archive), entry: { type: FORMATS[format].assetType, name } },
        identity,
      };
    }
  }
  throw badState(
    path,
    `An entry needs exactly one of ${pathName}, Definition, or AssetsFilePath with AssetEntryName.`,
    location,
  );
}

export function stateArchives(root: JsonNode, location: Location): StateArchive[] {
  return (listOf(valueOf(root, 'AssetsFiles'))?.items ?? []).flatMap((node) => {
    const path = textOf(node, 'FilePath');
    return isBlank(path)
      ? []
      : [{ path: resolvePath(baseFolderOf(location), path), password: textOf(node, 'Password') || undefined }];
  });
}
