import { Box, File, FileAudio, FileType, FileVideo, Image, MousePointer2, type LucideIcon } from 'lucide-react';
import type { EditedEntry } from '#shared/content/archiveEdits';
import { entryKey } from '#shared/core/entryNames';
import type { AssetType } from '#shared/core/location';
import { compareNames } from '#shared/core/text';
import { editorFor } from '#shared/studio/documents/opening';
import type { Studio } from '#shared/studio/studio';
import { ICONS } from '#renderer/ui/theme/icons';

/** In the order of the list. */
const TYPE_TITLES: Readonly<Record<AssetType, string>> = {
  SceneDefinition: 'Scenes',
  SpriteDefinition: 'Sprite sets',
  AnimationDefinition: 'Animations',
  TilesheetDefinition: 'Tilesheets',
  AudioDefinition: 'Sound sets',
  Image: 'Pictures',
  Svg: 'Vector pictures',
  Audio: 'Sounds',
  Video: 'Videos',
  Font: 'Fonts',
  Cursor: 'Cursors',
  Misc: 'Other files',
};

const TYPE_ICONS: Readonly<Partial<Record<AssetType, LucideIcon>>> = {
  Image,
  Svg: Box,
  Audio: FileAudio,
  Video: FileVideo,
  Font: FileType,
  Cursor: MousePointer2,
};

export function iconOfType(studio: Studio, type: AssetType): LucideIcon {
  const editor = editorFor(studio, { path: '', entry: { type, name: '' } });
  return editor ? ICONS[editor.icon] : (TYPE_ICONS[type] ?? File);
}

export interface EntryRow {
  readonly key: string;
  readonly name: string;
  readonly type: AssetType;
  readonly size: number;
  /** Absent for the heading of a type. */
  readonly entry?: EditedEntry;
}

/** By type, then by name. A search keeps the entries whose names hold each of its words. */
export function rowsOf(entries: readonly EditedEntry[], search: string, collapsed: ReadonlySet<AssetType>): EntryRow[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = entries.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  return (Object.entries(TYPE_TITLES) as [AssetType, string][]).flatMap(([type, title]) => {
    const rows = matches
      .filter((entry) => entry.type === type)
      .map((entry) => ({ key: entryKey(entry), name: entry.name, type, size: entry.size, entry }))
      .sort((a, b) => compareNames(a.name, b.name));
    const heading = {
      key: type,
      name: `${title} (${rows.length})`,
      type,
      size: rows.reduce((sum, { size }) => sum + size, 0),
    };
    return rows.length === 0 ? [] : [heading, ...(collapsed.has(type) ? [] : rows)];
  });
}
