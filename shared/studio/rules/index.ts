// Kinds of ground, and the rules that draw them.
import { RULE_SETS_SECTION } from '#shared/editing/rules/model';
import { RULE_SECTIONS } from '#shared/editing/rules/setup';
import type { Extension } from '../extension';
import { RULE_COMMANDS } from './commands';
import { KIND_COMMANDS } from './kindCommands';
import { GROUND_INK, RuleBoard } from './ruleBoard';
import { watchRuleSets } from './savedScenes';

export const RULES_EXTENSION: Extension = {
  sections: [RULE_SETS_SECTION, ...RULE_SECTIONS],
  scene: {
    inks: [GROUND_INK],
    panes: { rules: { title: 'Rules', home: 'properties' } },
    commands: [...RULE_COMMANDS, ...KIND_COMMANDS],
    Attachment: RuleBoard,
  },
  start: watchRuleSets,
};
