import { z } from 'zod';
import type { StudioDocument } from '../documents/document';
import { defineSetting } from '../state/settings';
import type { Studio } from '../studio';
import type { IconName } from '../view/icons';
import type { Viewport } from '../view/viewport';

export type MenuName = 'File' | 'Edit' | 'View' | 'Tools' | 'Help';

/** What a general command acts on: the active editor, or the studio alone while no document is open. */
export interface CommandContext {
  readonly studio: Studio;
  readonly document?: StudioDocument;
  readonly viewport?: Viewport;
}

/** One object feeds the menus, toolbars, palette and keyboard. `Context` is the editor that it acts on. */
export interface Command<Context = CommandContext> {
  /** Stable: rebound keys are stored under it. */
  readonly id: string;
  /** In Title Case, with an ellipsis if it asks for more. */
  readonly title: string;
  readonly icon?: IconName;
  /** The defaults, as keys.ts spells them; the first is shown. */
  readonly keys?: readonly string[];
  /** Whether its keys also work while a text field has the focus. */
  readonly whileTyping?: boolean;
  /** Set for one that a held key must not run again and again. */
  readonly ignoresRepeat?: boolean;
  /** Items of one group stand together, and `submenu` nests them. Without this it is in the palette only. */
  readonly menu?: { readonly name: MenuName; readonly group: string; readonly submenu?: string };
  /** Replaces `title` where it depends on the moment: "Undo Paint". */
  label?(context: Context): string;
  enabled?(context: Context): boolean;
  checked?(context: Context): boolean;
  run(context: Context): unknown;
}

/** The user's own keys, by command id. An empty list unbinds. */
export const KEY_BINDINGS = defineSetting('keys', z.record(z.string(), z.array(z.string())), {});

export function keysOf({ settings }: Studio, command: Pick<Command, 'id' | 'keys'>): readonly string[] {
  return settings.get(KEY_BINDINGS)[command.id] ?? command.keys ?? [];
}

export function isEnabled<Context>(command: Command<Context>, context: Context): boolean {
  return command.enabled?.(context) ?? true;
}

/** Does nothing if the command is disabled, and reports its failure. */
export function runCommand<Context extends Pick<CommandContext, 'studio'>>(
  command: Command<Context>,
  context: Context,
): void {
  if (isEnabled(command, context)) context.studio.tasks.run(() => command.run(context));
}

/** A command with its context filled in, so that commands of any editor can stand in one list. */
export interface BoundCommand extends Command<void> {
  label(): string;
  enabled(): boolean;
  /** As `runCommand`. */
  run(): void;
}

export function bindCommand<Context extends CommandContext>(command: Command<Context>, context: Context): BoundCommand {
  return {
    ...command,
    label: () => command.label?.(context) ?? command.title,
    enabled: () => isEnabled(command, context),
    checked: command.checked && (() => command.checked?.(context) ?? false),
    run: () => runCommand(command, context),
  };
}

/** A general command that is disabled while no document is open. */
export function needingDocument(
  command: Omit<Command, 'run' | 'enabled'>,
  run: (document: StudioDocument) => unknown,
): Command {
  return {
    ...command,
    enabled: ({ document }) => document !== undefined,
    run: ({ document }) => document && run(document),
  };
}
