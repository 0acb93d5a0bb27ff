// What draws an extension. The extension itself, in shared/studio, names the panes, tools and forms that these serve.
import type { ComponentType, FunctionComponent, ReactNode } from 'react';
import type { Blocks } from '#shared/editing/tilesheet/frameSelection';
import type { Scene } from '#shared/formats/gscn/model';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import type { Editor } from '#shared/studio/documents/editors';
import { PROJECT_KIND } from '#shared/studio/documents/projectDocument';
import type { ProjectEditor } from '#shared/studio/projectFile';
import type { Form } from '#shared/studio/prompts';
import type { Preview } from '#shared/studio/scene/contributions';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import type { View } from '#shared/studio/view/viewport';

export interface PaneView<E> {
  (props: { editor: E }): ReactNode;
  /** Follows the pane's title, such as a count. */
  Badge?: FunctionComponent<{ editor: E }>;
}

export interface EditorViews<E = Editor> {
  /** The id of the document kind. */
  readonly kind: string;
  /** The bar above the panes; see `DefinitionToolbar`. */
  readonly Toolbar: FunctionComponent<{ editor: E }>;
  readonly panes: Readonly<Record<string, PaneView<E>>>;
}

/** Forgets the editor's type, so that all fit one list. Each only ever gets editors of its own kind. */
export function editorViews<E extends Editor>(views: EditorViews<E>): EditorViews {
  return views as unknown as EditorViews;
}

export type ScenePaneView = PaneView<SceneEditor>;

/** An extension's part in one scene's canvas. */
export interface CanvasLayer {
  /** In world coordinates; add `editor.offsetOf(layer)` to a layer's own. `shown` has the tool's preview. */
  drawOverlay?(context: CanvasRenderingContext2D, view: View, shown: Scene, preview?: Preview): void;
  acceptsDrop?(pointer: ZoomPointer, data: DataTransfer): boolean;
  drop?(pointer: ZoomPointer, data: DataTransfer): void;
  dispose?(): void;
}

export interface SceneViews {
  readonly panes?: Readonly<Record<string, ScenePaneView>>;
  /** Parts of the options bar, by the id of a tool or of an ink. */
  readonly toolOptions?: Readonly<Record<string, ScenePaneView>>;
  readonly inkOptions?: Readonly<Record<string, ScenePaneView>>;
  /** In the toolbar under the picture palette. */
  readonly PaletteButton?: ScenePaneView;
  /** Below the properties of the active layer, and below those of the selected cells. */
  readonly LayerProperties?: ScenePaneView;
  readonly CellProperties?: ScenePaneView;
  canvasLayer?(editor: SceneEditor): CanvasLayer;
}

/** A dialog's request, and the function that answers it. */
export type FormProps<F> =
  F extends Form<infer Request, infer Answer> ? Request & { close(answer?: Answer): void } : never;

export interface FormView {
  readonly id: string;
  load(): Promise<ComponentType<object>>;
}

/** For a dialog that is loaded when first needed, to keep it out of the launch. */
export function lazyFormView<F extends Form<object, unknown>>(
  form: F,
  load: () => Promise<ComponentType<FormProps<F>>>,
): FormView {
  return { id: form.id, load: load as FormView['load'] };
}

export function formView<F extends Form<object, unknown>>(form: F, Dialog: ComponentType<FormProps<F>>): FormView {
  return lazyFormView(form, () => Promise.resolve(Dialog));
}

/** The frames that are selected in the tilesheet editor. */
export interface SelectedFrames {
  readonly document: DefinitionDocument<'gts'>;
  readonly regionName: string;
  readonly blocks: Blocks;
}

export interface ExtensionViews {
  /** Below the properties of the selected frames. */
  readonly FrameProperties?: ComponentType<SelectedFrames>;
  readonly editor?: EditorViews;
  readonly scene?: SceneViews;
  readonly projectPanes?: Readonly<Record<string, PaneView<ProjectEditor>>>;
  readonly windowPanes?: Readonly<Record<string, ComponentType>>;
  readonly forms?: readonly FormView[];
}

/** The views of all extensions together. */
export interface Views {
  /** By document kind. */
  readonly editors: ReadonlyMap<string, EditorViews>;
  readonly scene: readonly SceneViews[];
  readonly frameProperties: readonly ComponentType<SelectedFrames>[];
  readonly windowPanes: Readonly<Record<string, ComponentType>>;
  readonly forms: readonly FormView[];
}

export function combineViews(all: readonly ExtensionViews[]): Views {
  const scene = all.flatMap((views) => views.scene ?? []);
  const editors = new Map(all.flatMap(({ editor }) => (editor ? [[editor.kind, editor]] : [])));
  function addPanes(kind: string, added: readonly (object | undefined)[]): void {
    const views = editors.get(kind);
    if (views) editors.set(kind, { ...views, panes: Object.assign({}, views.panes, ...added) });
  }
  addPanes(
    'gscn',
    scene.map(({ panes }) => panes),
  );
  addPanes(
    PROJECT_KIND.id,
    all.map(({ projectPanes }) => projectPanes),
  );
  return {
    editors,
    scene,
    frameProperties: all.flatMap(({ FrameProperties }) => FrameProperties ?? []),
    windowPanes: Object.assign({}, ...all.map(({ windowPanes }) => windowPanes)),
    forms: all.flatMap(({ forms = [] }) => forms),
  };
}
