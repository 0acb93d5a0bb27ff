import type { DefinitionLoader, Found } from '../content/dependencies';
import { loaderOver, loadSidecar } from '../content/loader';
import type { Sections, Sidecar } from '../content/sidecar';
import { describeLocation, locationKey, type Location } from '../core/location';
import { memo } from '../core/memo';
import { formatOf, FORMATS, type Definitions, type FormatId, type Members } from '../formats/document';
import { changed, visitEach } from '../formats/references/visitor';
import type { MemberChange } from './check';
import type { CheckOptions } from './checkRunner';

/** What fixes make of one document. */
export class FixedDocument {
  /** Of the fixes that changed it. */
  readonly titles = new Set<string>();
  private readonly members = new Map<string, Members[FormatId]>();
  private readonly sections = new Map<string, Sections>();

  /** `version` is that of its file before it was read. */
  constructor(
    readonly location: Location,
    readonly format: FormatId,
    readonly version: string | undefined,
  ) {}

  get changesSidecar(): boolean {
    return this.sections.size > 0;
  }

  identityOf(member: Members[FormatId]): string {
    return FORMATS[this.format].identity(member as never);
  }

  take({ member, sections }: MemberChange, title: string): void {
    this.titles.add(title);
    this.members.set(this.identityOf(member), member);
    if (sections) this.sections.set(this.identityOf(member), sections);
  }

  member<M extends Members[FormatId]>(member: M): M {
    return (this.members.get(this.identityOf(member)) ?? member) as M;
  }

  definitions<F extends FormatId>(before: Definitions<F>): Definitions<F> {
    return changed(before, { members: visitEach(before.members, (member) => this.member(member)) });
  }

  readonly sidecar = (before: Sidecar): Sidecar =>
    this.changesSidecar
      ? new Map([...before, ...this.sections].filter(([, own]) => Object.keys(own).length > 0))
      : before;
}

export interface FixOptions extends CheckOptions {
  /** The sets that will lie beside a scene once it is saved. */
  readonly unsavedSprites?: (scene: Location) => readonly Found<'gspr'>[];
}

/** Content as the fixes so far have left it. Nothing is written. */
export class FixedContent {
  readonly loader: DefinitionLoader;
  readonly documents = new Map<string, FixedDocument>();
  private readonly versions = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly base: DefinitionLoader,
    private readonly options: FixOptions,
  ) {
    this.loader = loaderOver(base, {
      load: (format, location) => this.load(format, location),
      loadSidecar: async (location) => {
        const { sidecar, notices } = await loadSidecar(base, location);
        return { sidecar: this.at(location)?.sidecar(sidecar) ?? sidecar, notices };
      },
    });
  }

  private async load<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    // Taken first, so that a save in between makes the plan fail and is not overwritten.
    await this.versionOf(location);
    const definitions = await this.base.load(format, location);
    return this.at(location)?.definitions(definitions) ?? definitions;
  }

  unsavedSprites(scene: Location): Found<'gspr'>[] {
    const sets = this.options.unsavedSprites?.(scene) ?? [];
    return sets.map(({ member, location }) => ({ location, member: this.at(location)?.member(member) ?? member }));
  }

  async take(change: MemberChange, title: string): Promise<void> {
    const { location } = change;
    const format = formatOf(location);
    if (!format) throw new Error(`A fix changes ${describeLocation(location)}, which is no definition.`);
    const version = await this.versionOf(location);
    memo(this.documents, locationKey(location), () => new FixedDocument(location, format, version)).take(change, title);
  }

  private at(location: Location): FixedDocument | undefined {
    return this.documents.get(locationKey(location));
  }

  private versionOf(location: Location): Promise<string | undefined> {
    return memo(
      this.versions,
      locationKey(location),
      async () => (await this.base.reader.stat(location).catch(() => undefined))?.version,
    );
  }
}
