import { useEffect, useState, type ReactNode } from 'react';
import { ProgressBar } from '#renderer/ui/feedback/ProgressBar';
import { Bar } from './Bar';
import { FailurePage } from './FailurePage';
import { Figures } from './Figures';
import { KeyHint, KeyList } from './Keys';
import { Notes } from './Notes';
import { Picture } from './Picture';
import { ProfileLegend } from './ProfileLegend';
import type { Stage } from './stage';
import { useViewer } from './state';
import { WalkPanel } from './WalkPanel';
import './viewer.css';

const GREETING_MS = 7000;
const IDLE_MS = 2500;

/** `greeting` for the first seconds, and then `active` while the pointer has moved lately. */
function useAttention(): 'greeting' | 'active' | 'idle' {
  const [isGreeting, setGreeting] = useState(true);
  const [isActive, setActive] = useState(false);
  useEffect(() => {
    const greeting = setTimeout(() => setGreeting(false), GREETING_MS);
    let idle: ReturnType<typeof setTimeout> | undefined;
    function rouse(): void {
      setActive(true);
      clearTimeout(idle);
      idle = setTimeout(() => setActive(false), IDLE_MS);
    }
    window.addEventListener('pointermove', rouse);
    return () => {
      window.removeEventListener('pointermove', rouse);
      clearTimeout(greeting);
      clearTimeout(idle);
    };
  }, []);
  return isGreeting ? 'greeting' : isActive ? 'active' : 'idle';
}

function Controls({ stage }: { stage: Stage }): ReactNode {
  const attention = useAttention();
  return (
    <div className="viewer-controls" data-attention={attention}>
      <KeyHint />
      <Bar stage={stage} />
    </div>
  );
}

/** What must be known even while the bar is out of sight. */
function Status(): ReactNode {
  const { paused, speed, reloads, progress, notes } = useViewer();
  const lasting = [paused && 'Paused', speed !== 1 && `${speed}× speed`].filter(Boolean).join(' · ');
  return (
    <div className="viewer-status" role="status">
      {reloads > 0 && !progress && (
        <p key={reloads} className="surface viewer-passing">
          Reloaded
        </p>
      )}
      {progress && <p className="surface">{`Reading ${progress.name}: ${Math.round(progress.fraction * 100)}%`}</p>}
      {lasting && <p className="surface">{lasting}</p>}
      {notes.length > 0 && <Notes notes={notes} />}
    </div>
  );
}

function LoadingPage(): ReactNode {
  const progress = useViewer((state) => state.progress);
  const label = progress ? `Reading ${progress.name}` : 'Loading the scene';
  return (
    <div className="viewer-page viewer-loading">
      <div className="surface viewer-card">
        <p>{label}…</p>
        <ProgressBar label={label} fraction={progress?.fraction} />
      </div>
    </div>
  );
}

export function Viewer({ stage }: { stage: Stage }): ReactNode {
  const { content, failure, locked, showsFigures, showsKeys, isWalking, overrides } = useViewer();
  return (
    <main className="viewer" aria-label="Scene Viewer">
      <Picture stage={stage} />
      {content && (
        <div hidden={failure !== undefined}>
          {showsFigures && <Figures stage={stage} content={content} />}
          <Status />
          <div className="viewer-side">
            {isWalking && <WalkPanel live={content.live} />}
            {overrides.showCollisionBoxes && <ProfileLegend scene={content.resolved.scene} />}
            {showsKeys && <KeyList />}
          </div>
          <Controls stage={stage} />
        </div>
      )}
      {failure ? <FailurePage failure={failure} locked={locked} /> : !content && <LoadingPage />}
    </main>
  );
}
