import type { z } from 'zod';
import { editorCalls } from './calls/editor.ts';
import type { EditorEvents } from './calls/editor.ts';
import { exportCalls } from './calls/export.ts';
import type { ExportEvents } from './calls/export.ts';
import { hostCalls } from './calls/host.ts';
import type { HostEvents } from './calls/host.ts';
import { impactCalls } from './calls/impact.ts';
import type { ImpactEvents } from './calls/impact.ts';
import { importCalls } from './calls/import.ts';
import type { ImportEvents } from './calls/import.ts';
import { preferencesCalls } from './calls/preferences.ts';
import { profileCalls } from './calls/profile.ts';
import type { ProfileEvents } from './calls/profile.ts';
import { projectCalls } from './calls/project.ts';
import type { ProjectEvents } from './calls/project.ts';
import { recorderCalls } from './calls/recorder.ts';
import type { RecorderEvents } from './calls/recorder.ts';
import { sessionCalls } from './calls/session.ts';
import type { SessionEvents } from './calls/session.ts';
import { simulationCalls } from './calls/simulation.ts';
import type { SimulationEvents } from './calls/simulation.ts';

/** Every call that a screen can make, named `area.verb`. */
export const calls = {
  ...editorCalls,
  ...exportCalls,
  ...hostCalls,
  ...impactCalls,
  ...importCalls,
  ...preferencesCalls,
  ...profileCalls,
  ...projectCalls,
  ...recorderCalls,
  ...sessionCalls,
  ...simulationCalls,
};

/** Every event that a screen can hear, with its payload. */
export type ApiEvents = EditorEvents &
  ExportEvents &
  HostEvents &
  ImpactEvents &
  ImportEvents &
  ProfileEvents &
  ProjectEvents &
  RecorderEvents &
  SessionEvents &
  SimulationEvents;

type Calls = typeof calls;
export type CallName = keyof Calls;
export type CallInput<Name extends CallName> = z.input<Calls[Name]['input']>;
export type CallOutput<Name extends CallName> = Awaited<ReturnType<Calls[Name]['run']>>;
export type EventName = keyof ApiEvents;
