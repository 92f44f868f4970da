import { Moon, Search, Sun } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import {
  Button,
  IconButton,
  Menu,
  MenuItem,
  Shortcut,
  Spacer,
  Tooltip,
  useTheme,
} from '../ui/index.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { useThemeChoice } from '../ui/theme.ts';
import type { ThemeChoice } from '../ui/theme.ts';
import { useCommand } from './command.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { SHOW_PALETTE, THEME_LABELS } from './commands.ts';
import { showScreen } from './navigation.ts';
import { ProjectSwitcher } from './ProjectSwitcher.tsx';
import { screens } from './registry.ts';
import type { Screen } from './registry.ts';
import styles from './TopBar.module.css';

export function TopBar({ shown }: { shown: Screen | undefined }): ReactNode {
  useEffect(() => keepFocus(), []);
  return (
    <header className={styles.bar} data-top-bar>
      <ProjectSwitcher />
      <nav className={styles.screens} aria-label="Screens">
        {screens.map(({ id, title, icon, shortcut }) => (
          <Tooltip key={id} text={`Go to ${title}`} shortcut={shortcut}>
            <Button
              variant="ghost"
              icon={icon}
              aria-current={id === shown?.id ? 'page' : undefined}
              onClick={() => showScreen(id)}
            >
              {title}
            </Button>
          </Tooltip>
        ))}
      </nav>
      <Spacer />
      <PaletteButton />
      <ThemeMenu />
    </header>
  );
}

function PaletteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommand(SHOW_PALETTE.id, () => setOpen(true));
  return (
    <>
      <Button variant="ghost" icon={Search} onClick={() => setOpen(true)}>
        Commands
        {SHOW_PALETTE.shortcut && <Shortcut keys={SHOW_PALETTE.shortcut} />}
      </Button>
      {isOpen && <CommandPalette onClose={() => setOpen(false)} />}
    </>
  );
}

function ThemeMenu(): ReactNode {
  const [choice, setChoice] = useThemeChoice();
  const icon = useTheme() === 'dark' ? Moon : Sun;
  return (
    <Menu align="end" trigger={<IconButton icon={icon} label="Theme" />}>
      {Object.entries(THEME_LABELS).map(([value, label]) => (
        <MenuItem
          key={value}
          checked={value === choice}
          onSelect={() => setChoice(value as ThemeChoice)}
        >
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
