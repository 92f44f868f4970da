import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { OutlineNode } from '../../app/api/editor/outline.ts';
import type { SourceLocation } from '../../app/contract/location.ts';
import { ImpactPanel } from '../impact/ImpactPanel.tsx';
import { useImpactCount } from '../impact/use-impact.ts';
import { ProfileTools } from '../profile/ProfileTools.tsx';
import { useCommand } from '../shell/command.ts';
import { useSourceRequests } from '../shell/navigation.ts';
import { ErrorState, Pane, SplitPanes, Tabs, toastError } from '../ui/index.ts';
import { QUICK_OPEN } from './commands.ts';
import type { Documents } from './editor/documents.ts';
import { EditorPane } from './editor/EditorPane.tsx';
import { follow, pin, useFocus } from './preview/focus.ts';
import { PreviewPane } from './preview/PreviewPane.tsx';
import { Problems } from './Problems.tsx';
import { QuickOpen } from './QuickOpen.tsx';
import { Templates } from './Templates.tsx';
import { OutlinePane } from './tree/OutlinePane.tsx';
import { useOutline } from './tree/use-outline.ts';
import { useProblems } from './use-problems.ts';

export function Workbench({ documents }: { documents: Documents }): ReactNode {
  const [isSearching, setSearching] = useState(false);
  const outline = useOutline();

  function show(place: string | SourceLocation, takesFocus: boolean = true): void {
    documents.show(place, takesFocus).catch(toastError);
  }
  function openNode({ location, subject }: OutlineNode, takesFocus: boolean = true): void {
    pin(undefined);
    if (location) show(location, takesFocus);
    else follow(subject);
  }

  useSourceRequests(show);
  useCommand(QUICK_OPEN.id, () => setSearching(true));
  useEffect(() => () => useFocus.setState({}, true), []);

  const editor = (
    <EditorPane documents={documents} onCursor={({ file, line }) => follow({ file, line })} />
  );
  const middle = (
    <SplitPanes
      id="contracts.middle"
      orientation="vertical"
      panes={[
        { id: 'editor', content: editor },
        { id: 'problems', content: <Findings onShow={show} />, defaultSize: 200, minSize: 38 },
      ]}
    />
  );
  return (
    <>
      <SplitPanes
        id="contracts"
        panes={[
          {
            id: 'outline',
            content: outline && <OutlinePane outline={outline} onOpen={openNode} />,
            defaultSize: 230,
            minSize: 180,
          },
          { id: 'source', content: middle, minSize: 280 },
          { id: 'preview', content: <PreviewPane />, defaultSize: '29%', minSize: 280 },
        ]}
      />
      <ProfileTools documents={documents} />
      <Templates documents={documents} outline={outline ?? []} />
      {isSearching && (
        <QuickOpen
          outline={outline ?? []}
          onFile={show}
          onOperation={openNode}
          onClose={() => setSearching(false)}
        />
      )}
    </>
  );
}

function Findings({
  onShow,
}: {
  onShow: (place: SourceLocation, takesFocus: boolean) => void;
}): ReactNode {
  const { data: problems, error } = useProblems();
  const impactCount = useImpactCount();
  return (
    <Pane label="Problems and impact">
      <Tabs
        label="Problems and impact"
        tabs={[
          {
            id: 'problems',
            label: 'Problems',
            hasControls: true,
            count: problems?.length,
            tone: problems?.some(({ severity }) => severity === 'error') ? 'danger' : 'warning',
            content: error ? (
              <ErrorState error={error} />
            ) : (
              problems && <Problems problems={problems} onShow={onShow} />
            ),
          },
          {
            id: 'impact',
            label: 'Impact',
            hasControls: true,
            count: impactCount,
            tone: 'warning',
            content: <ImpactPanel />,
          },
        ]}
      />
    </Pane>
  );
}
