import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  ACTIONS,
  ADVANCED_FLAGS,
  CONNECTORS,
  readOptions,
  toolsCall,
} from '../../app/profile/options.ts';
import type { Preset, ProfileOption } from '../../app/profile/options.ts';
import { functionName, toolsFor } from '../../app/profile/table.ts';
import type { ProfileTool } from '../../app/profile/tool.ts';
import {
  Badge,
  Button,
  classNames,
  countOf,
  Dialog,
  Notice,
  Spacer,
  Switch,
  toastError,
} from '../ui/index.ts';
import { CodeToCopy } from './CodeToCopy.tsx';
import styles from './Profile.module.css';

const GROUPS = { Connectors: CONNECTORS, Actions: ACTIONS, Advanced: ADVANCED_FLAGS };
const PRESET_LABELS: [Preset, string][] = [
  ['default', 'Default'],
  ['backend-mcp', 'Backend MCP'],
  ['package-mcp', 'Package MCP'],
];

interface CatalogDialogProps {
  /** Absent while the project offers no catalog. */
  options?: ProfileOption[];
  /** The file of the user's own list, which takes the catalog's place. */
  ownList?: string;
  onApply: (options: ProfileOption[] | undefined) => Promise<void>;
  onClose: () => void;
}

export function CatalogDialog({
  options,
  ownList,
  onApply,
  onClose,
}: CatalogDialogProps): ReactNode {
  const [chosen, setChosen] = useState(options ?? []);
  const apply = (next: ProfileOption[] | undefined): void => void onApply(next).catch(toastError);
  const toggle = (option: ProfileOption, isOn: boolean): void =>
    setChosen(readOptions(isOn ? [...chosen, option] : chosen.filter((one) => one !== option)));

  return (
    <Dialog
      wide
      title="Profile tools"
      description="Choose which of Configure’s tools the model gets beside the five default ones."
      onClose={onClose}
      onSubmit={() => apply(chosen)}
      footer={
        <>
          {options && <Button onClick={() => apply(undefined)}>Offer none</Button>}
          <Spacer />
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit">
            Offer {countOf(toolsFor(chosen).length, 'tool')}
          </Button>
        </>
      }
    >
      {ownList && (
        <Notice tone="warning">
          {ownList} holds profile tools, which take the place of those chosen here.
        </Notice>
      )}
      <div className={styles.catalog}>
        <div className={styles.stack}>
          {Object.entries(GROUPS).map(([title, group]) => (
            <fieldset
              key={title}
              className={classNames(styles.group, group === CONNECTORS && styles.twoColumns)}
            >
              <legend>{title}</legend>
              {group.map((option) => (
                <Switch
                  key={option}
                  label={option}
                  checked={chosen.includes(option)}
                  onCheckedChange={(isOn) => toggle(option, isOn)}
                />
              ))}
            </fieldset>
          ))}
        </div>
        <div className={styles.offer}>
          <div className={styles.line} role="group" aria-label="Presets">
            <span className={styles.note}>Presets</span>
            {PRESET_LABELS.map(([preset, label]) => (
              <Button key={preset} size="small" onClick={() => setChosen(readOptions([preset]))}>
                {label}
              </Button>
            ))}
          </div>
          <ToolChanges before={options && toolsFor(options)} after={toolsFor(chosen)} />
        </div>
      </div>
      <CodeToCopy text={toolsCall(chosen)} label="Copy the call" />
    </Dialog>
  );
}

/** What changes comes first, where it is seen as the switch moves. */
function ToolChanges({
  before = toolsFor([]),
  after,
}: {
  before?: ProfileTool[];
  after: ProfileTool[];
}): ReactNode {
  const isIn = (list: ProfileTool[], { name }: ProfileTool): boolean =>
    list.some((one) => one.name === name);
  const rows = [
    ...after
      .filter((tool) => !before.includes(tool))
      .map((tool) => ({
        tool,
        mark: <Badge tone="success">{isIn(before, tool) ? 'Changed' : 'Added'}</Badge>,
      })),
    ...before
      .filter((tool) => !isIn(after, tool))
      .map((tool) => ({ tool, mark: <Badge tone="danger">Removed</Badge> })),
    ...after.filter((tool) => before.includes(tool)).map((tool) => ({ tool, mark: null })),
  ];
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it must scroll by keyboard
    <ul className={styles.tools} aria-label="Tools and their metering" tabIndex={0}>
      {rows.map(({ tool, mark }) => (
        <li key={tool.name}>
          <code>{functionName(tool)}</code>
          {mark}
          <span className={styles.note}>{tool.metering}</span>
        </li>
      ))}
    </ul>
  );
}
