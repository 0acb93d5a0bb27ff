import { folderFor } from '#shared/content/gather';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { blankMember } from '#shared/editing/blankMember';
import { withoutScenes } from '#shared/editing/entities/storing';
import { identityProblem, removeMember } from '#shared/editing/members';
import { FORMATS } from '#shared/formats/document';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import { importDefinition } from '../documents/importDefinition';
import { attachSpriteSets, spriteDocumentsOf } from '../documents/spriteSets';
import { duplicateDefinition } from '../project/duplicating';
import { confirmRemoval } from '../project/removing';
import { renameWithUsers } from '../project/renaming';
import type { Command } from './command';

function definitionCommand(
  command: Omit<Command, 'run' | 'enabled'>,
  run: (document: DefinitionDocument) => unknown,
  enabled: (document: DefinitionDocument) => boolean = () => true,
): Command {
  return {
    ...command,
    menu: { name: 'Edit', group: 'definition', submenu: 'Definition' },
    enabled: ({ document }) => isDefinitionDocument(document) && enabled(document),
    run: ({ document }) => isDefinitionDocument(document) && run(document),
  };
}

const add = definitionCommand({ id: 'definition.add', title: 'Add Definition', icon: 'Plus' }, (document) => {
  const { format, value } = document;
  const { noun } = FORMATS[format];
  const members = [blankMember(format, noun.replace(' ', '-'))];
  document.appendMembers(`Add ${noun}`, { definitions: { ...value.definitions, members }, sidecar: NO_SIDECAR });
});

const duplicate = definitionCommand(
  { id: 'definition.duplicate', title: 'Duplicate Definition', icon: 'Copy' },
  (document) => duplicateDefinition(document),
);

const rename = definitionCommand(
  { id: 'definition.rename', title: 'Rename Definition…', icon: 'Pencil', keys: ['F2'] },
  async (document) => {
    const { identity, memberIndex, kind } = document;
    const name = await document.studio.prompts.askText({
      title: `Rename the ${kind.noun}`,

      label: 'Name',
      initial: identity,
      confirm: 'Rename',
      validate: (text) => identityProblem(document.value.definitions, memberIndex, text),
    });
    if (name !== undefined) await renameWithUsers(document, `Rename ${identity}`, undefined, name);
  },
);

const remove = definitionCommand(
  { id: 'definition.remove', title: 'Remove Definition', icon: 'Trash2' },
  async (document) => {
    const { identity } = document;
    await attachSpriteSets(document);
    // Looking for uses takes a moment, in which another member may have been chosen.
    if (!(await confirmRemoval(document)) || document.identity !== identity) return;
    const index = document.memberIndex;
    const label = `Remove ${identity}`;
    const options = { from: document, serial: document.studio.history.nextSerial() };
    for (const sets of spriteDocumentsOf(document))
      sets.edit(label, (content) => withoutScenes(content, folderFor(sets.location) ?? '', [identity]), options);
    document.edit(label, (content) => removeMember(content, index), options);
    document.select({ member: Math.max(0, index - 1) });
  },
  (document) => document.value.definitions.members.length > 1,
);

const importFrom = definitionCommand(
  { id: 'definition.import', title: 'Import definition…', icon: 'FileInput' },
  (document) => importDefinition(document),
);

export const DEFINITION_COMMANDS = { add, duplicate, rename, remove, importFrom };
