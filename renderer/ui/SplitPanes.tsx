import { Fragment, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import type { Layout, PanelProps } from 'react-resizable-panels';
import { getPreference, setPreference } from './preferences.ts';
import styles from './SplitPanes.module.css';

export interface SplitPane {
  id: string;
  content: ReactNode;
  /** Pixels, which it keeps as the window grows, or a share such as `'30%'`. Panes without one share the rest. */
  defaultSize?: number | string;
  minSize?: number | string;
  /** Dragging it below its least size closes it. */
  collapsible?: boolean;
}

interface SplitPanesProps {
  /** The name under which the sizes are remembered. */
  id: string;
  orientation?: 'horizontal' | 'vertical';
  panes: SplitPane[];
}

/** Fills its parent. At least one pane must not be sized in pixels. */
export function SplitPanes({ id, orientation, panes }: SplitPanesProps): ReactNode {
  // The library makes each pane's id an element id, which must be unique across the screens.
  const prefix = useId();
  const key = `panes.${id}.${panes.map((pane) => pane.id).join('.')}`;
  const [defaultLayout] = useState((): Layout | undefined => {
    const sizes = getPreference<number[]>(key);
    return sizes && Object.fromEntries(panes.map((pane, i) => [prefix + pane.id, sizes[i] ?? 0]));
  });

  return (
    <Group
      className={styles.group}
      orientation={orientation}
      defaultLayout={defaultLayout}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        const sizes = panes.map((pane) => layout[prefix + pane.id]);
        // The library does not count a pane that the focus opens as the user's doing.
        const isReopened = getPreference<number[]>(key)?.some((size, i) => size === 0 && sizes[i]);
        if (isUserInteraction || isReopened) setPreference(key, sizes);
      }}
    >
      {panes.map(({ id: paneId, content, minSize = 120, ...sizes }, index) => (
        <Fragment key={paneId}>
          {index > 0 && <Separator className={styles.separator} aria-label={`Resize ${paneId}`} />}
          <ReopeningPanel
            id={prefix + paneId}
            minSize={minSize}
            groupResizeBehavior={
              typeof sizes.defaultSize === 'number' ? 'preserve-pixel-size' : undefined
            }
            {...sizes}
          >
            {content}
          </ReopeningPanel>
        </Fragment>
      ))}
    </Group>
  );
}

/** A closed pane opens when Tab or a shortcut enters it, so that the focus is never out of sight. */
function ReopeningPanel(props: PanelProps): ReactNode {
  const panel = usePanelRef();
  return (
    <Panel
      panelRef={panel}
      onFocus={() => props.collapsible && panel.current?.expand()}
      {...props}
    />
  );
}
