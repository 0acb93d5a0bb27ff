import './EmptyState.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  /** The button, or buttons, that do it. */
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      {Icon && <Icon />}
      <strong>{title}</strong>
      {children && <div className="empty-state-text">{children}</div>}
      {action && <div className="empty-state-actions">{action}</div>}
    </div>
  );
}
