import { Bug, RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { diagnosticOf } from '#shared/core/diagnostics';
import { Button } from '../controls/Button';
import { EmptyState } from './EmptyState';

interface State {
  readonly fault?: string;
}

/** Keeps a fault inside one pane. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { fault: diagnosticOf(error).message };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    const retry = (
      <Button icon={RotateCw} onClick={() => this.setState({ fault: undefined })}>
        Try Again
      </Button>
    );
    return (
      <EmptyState icon={Bug} title="This pane ran into a fault" action={retry}>
        <p>Your work is unchanged, and you can still save it.</p>
        <code role="alert">{this.state.fault}</code>
      </EmptyState>
    );
  }
}
