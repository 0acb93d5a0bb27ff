import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { LiveText } from '#renderer/ui/fields/LiveText';
import { boxOf } from '#shared/core/geometry';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { fitFrame } from '#shared/drawing/drawFrame';
import { describeVerdict, type AtlasPiece } from '#shared/importers/atlas/sequences';
import { stretched } from '#shared/pictures/paint';
import type { ATLAS_FORM } from '#shared/studio/atlas';
import './atlas.css';

const THUMBNAIL = 32;
const MOST_SHOWN = { frames: 8, singles: 44, sequences: 200 };

function PieceThumbnail({ piece: { pixels, name } }: { piece: AtlasPiece }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const target = fitFrame(pixels, boxOf(context.canvas));
    const { data, width, height } = stretched(pixels, target);
    context.putImageData(new ImageData(data, width, height), target.x, target.y);
  }, [pixels]);
  const side = Math.round(THUMBNAIL * devicePixelRatio);
  return (
    <canvas ref={canvas} className="frame-thumbnail checkerboard" title={name} width={side} height={side} aria-hidden />
  );
}

function Strip({ pieces, most }: { pieces: readonly AtlasPiece[]; most: number }): ReactNode {
  return (
    <div className="atlas-strip">
      {pieces.slice(0, most).map((piece) => (
        <PieceThumbnail key={piece.id} piece={piece} />
      ))}
      {pieces.length > most && <span className="muted">+{pieces.length - most}</span>}
    </div>
  );
}

export function AtlasDialog({
  content,
  initial,
  folder,
  otherwise,
  nameProblem,
  close,
}: FormProps<typeof ATLAS_FORM>): ReactNode {
  const [choices, setChoices] = useState(initial);
  const { name, decisions } = choices;
  const { pieces, sequences } = content;
  const inSequence = new Set(sequences.flatMap((sequence) => sequence.pieces));
  const singles = pieces.filter((piece) => !inSequence.has(piece));
  const problem = nameProblem(name);
  const actions = (
    <>
      {otherwise && <Button onClick={() => close('otherwise')}>{otherwise}</Button>}
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={problem !== undefined}>
        Pack
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Pack ${countOf(pieces.length, 'picture')} into one tilesheet`}
      width={640}
      actions={actions}
      onSubmit={() => !problem && close(choices)}
    >
      <LiveText label="Name" autoFocus value={name} onChange={(text) => setChoices({ ...choices, name: text })} />
      <div className="atlas-groups">
        {sequences.slice(0, MOST_SHOWN.sequences).map((sequence) => (
          <div key={sequence.id} className="atlas-sequence">
            <div>
              <Checkbox
                label={`Animate ${sequence.name}`}
                checked={decisions.get(sequence.id) ?? false}
                onChange={(isOn) => setChoices({ ...choices, decisions: new Map([...decisions, [sequence.id, isOn]]) })}
              />
              <div className="muted">{describeVerdict(sequence)}</div>
            </div>
            <Strip pieces={sequence.pieces} most={MOST_SHOWN.frames} />
          </div>
        ))}
        {singles.length > 0 && (
          <Labelled label={countOf(singles.length, 'single picture')}>
            <Strip pieces={singles} most={MOST_SHOWN.singles} />
          </Labelled>
        )}
      </div>
      <p className={problem ? 'dialog-refusal' : 'muted'} aria-live="polite">
        {problem ??
          `Each picture becomes a named region${folder === undefined ? '' : `, saved in ${fileNameOf(folder)}`}. The sheet is packed again whenever they change.`}
      </p>
    </Dialog>
  );
}
