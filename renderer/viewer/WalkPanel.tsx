import { useMemo, type ReactNode } from 'react';
import { NumberField } from '#renderer/ui/fields/NumberField';
import type { MenuItem } from '#renderer/ui/menus/MenuItems';
import { allProfiles } from '#shared/formats/gscn/collision';
import type { LiveScene } from '#shared/runtime/liveScene';
import { layerName, spriteName, walkerChoice, type WalkSettings } from '#shared/runtime/walker';
import { ChoiceMenu, releaseFocus } from './BarMenu';
import { useViewer } from './state';
import { Zones } from './Zones';

const PROBE = 'A probe';
const JUMP_FIELDS = [
  ['jumpHeight', 'Jump height'],
  ['jumpReach', 'Jump reach'],
] as const;

function change(settings: Partial<WalkSettings>): void {
  useViewer.setState(({ walkSettings }) => ({ walkSettings: { ...walkSettings, ...settings } }));
}

function Row({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Choice({
  name,
  value,
  among,
  choose,
}: {
  name: string;
  value: string;
  among: readonly string[];
  choose(value: string, index: number): void;
}): ReactNode {
  const items = (): MenuItem[] =>
    among.map((label, index) => ({ label, checked: label === value, onSelect: () => choose(label, index) }));
  return (
    <Row name={name}>
      <ChoiceMenu {...{ name, value, items }} />
    </Row>
  );
}

export function WalkPanel({ live }: { live: LiveScene }): ReactNode {
  const settings = useViewer((state) => state.walkSettings);
  const { blockedBy, inside, entered } = useViewer((state) => state.walkReport);
  const { sprite, layer } = useMemo(() => walkerChoice(live, settings), [live, settings]);
  const scene = live.definition;
  const zones = useViewer((state) => state.zones);
  const isVisiting = useViewer((state) => state.content?.visit !== undefined);
  const walkers = [PROBE, ...live.sprites.map(({ entry }, index) => spriteName(entry, index))];
  const ownLayer = layerName(layer, scene.layers.indexOf(layer));
  return (
    <section
      className="surface viewer-panel viewer-walk"
      aria-label="Walk test"
      onKeyUp={({ key }) => key === 'Enter' && document.activeElement instanceof HTMLInputElement && releaseFocus()}
    >
      <h2>Walk test{isVisiting && ` in ${scene.id}`}</h2>
      <p className="muted">
        {settings.isPlatformer ? 'Run with the keys, and jump with Space.' : 'Steer with the keys.'} Click to start
        somewhere else.
      </p>
      <dl className="viewer-rows">
        <Choice
          name="Walk as"
          value={(sprite && settings.sprite) ?? PROBE}
          among={walkers}
          choose={(name, index) => change({ sprite: index > 0 ? name : undefined })}
        />
        {sprite ? (
          <Row name="Layer">{ownLayer}</Row>
        ) : (
          <>
            <Choice
              name="Profile"
              value={settings.profile}
              among={allProfiles(scene).map(({ name }) => name)}
              choose={(profile) => change({ profile })}
            />
            <Choice
              name="Layer"
              value={ownLayer}
              among={scene.layers.map(layerName)}
              choose={(name) => change({ layer: name })}
            />
          </>
        )}
        <Choice
          name="Movement"
          value={settings.isPlatformer ? 'Platformer' : 'Top-down'}
          among={['Top-down', 'Platformer']}
          choose={(_, index) => change({ isPlatformer: index > 0 })}
        />
        {settings.isPlatformer &&
          JUMP_FIELDS.map(([name, label]) => (
            <Row key={name} name={label}>
              <NumberField
                {...{ label, min: 0.5, max: 64, step: 0.5 }}
                unit="tiles"
                value={settings[name]}
                onCommit={(value) => change({ [name]: value })}
              />
            </Row>
          ))}
      </dl>
      {sprite?.collision.type === 'None' && (
        <p className="viewer-triggered">This sprite has no collision, so nothing stops it.</p>
      )}
      <div role="status">
        {blockedBy && <p className="viewer-blocked">Blocked by {blockedBy}</p>}
        {inside.length > 0 && <p className="viewer-triggered">In trigger {inside.join('; ')}</p>}
        <Zones zones={zones} />
        {!blockedBy && inside.length + zones.length === 0 && <p>Touching nothing</p>}
      </div>
      {entered.length > 0 && (
        <ol className="muted" aria-label="Triggers entered">
          {entered.map((name, index) => (
            <li key={index}>Entered {name}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
