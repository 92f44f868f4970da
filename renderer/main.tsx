import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { screens } from './shell/registry.ts';
import { syncPreferences } from './shell/sync-preferences.ts';

// The usual first screen loads meanwhile. If that fails, it fails again where it can be shown.
screens[0]?.load().catch(() => undefined);

// Before the first render, so that the theme, the screen and the panes do not jump.
await syncPreferences();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
