import { Dot, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ORIGIN, samePoint } from '#shared/core/geometry';
import { layersAlike, lossesOfResize, type RESIZE_FORM } from '#shared/studio/scene/layerEdits';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { SizeField, parseLayerSize } from './SizeField';

const ANCHORS = [
  'Top left',
  'Top',
  'Top right',
  'Left',
  'Centre',
  'Right',
  'Bottom left',
  'Bottom',
  'Bottom right',
].map((label, index) => ({ label, at: { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 } }));

export function ResizeDialog({ editor, layer, close }: FormProps<typeof RESIZE_FORM>): ReactNode {
  const { scene, layerIndex } = editor;
  const [text, setText] = useState(`${layer.columns} × ${layer.rows}`);
  const [anchor, setAnchor] = useState(ORIGIN);
  const [takesAll, setTakesAll] = useState(true);
  const alike = layersAlike(scene, layer).filter((index) => index === layerIndex || !editor.isDerived(index));
  const indexes = takesAll ? alike : [layerIndex];
  const size = parseLayerSize(text);
  const resize = typeof size === 'string' ? undefined : { ...size, anchor };
  const { cut: cuts = [], outside = [] } = resize ? lossesOfResize(editor, { indexes, resize }) : {};
  const list = (phrases: readonly string[]): string => new Intl.ListFormat('en-GB').format(phrases);
  const submit = (): void => resize && close({ indexes, resize });
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant={cuts.length > 0 ? 'danger' : 'primary'} disabled={!resize}>
        Resize
      </Button>
    </>
  );
  return (
    <Dialog title={`Resize "${layer.id}"`} width={380} actions={actions} onSubmit={submit}>
      <SizeField text={text} onChange={setText} />
      <Labelled label="Keep in place">
        <div className="scene-anchors" role="group" aria-label="Anchor">
          {ANCHORS.map(({ label, at }) => {
            const pressed = samePoint(at, anchor);
            return (
              <IconButton
                key={label}
                icon={pressed ? Square : Dot}
                {...{ label, pressed }}
                onClick={() => setAnchor(at)}
              />
            );
          })}
        </div>
      </Labelled>
      {alike.length > 1 && (
        <Checkbox label={`Resize all ${alike.length} layers of this grid`} checked={takesAll} onChange={setTakesAll} />
      )}
      {resize && (
        <p className="scene-outcome" role="status">
          <SeverityIcon severity={cuts.length + outside.length > 0 ? 'warning' : 'success'} />
          {cuts.length > 0 ? `This cuts off ${list(cuts)}.` : 'No tile is cut off.'}
          {outside.length > 0 && ` It leaves ${list(outside)} outside the layer.`}
        </p>
      )}
    </Dialog>
  );
}
