import './Banner.css';
import type { ReactNode } from 'react';
import { SeverityIcon, type Tone } from './SeverityIcon';

interface BannerProps {
  severity?: Tone;
  children: ReactNode;
  /** Buttons. */
  actions?: ReactNode;
}

/** A strip across the top of a pane, for a state that lasts. */
export function Banner({ severity = 'note', children, actions }: BannerProps): ReactNode {
  return (
    <div className={`banner severity-${severity}`} role={severity === 'error' ? 'alert' : 'status'}>
      <SeverityIcon severity={severity} />
      <div className="banner-text">{children}</div>
      {actions}
    </div>
  );
}
