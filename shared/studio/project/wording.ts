import type { Project } from '#shared/content/project/project';
import { holderNoun, nounOfKind, type Target, type Use } from '#shared/content/project/queries';
import { formatJsonPath } from '#shared/core/diagnostics';
import { assetTypeOf, locationKey, nameOf } from '#shared/core/location';
import { countOf } from '#shared/core/text';

const FILE_NOUNS: Readonly<Record<string, string>> = { Image: 'Picture', Audio: 'Sound' };

export function targetNoun(target: Target): string {
  if (target.kind === 'file') return FILE_NOUNS[assetTypeOf(target.location)] ?? 'File';
  return nounOfKind(target.kind).replace(/^./, (letter) => letter.toUpperCase());
}

export function targetName(target: Target): string {
  if (target.kind === 'file') return nameOf(target.location);
  if (!('part' in target)) return target.name;
  return `${target.name} › ${target.part}${target.kind === 'frame' ? ` › ${target.xTile}, ${target.yTile}` : ''}`;
}

export function targetLabel(target: Target): string {
  return `${targetNoun(target)} ${targetName(target)}`;
}

/** The uses by one member, of one kind, as one line: a scene may use a hundred frames of a tilesheet. */
export interface UseGroup {
  /** The first of them. */
  readonly use: Use;
  readonly description: string;
}

function describe(use: Use, count: number, layer: string | undefined): string {
  const { path, by, cell, item } = use;
  const [field] = path;
  if (item) return path.length > 1 ? `has it in the ${item} "${path[1]}"` : `has it in its ${item}`;
  if (field === 'NextCycleKey') return 'plays it next';
  if (isSource(use)) return 'lists it as a source';
  if (by === 'path') return field === 'Image' ? 'has it as its picture' : `names it in ${formatJsonPath(path)}`;
  const where = [
    layer !== undefined && `on layer ${layer}`,
    cell && `${count > 1 ? 'one ' : ''}at ${cell.x}, ${cell.y}`,
  ];
  return [countOf(count, holderNoun(use)), where.filter(Boolean).join(', ')].join(' ').trim();
}

const isSource = ({ path }: Use): boolean => String(path[0]).endsWith('Sources');
const userOf = ({ location, member }: Use): string => `${locationKey(location)}\0${member}`;

/** Tiles are grouped by layer. A source goes without saying where its member has real uses too. */
export function groupUses(project: Project, uses: readonly Use[]): UseGroup[] {
  const groups = new Map<string, { use: Use; count: number; layer?: string }>();
  const realUsers = new Set(uses.filter((use) => !isSource(use)).map(userOf));
  for (const use of uses.filter((one) => !isSource(one) || !realUsers.has(userOf(one)))) {
    const [field, index] = use.path;
    const member =
      field === 'Layers'
        ? project.documentAt(use.location)?.members.find(({ identity }) => identity === use.member)
        : undefined;
    const layer = member?.parts[Number(index)]?.name;
    const key = [userOf(use), field, use.by === 'path' || member || use.item ? index : '', holderNoun(use)].join('\0');
    const group = groups.get(key) ?? { use, count: 0, layer };
    groups.set(key, { ...group, count: group.count + use.count });
  }
  return Array.from(groups.values(), ({ use, count, layer }) => ({ use, description: describe(use, count, layer) }));
}
