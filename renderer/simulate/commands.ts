import { FlaskConical } from 'lucide-react';
import type { Command, ScreenInfo } from '../shell/command.ts';
import { defineDestination } from '../shell/navigation.ts';

export const screen: ScreenInfo = { title: 'Simulate', icon: FlaskConical, order: 3 };

/** A simulated session's id, or null for the form that starts a new one. */
export const { open: openSimulation, useRequests: useSimulationRequests } = defineDestination<
  number | null
>('simulate');

export const NEW: Command = {
  id: 'simulation.new',
  title: 'New simulation',
  menu: 'File',
  run: () => openSimulation(null),
};

export const STOP: Command = { id: 'simulation.stop', title: 'Stop the turn', shortcut: 'Mod+.' };

export const ACCEPT: Command = { id: 'simulation.accept', title: 'Accept the card' };

export const DECLINE: Command = { id: 'simulation.decline', title: 'Decline the card' };

export const CONTINUE: Command = { id: 'simulation.open', title: 'Go on with this simulation' };

export const FORK: Command = { id: 'session.fork', title: 'Fork at the selected call…' };

export const COMPARE: Command = { id: 'session.compare', title: 'Compare with another session…' };

export const SAVE_TEST: Command = { id: 'session.saveTest', title: 'Save as test…' };

export const commands: Command[] = [NEW, STOP, ACCEPT, DECLINE, CONTINUE, FORK, COMPARE, SAVE_TEST];
