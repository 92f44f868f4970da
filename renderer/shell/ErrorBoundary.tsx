import { Component } from 'react';
import type { ReactNode } from 'react';
import { ErrorState } from '../ui/index.ts';

interface Props {
  /** What stopped, as the subject of a sentence. */
  name: string;
  children: ReactNode;
}

interface State {
  failure?: { error: unknown };
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return (
      <ErrorState
        title={`${this.props.name} ran into a fault`}
        error={failure.error}
        onRetry={() => this.setState({ failure: undefined })}
      />
    );
  }
}
