// What an editor supplies. The frame, the dock, saving, undo and the menus are written once, around this.

import type { Failure } from '#shared/core/diagnostics';
import type { Command } from '../commands/command';
import type { ReadonlyStore } from '../state/stores';
import type { Studio } from '../studio';
import type { IconName } from '../view/icons';
import type { PaneLayout } from '../view/paneLayout';
import type { Viewport } from '../view/viewport';
import type { DocumentKind, StudioDocument } from './document';

/** Somewhere inside a document: a diagnostic, or a use of something. */
export type Place = Pick<Failure, 'member' | 'path' | 'cell'>;

/** The view state of one open document: tools, camera and the like. It lives outside React. */
export interface Editor {
  readonly studio: Studio;
  readonly document: StudioDocument;
  /** Of the main preview: the zoom commands act on it, and its camera comes back after a restart. */
  readonly viewport?: Viewport;
  /** The status bar's text, such as what is under the pointer. */
  readonly status?: ReadonlyStore<string>;
  /** Selects and shows a place. Its member is active already. */
  reveal?(place: Place): void;
  dispose?(): void;
}

export interface EditorDescriptor<E extends Editor = Editor> {
  readonly kind: DocumentKind;
  readonly icon: IconName;
  /** Their titles, by id. */
  readonly panes: Readonly<Record<string, string>>;
  readonly layout: PaneLayout;
  /** Available while one of its documents is the active one. */
  readonly commands: readonly Command<E>[];

  createEditor(document: StudioDocument): E;
  /** File > New. It may ask questions first, and ends with `showDocument`. `folder` is where saving should start. */
  createNew?(studio: Studio, folder: string | undefined): unknown;
}

/** Forgets the editor's type, so that all descriptors fit one list. Each only ever gets editors of its own making. */
export function defineEditor<E extends Editor>(descriptor: EditorDescriptor<E>): EditorDescriptor {
  return descriptor as unknown as EditorDescriptor;
}

export function descriptorOf({ studio, kind }: StudioDocument): EditorDescriptor {
  const descriptor = studio.editors.find((each) => each.kind.id === kind.id);
  if (!descriptor) throw new Error(`No editor is installed for .${kind.id} files.`);
  return descriptor;
}

/** Those that File > New offers, and whose files are known by their extension. */
export function creatableEditors({ editors }: Studio): EditorDescriptor[] {
  return editors.filter((descriptor) => descriptor.createNew !== undefined);
}
