import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { SelectedFrames } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import type { Property } from '#renderer/ui/properties/properties';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import type { FieldValues } from '#shared/entities/fields';
import type { FieldHolder } from '#shared/entities/types';
import type { StudioDocument } from '#shared/studio/documents/document';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import {
  valuesOfCells,
  valuesOfFrames,
  valuesOfLayer,
  valuesOfScene,
  type HolderValues,
} from '#shared/studio/sprites/entities/holderValues';
import { editHolderFields } from '#shared/studio/sprites/entities/projectTypes';
import { fieldRows } from './fieldRows';
import { useTypes } from './hooks';

const TITLES: Readonly<Record<FieldHolder, string>> = {
  scene: 'Scene fields',
  layer: 'Layer fields',
  cell: 'Cell fields',
  frame: 'Frame fields',
};

function HolderFields({ document, values }: { document: StudioDocument; values: HolderValues | undefined }): ReactNode {
  const types = useTypes(document);
  if (!values) return null;
  const { holder, items } = values;
  const context = { document, enums: types.enums, canPick: holder !== 'frame' };
  const rows = fieldRows<FieldValues>(context, types.fields[holder], items, {
    get: (item) => item,
    update: (item, change) => change(item),
  });
  const edit = (): void => document.studio.tasks.run(() => editHolderFields(document, holder));
  const render = (): ReactNode => (
    <Button
      variant="ghost"
      icon={rows.length > 0 ? Pencil : Plus}
      aria-label={`Edit ${TITLES[holder].toLowerCase()}`}
      onClick={edit}
    >
      {rows.length > 0 ? 'Edit Fields…' : 'Add Fields…'}
    </Button>
  );
  const fields: Property<FieldValues>[] = [...rows, { kind: 'custom', label: '', wide: true, render }];
  return (
    <PropertyGrid
      items={items}
      sections={[{ title: TITLES[holder], fields }]}
      onChange={(label, update) => values.change(label, update)}
    />
  );
}

export function LayerAndSceneFields({ editor }: { editor: SceneEditor }): ReactNode {
  const { document } = editor;
  useStore(document.store);
  return (
    <>
      <HolderFields document={document} values={valuesOfLayer(editor)} />
      <HolderFields document={document} values={valuesOfScene(editor)} />
    </>
  );
}

export function SelectedCellFields({ editor }: { editor: SceneEditor }): ReactNode {
  useStore(editor.document.store);
  return <HolderFields document={editor.document} values={valuesOfCells(editor)} />;
}

export function SelectedFrameFields({ document, regionName, blocks }: SelectedFrames): ReactNode {
  useStore(document.store, ({ value }) => value.sidecar);
  return <HolderFields document={document} values={valuesOfFrames(document, regionName, blocks)} />;
}
