import { useEffect, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { List } from '#renderer/ui/lists/List';
import type { Picture } from '#shared/drawing/art';
import { sameValue } from '#shared/core/sameValue';
import { findRegion, hasFrame } from '#shared/formats/gts/slicing';
import { ownFrameKey, type OwnFrame } from '#shared/formats/references/visitor';
import { describeFrameUses } from '#shared/remap/frameUses';
import { remappedSheet } from '#shared/remap/planRemap';
import { describeMoved, describeOwnFrame, placeOfFrame, withChosenPlace } from '#shared/remap/rearrangement';
import { shortPlace } from '#shared/studio/project/places';
import { warningsOf } from '#shared/studio/project/reviewing';
import type { REMAP_FORM, RemapRequest } from '#shared/studio/remap/form';
import { affectedScenes, doubtsOf, NOT_FOUND, type Doubt } from '#shared/studio/remap/preview';
import { ARROW_STEPS } from '#shared/studio/view/pointer';
import { SceneViews } from './SceneViews';
import { SheetViews } from './SheetViews';
import './remap.css';

const ROW_HEIGHT = 40;

function usePicture({ sheet, picture: location }: RemapRequest): Picture | undefined {
  const studio = useStudio();
  const [picture, setPicture] = useState<Picture>();
  useEffect(
    () =>
      studio.tasks.run(async () =>
        setPicture(await studio.host.loadPicture(studio.host.reader, location, sheet.member.mask)),
      ),
    [studio, sheet, location],
  );
  return picture;
}

function TwoLines({ title, detail }: { title: ReactNode; detail: string }): ReactNode {
  return (
    <span className="remap-row" title={detail}>
      <span className="truncate">{title}</span>
      <span className="muted truncate">{detail}</span>
    </span>
  );
}

export function RemapDialog({ close, ...given }: FormProps<typeof REMAP_FORM>): ReactNode {
  const studio = useStudio();
  const [request] = useState<RemapRequest>(given);
  const { sheet, plan } = request;
  const [rearrangement, setRearrangement] = useState(request.rearrangement);
  const [marked, setMarked] = useState<OwnFrame>();
  const [step, setStep] = useState<string[]>([]);
  const picture = usePicture(request);
  const remap = useMemo(() => ({ sheet, rearrangement }), [sheet, rearrangement]);
  const doubts = useMemo(() => doubtsOf(request), [request]);
  const scenes = useMemo(() => affectedScenes(request), [request]);
  const warnings = warningsOf(studio, plan).filter(({ code }) => code !== 'frame-lost');
  const lost = useMemo(() => new Set(rearrangement.lost.map(ownFrameKey)), [rearrangement]);

  function place(to: OwnFrame): void {
    const region = findRegion(remappedSheet(remap), to.regionName);
    if (marked && region && hasFrame(region, to.xTile, to.yTile))
      setRearrangement(withChosenPlace(rearrangement, marked, to));
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = event.altKey ? ARROW_STEPS[event.key] : undefined;
    if (!arrow || !marked) return;
    event.preventDefault();
    event.stopPropagation();
    const { regionName, xTile, yTile } = placeOfFrame(marked, rearrangement);
    place({ regionName, xTile: xTile + arrow.x, yTile: yTile + arrow.y });
  }

  function renderDoubt({ frame, uses, verdict }: Doubt): ReactNode {
    const isLost = lost.has(ownFrameKey(frame));
    const to = placeOfFrame(frame, rearrangement);
    const isChosen = !isLost && (verdict === NOT_FOUND || !sameValue(to, placeOfFrame(frame, request.rearrangement)));
    const title = `${describeOwnFrame(frame)}${isLost || to === frame ? '' : ` → ${to.xTile}, ${to.yTile}`} · ${isChosen ? 'Placed by you' : verdict}`;
    return (
      <>
        {isLost && <SeverityIcon severity="warning" />}
        <TwoLines title={title} detail={describeFrameUses(uses)} />
      </>
    );
  }

  const actions = (
    <>
      <Button className="remap-keep" variant="ghost" onClick={() => close('keep')}>
        Scenes Are Right Already
      </Button>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" autoFocus>
        Follow
      </Button>
    </>
  );
  return (
    <Dialog
      title={`The picture of "${sheet.member.name}" has been rearranged`}
      width={1040}
      onSubmit={() => close(rearrangement)}
      actions={actions}
    >
      <div className="remap" onKeyDownCapture={nudge}>
        <div className="remap-views">
          {picture && <SheetViews remap={remap} picture={picture} marked={marked} onMark={setMarked} onPlace={place} />}
          {picture && scenes.length > 0 && <SceneViews remap={remap} scenes={scenes} />}
        </div>
        <div className="remap-side">
          <p>
            {`Found ${describeMoved(rearrangement)} in new places.`}{' '}
            {doubts.length === 0 && 'Every frame in use was found exactly.'}
          </p>
          {doubts.length > 0 && (
            <div className="remap-list">
              <List
                label="Frames to check"
                items={doubts}
                rowHeight={ROW_HEIGHT}
                getKey={({ frame }) => ownFrameKey(frame)}
                getText={({ frame }) => describeOwnFrame(frame)}
                renderItem={renderDoubt}
                selected={marked ? [ownFrameKey(marked)] : []}
                onSelect={([key]) => setMarked(doubts.find(({ frame }) => ownFrameKey(frame) === key)?.frame)}
              />
            </div>
          )}
          <p className="muted">To correct a frame, select it and click its new place, or press Alt and the arrows.</p>
          <div className="remap-list">
            <List
              label="Changes"
              items={plan.steps}
              rowHeight={ROW_HEIGHT}
              getKey={(_, index) => String(index)}
              getText={({ description }) => description}
              renderItem={({ location, description }) => (
                <TwoLines title={shortPlace(studio, location)} detail={description} />
              )}
              selected={step}
              onSelect={setStep}
            />
          </div>
          {warnings.length > 0 && (
            <ul className="remap-warnings" aria-label="Warnings">
              {warnings.map(({ severity, location, message }, index) => (
                <li key={index}>
                  <SeverityIcon severity={severity} />
                  <span>
                    {location && <strong>{shortPlace(studio, location)}: </strong>}
                    {message}
                  </span>
                </li>
              ))}
            </ul>
          )}
        </div>
      </div>
    </Dialog>
  );
}
