// The merge of sidecars and of the project file, by section, item and field.
import { isRecord, type ProjectData } from '../content/projectFile';
import { entriesIn, storedForm, type SectionEntry, type SidecarSection } from '../content/sections';
import { sectionsOfMember, type Sections, type Sidecar, type SidecarFile, type StoredMember } from '../content/sidecar';
import { sameValue } from '../core/sameValue';
import { foldCase } from '../core/text';
import { listMerger, namedRules } from './lists';
import {
  eachSide,
  inside,
  mergeProperties,
  mergeValue,
  recordMerger,
  type Merger,
  type Merging,
  type Referee,
  type Sides,
  type Three,
} from './values';

type Json = Readonly<Record<string, unknown>>;

const isNamed = (value: unknown): value is Json & { name: string } => isRecord(value) && typeof value.name === 'string';
const declaredFields = listMerger<Json & { name: string }>({
  ...namedRules('field', ({ name }) => name),
  item: recordMerger(),
});

/** A type lists its fields, and all else holds their values by name. */
const mergeFields: Merger<unknown> = (sides, at) => {
  const present = sides.filter((side) => side !== undefined);
  if (present.every((side) => Array.isArray(side) && side.every(isNamed)))
    return declaredFields(sides as Sides<never>, at);
  if (!present.every(isRecord)) return mergeValue(sides, inside(at, 'fields'));
  const values = recordMerger<Json>()(
    eachSide(sides as Sides<Json>, (side) => side ?? {}),
    inside(at, 'fields'),
  );
  return values && Object.keys(values).length > 0 ? values : undefined;
};

const mergeItem: Merger<unknown> = (sides, at) =>
  sides.every((side) => side === undefined || isRecord(side))
    ? recordMerger<Json>({ fields: mergeFields })(sides as Sides<Json>, at)
    : mergeValue(sides, at);

function sectionMerger(section: SidecarSection): Merger<unknown> {
  const items = listMerger<SectionEntry>({
    label: ({ key }) => (key === '' ? section.noun : `${section.noun} "${key}"`),
    keys: [({ key }) => key],
    item(sides, at) {
      const [, own, other] = sides;
      const value = mergeItem(
        eachSide(sides, (entry) => entry?.value),
        at,
      );
      const entry = own ?? other;
      return entry && value !== undefined ? { ...entry, value } : undefined;
    },
  });
  return (sides, at) => {
    const entries = eachSide(sides, (side) => entriesIn(section, side));
    // One that is not shaped as it should be has no items, and must not be taken for empty.
    if (
      sides.some((side, index) => side !== undefined && entries[index]?.length === 0) ||
      sameValue(sides[0], sides[2])
    )
      return mergeValue(sides, inside(at, section.name));
    return storedForm(section, items(entries, at) ?? []);
  };
}

/** Of one member, or of the project file. A section that nothing describes comes from one side whole. */
export function mergeSections(known: readonly SidecarSection[], sides: Sides<Sections>, at: Merging): Sections {
  const parts = Object.fromEntries(known.map((section) => [section.name, sectionMerger(section)]));
  return mergeProperties<Sections>(
    eachSide(sides, (side) => side ?? {}),
    at,
    parts,
  );
}

export function mergeSidecars(known: readonly SidecarSection[], sides: Three<Sidecar>, referee: Referee): Sidecar {
  const own = known.filter(({ format }) => format !== 'project');
  const merged = [...new Set([...sides[1].keys(), ...sides[2].keys()])].map((identity) => {
    const at = { referee, path: [`"${identity}"`] };
    return [
      identity,
      mergeSections(
        own,
        eachSide(sides, (side) => side.get(identity)),
        at,
      ),
    ] as const;
  });
  const result = new Map(merged.filter(([, sections]) => Object.keys(sections).length > 0));
  return sameValue(result, sides[1]) ? sides[1] : result;
}

/** The whole file, which for an archive holds the data of all its entries. */
export function mergeSidecarFiles(
  known: readonly SidecarSection[],
  sides: Three<SidecarFile>,
  referee: Referee,
): SidecarFile {
  const own = known.filter(({ format }) => format !== 'project');
  const members = listMerger<StoredMember>({
    label: ({ identity }) => `"${identity}"`,
    keys: [
      ({ entry = '', identity }) => JSON.stringify([foldCase(entry), identity]),
      (member) => JSON.stringify(sectionsOfMember(member)),
    ],
    item(member, at) {
      const names = eachSide(member, (side) => {
        const { entry, identity = '' } = side ?? member[0] ?? member[1] ?? member[2] ?? {};
        return { entry, identity };
      });
      const name = mergeValue(names, inside(at, 'name'));
      const sections = mergeSections(
        own,
        eachSide(member, (side) => side && sectionsOfMember(side)),
        at,
      );
      return name && Object.keys(sections).length > 0 ? { ...name, ...sections } : undefined;
    },
  });
  return mergeProperties(sides, { referee, path: [] }, { members });
}

export function mergeProjectData(
  known: readonly SidecarSection[],
  sides: Three<ProjectData>,
  referee: Referee,
): ProjectData {
  return mergeSections(
    known.filter(({ format }) => format === 'project'),
    sides,
    { referee, path: [] },
  );
}
