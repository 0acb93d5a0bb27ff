import { ContentError } from '../../core/diagnostics';
import { memo } from '../../core/memo';
import { fileNameOf, folderOf, relativePath, resolvePath } from '../../core/paths';
import { foldCase } from '../../core/text';
import { orAbsent } from '../../core/orAbsent';
import { SourceFiles } from '../common/sourceFiles';
import type { SourceRecord } from '../common/sourceRecord';
import type { ImportItem, ImportSource } from '../plan';
import { parseYy, referenceIn, type ResourceReference } from './yy';

const KINDS = [
  { kind: 'sprite', folder: 'sprites', type: 'GMSprite' },
  { kind: 'tileset', folder: 'tilesets', type: 'GMTileSet' },
  { kind: 'room', folder: 'rooms', type: 'GMRoom' },
] as const;

export type ResourceKind = (typeof KINDS)[number]['kind'];

export interface Resource extends ResourceReference {
  /** Absent for what is not imported, such as scripts and sounds. */
  readonly kind?: ResourceKind;
}

/** The first folder of its path: `sprites`, `sounds`. */
export function typeFolderOf({ path }: ResourceReference): string {
  return path.split(/[/\\]/)[0]?.toLowerCase() ?? '';
}

/** A .yyp, or one .yy that is taken as a project of one resource. */
export class GameProject {
  readonly root: SourceRecord;
  readonly isWhole: boolean;
  readonly folder: string;
  /** Only what the project lists: its folders hold stale files too. */
  readonly resources: readonly Resource[];
  readonly files: SourceFiles;
  private readonly listed: ReadonlyMap<string, Resource>;
  private readonly records = new Map<string, Promise<SourceRecord>>();

  constructor(source: ImportSource) {
    this.root = parseYy(source);
    this.files = new SourceFiles(source);
    const type = this.root.text('resourceType');
    this.isWhole = type === 'GMProject';
    // A resource lies in TYPE/NAME/.
    this.folder = resolvePath(folderOf(source.path), this.isWhole ? '.' : '../..');
    const resources = this.isWhole ? this.listedResources() : [this.onlyResource(source.path, type)];
    this.listed = new Map(resources.map((resource) => [resource.name, resource]));
    this.resources = [...this.listed.values()];
  }

  /** Read once. The project's list overrules the path in a reference, which may be out of date. */
  load(reference: ResourceReference): Promise<SourceRecord> {
    return memo(this.records, reference.name, () => this.read(reference));
  }

  /** Without keeping it, for rooms, which can be large. */
  async read(reference: ResourceReference): Promise<SourceRecord> {
    const listed = this.listed.get(reference.name);
    if (listed && !this.isWhole) return this.root;
    return parseYy(await this.files.read(resolvePath(this.folder, (listed ?? reference).path)));
  }

  /** Game frames a second. */
  gameSpeed(): Promise<number | undefined> {
    return orAbsent(async () => {
      const options = await this.load({ name: 'options/main', path: 'options/main/options_main.yy' });
      return options.whole('option_game_speed', undefined, 1);
    });
  }

  /** One that cannot be read is offered all the same, so that the import says what is wrong with it. */
  async items(): Promise<ImportItem[]> {
    const items: ImportItem[] = [];
    for (const resource of this.resources) {
      const { name, kind } = resource;
      if (!kind) continue;
      const filing = await orAbsent(async () => filingOf(await this.read(resource)));
      items.push({ id: name, name, kind, ...filing });
    }
    return items;
  }

  private listedResources(): Resource[] {
    return this.root.list('resources').flatMap((entry) => {
      const reference = referenceIn(entry, 'id');
      return reference
        ? [{ ...reference, kind: KINDS.find(({ folder }) => folder === typeFolderOf(reference))?.kind }]
        : [];
    });
  }

  private onlyResource(path: string, type: string): Resource {
    const kind = KINDS.find((one) => foldCase(one.type) === foldCase(type))?.kind;
    if (kind) return { name: this.root.text('name', fileNameOf(path)), path: relativePath(this.folder, path), kind };
    throw new ContentError({
      code: 'nothing-to-import',
      message: `This GameMaker resource is a ${type}; only sprites, tilesets and rooms are imported.`,
      remedy: "Choose the project's .yyp file.",
      location: { path },
    });
  }
}

/** Where the IDE's tree shows a resource. */
function filingOf(resource: SourceRecord): Pick<ImportItem, 'folder' | 'tags'> {
  const folder = /^folders\/(.*)\.yy$/s.exec(referenceIn(resource, 'parent')?.path ?? '')?.[1];
  return { folder, tags: resource.texts('tags') };
}
