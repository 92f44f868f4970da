import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { prefetch } from './api/hooks.ts';
import { App } from './shell/App.tsx';
import { syncPreferences } from './shell/sync-preferences.ts';

// Before the first render, so that the theme, the screen and the panes do not jump.
await Promise.all([syncPreferences(), prefetch('project.current', {})]);

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
