import { expect, it } from 'vitest';
import { layerOf, pictureOf, stampOf } from '#test/shared/editing/scene/support';

import { sameValue } from '#shared/core/sameValue';
import { cellNoise } from '#shared/editing/scene/inks';

import { COORDINATE_SYSTEMS, EMPTY_LAYER, EMPTY_SCENE, type Layer } from '#shared/formats/gscn/model';
import { validateMember } from '#shared/formats/validate';
import { projectionOf } from '#shared/grid/projections';
import { isEnabled } from '#shared/studio/commands/command';
import { createDefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { descriptorOf } from '#shared/studio/documents/editors';
import { showDocument } from '#shared/studio/documents/workspace';
import { redo, undo } from '#shared/studio/history/undo';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { cameraFrame } from '#shared/studio/scene/settings';
import { testStudio } from '#test/support/studio';
import { inputOf, pointerAt } from '#test/support/studio/pointer';

async function open(layer: Layer) {
  const user = await testStudio({ answerer: ({ kind }) => kind === 'project.uses' || undefined });
  const document = createDefinitionDocument(user.studio, 'gscn', [{ ...EMPTY_SCENE, id: 's', layers: [layer] }]);
  await user.act(() => showDocument(document));
  return { user, document, editor: user.editor, input: inputOf(user.editor) };
}

const at = (x: number, y: number) => pointerAt({ x, y });

it('paints where a layer is seen in the game view: with its parallax, on a wrapped copy and across the seam', async () => {
  const { editor, input } = await open({ ...layerOf('......'), parallax: 0.5, wrapHorizontally: true });
  editor.viewport.setSize(editor.studio.settings.get(cameraFrame), 1);
  editor.viewport.setCamera({ x: 1000, y: 0, zoom: 1 });
  editor.set({ isGameView: true });
  editor.chooseBrush({ stamp: stampOf('a') });
  // The layer lags 500 px behind the camera, so these are in its columns 16 and 19.
  input.onPointerDown(at(500 + 16 * 32 + 1, 5));
  input.onPointerUp(at(500 + 19 * 32 + 31, 5));
  expect(pictureOf(editor.layer!)).toBe('aa..aa');
});

it('drops a stroke that an undo overtakes', async () => {
  const { document, editor, input } = await open(layerOf('....'));
  editor.chooseBrush({ stamp: stampOf('a') });
  input.onPointerDown(at(5, 5));
  input.onPointerUp(at(5, 5));
  input.onPointerDown(at(70, 5));
  undo(editor);
  input.onPointerUp(at(100, 5));
  expect([pictureOf(editor.layer!), document.state.history.future.length]).toEqual(['....', 1]);
});

/** These ask questions, or make their step in the project file. */
const ASKING = /resize|viewScene|recall|rule|prefab\.(make|choose)|layer\.(lock|show)/;

it.each(['Orthogonal', 'IsometricAxial', 'HexAxialFlatTop'] as const)(
  'undoes and redoes hundreds of mixed edits on %s, one action a step',
  async (system) => {
    const layer = { ...EMPTY_LAYER, id: 'ground', columns: 40, rows: 12, coordinateSystemType: system };
    const { user, document, editor, input } = await open(layer);
    const commands = descriptorOf(document).commands.filter(({ id }) => !ASKING.test(id));

    let draws = 0;
    const below = (count: number) => Math.floor(cellNoise(draws++, 0, COORDINATE_SYSTEMS.indexOf(system)) * count);
    const oneOf = <T>(items: readonly T[]) => items[below(items.length)]!;
    function drag() {
      const keys = {
        button: below(12) ? 'left' : 'right',
        shift: !below(6),
        ctrl: !below(8),
        alt: !below(12),
      } as const;
      const pointer = () => {
        const { x, y } = projectionOf(layer).box(below(44) - 2, below(16) - 2);
        const world = { x: x + 16, y: y + 16 };
        return { ...keys, world, screen: world, trail: [world] };
      };
      editor.chooseTool(oneOf(editor.parts.tools.filter(({ followsPixels }) => !followsPixels)));
      input.onPointerDown(pointer());
      input.onPointerMove(pointer());
      input.onPointerUp(pointer());
    }
    function pick() {
      const cells = { x: below(9), y: below(9), width: 1 + below(3), height: 1 + below(2) };
      editor.chooseBrush({ block: { tilesheet: 't', regionName: 'default', cells } });
    }
    function command() {
      const chosen = oneOf(commands);
      if (!isEnabled(chosen, editor)) return undefined;
      // Looking for a layer's uses may pause, and so needs the virtual clock.
      return chosen.id === 'scene.layer.remove' ? user.run(chosen.id) : chosen.run(editor);
    }
    function reshape() {
      const resize = { width: 30 + below(12), height: 10 + below(4), anchor: { x: below(3) / 2, y: below(3) / 2 } };
      if (!editor.layer) return user.run('scene.layer.add');
      if (below(2)) return renameLayer(editor, editor.layerIndex, `layer ${draws}`);
      return user.run('scene.layer.resize', { indexes: [editor.layerIndex], resize });
    }

    const values = [document.value];
    while (values.length <= 200) {
      await oneOf([
        drag,
        drag,
        drag,
        drag,
        drag,
        drag,
        command,
        command,
        command,
        command,
        pick,
        pick,
        reshape,
        () => editor.select(undefined),
      ])();
      // A selection that went on floating would amend its step.
      if (editor.selected) editor.select(editor.selected);
      if (document.value !== values.at(-1)) values.push(document.value);
      expect([document.inGesture, document.state.history.past.length]).toEqual([false, values.length - 1]);
    }
    expect(validateMember('gscn', document.member)).toEqual([]);
    expect(new Set(document.state.history.past.map(({ label }) => label)).size).toBeGreaterThan(10);

    const copies = structuredClone(values);
    for (const copy of copies.toReversed().slice(1)) {
      undo(editor);
      expect(sameValue(document.value, copy)).toBe(true);
    }
    expect(document.member.layers).toEqual([layer]);
    values.slice(1).forEach(() => redo(editor));
    expect(document.value).toBe(values.at(-1));
  },
);
