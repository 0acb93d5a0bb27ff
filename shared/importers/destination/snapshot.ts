// Content as compact text that does not depend on where its folder lies. A scene's own file would be far larger.
import type { Content } from '../../content/sidecar';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { resolvePath } from '../../core/paths';

/** Stands for the folder at the start of a path. */
const FOLDER_MARK = '\0/';

export function snapshotText(content: Content, folder: string): string {
  const prefix = folder.replace(/\/?$/, '/');
  return JSON.stringify(content, (_, value: unknown) => {
    if (value instanceof Map) return { $map: [...value] };
    if (value instanceof Uint32Array) return { $cells: value.join() };
    return typeof value === 'string' && value.startsWith(prefix) ? FOLDER_MARK + value.slice(prefix.length) : value;
  });
}

export function packSnapshot(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text), { level: 3 }), true));
}

/** Undefined for one that is damaged. */
export function unpackSnapshot(packed: string, folder: string): Content | undefined {
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))), (_, value: unknown) => {
      if (typeof value === 'string')
        return value.startsWith(FOLDER_MARK) ? resolvePath(folder, value.slice(FOLDER_MARK.length)) : value;
      const { $map, $cells } = (value ?? {}) as { $map?: [unknown, unknown][]; $cells?: string };
      return $map ? new Map($map) : $cells ? Uint32Array.from($cells.split(','), Number) : value;
    }) as Content;
  } catch {
    return undefined;
  }
}
