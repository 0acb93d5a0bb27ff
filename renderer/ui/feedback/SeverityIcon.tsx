import './SeverityIcon.css';
import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Severity } from '#shared/core/diagnostics';

export type Tone = Severity | 'success';

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info, success: CircleCheck };

export function SeverityIcon({ severity }: { severity: Tone }): ReactNode {
  const Icon = ICONS[severity];
  return <Icon className={`severity-icon severity-${severity}`} role="img" aria-label={severity} />;
}
