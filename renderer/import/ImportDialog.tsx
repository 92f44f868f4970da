import { FileUp, FolderUp } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ChangeEvent, ReactNode } from 'react';
import { Button, Dialog, TextArea } from '../ui/index.ts';
import { chosenFiles, droppedFiles, pastedText } from './files.ts';
import type { NamedFile } from './files.ts';
import { importFiles } from './import-files.ts';
import styles from './Import.module.css';
import { useFileDrop } from './use-file-drop.ts';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const filesInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);

  function start(files: NamedFile[] | Promise<NamedFile[]>): void {
    onClose();
    void importFiles(files);
  }
  const onChosen = ({ target }: ChangeEvent<HTMLInputElement>): void =>
    start(chosenFiles(target.files));
  const { isOver, handlers } = useFileDrop((transfer) => start(droppedFiles(transfer)));

  return (
    <Dialog
      title="Import recordings"
      description="Scenarios, OpenAI, Anthropic, Gemini, Bedrock, AI SDK, LangChain, OpenTelemetry, OpenInference, Langfuse or HAR. The format is recognised from the content."
      onClose={onClose}
      onSubmit={() => start(pastedText(text))}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={text.trim() === ''}>
            Import the text
          </Button>
        </>
      }
    >
      <div className={styles.target} data-over={isOver || undefined} {...handlers}>
        <p>Drop files or folders here</p>
        <div className={styles.choices}>
          <Button icon={FileUp} onClick={() => filesInput.current?.click()}>
            Choose files…
          </Button>
          <Button icon={FolderUp} onClick={() => folderInput.current?.click()}>
            Choose a folder…
          </Button>
        </div>
        <input ref={filesInput} type="file" multiple hidden onChange={onChosen} />
        <input
          ref={folderInput}
          type="file"
          hidden
          onChange={onChosen}
          {...{ webkitdirectory: '' }}
        />
      </div>
      <TextArea
        label="Or paste a recording"
        mono
        rows={6}
        placeholder='{"messages": [{"role": "user", "content": "…"}]}'
        value={text}
        onValueChange={setText}
      />
    </Dialog>
  );
}
