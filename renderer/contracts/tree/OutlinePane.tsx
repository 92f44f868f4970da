import { Plus, Search, Settings, UserRound, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OutlineNode } from '../../../app/api/editor/outline.ts';
import type { Diagnostic } from '../../../app/contract/diagnostic.ts';
import { CHOOSE_PROFILE_TOOLS } from '../../profile/commands.ts';
import { CommandButton, CommandMenuItem } from '../../shell/CommandButton.tsx';
import { EmptyState, IconButton, Menu, Pane, PaneHeader } from '../../ui/index.ts';
import {
  NEW_OBJECT,
  NEW_OPERATION,
  NEW_TOOL_CLASS,
  OPEN_SETTINGS,
  QUICK_OPEN,
} from '../commands.ts';
import { usePreview } from '../preview/focus.ts';
import { useProblems } from '../use-problems.ts';
import { Tree } from './Tree.tsx';
import { NODE_ICONS } from './TreeRow.tsx';

interface OutlinePaneProps {
  outline: OutlineNode[];
  onOpen: (node: OutlineNode, takesFocus: boolean) => void;
}

export function OutlinePane({ outline, onOpen }: OutlinePaneProps): ReactNode {
  const { preview } = usePreview();
  const { data: problems = [] } = useProblems();
  const worstByFile = new Map(
    problems
      .toSorted((a, b) => b.severity.localeCompare(a.severity))
      .map(({ file, severity }) => [file, severity]),
  );
  const severityOf = ({ kind, location }: OutlineNode): Diagnostic['severity'] | undefined =>
    location && kind !== 'operation' ? worstByFile.get(location.file) : undefined;

  return (
    <Pane sunken label="Outline">
      <PaneHeader title="Outline">
        <CommandButton command={QUICK_OPEN} icon={Search} />
        <CommandButton command={OPEN_SETTINGS} icon={Settings} />
        <Menu trigger={<IconButton icon={Plus} label="New" />}>
          <CommandMenuItem command={NEW_TOOL_CLASS} icon={NODE_ICONS.toolClass} />
          <CommandMenuItem
            command={NEW_OPERATION}
            icon={NODE_ICONS.operation}
            disabled={outline[0]?.children?.[0]?.kind !== 'toolClass'}
          />
          <CommandMenuItem command={NEW_OBJECT} icon={NODE_ICONS.object} />
          <CommandMenuItem command={CHOOSE_PROFILE_TOOLS} icon={UserRound} />
        </Menu>
      </PaneHeader>
      {outline.length > 0 ? (
        <Tree
          nodes={outline}
          currentId={preview ? `${preview.kind} ${preview.name}` : undefined}
          {...{ onOpen, severityOf }}
        />
      ) : (
        <EmptyState icon={Wrench} title="No tools yet">
          No class here has <code>@Confiqure.Tool</code>. Add one, choose profile tools, or name a
          JSON tool list in the project settings.
        </EmptyState>
      )}
    </Pane>
  );
}
