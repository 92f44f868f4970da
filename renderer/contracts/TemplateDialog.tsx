import { useState } from 'react';
import type { ReactNode } from 'react';
import type {
  ObjectRequest,
  OperationRequest,
  TemplateRequest,
} from '../../app/project/templates/request.ts';
import { messageOf } from '../../app/user-error.ts';
import { Button, Checkbox, Dialog, Notice, Select, TextField } from '../ui/index.ts';
import type { SelectOption } from '../ui/index.ts';
import styles from './Contracts.module.css';

const TITLES = { toolClass: 'New tool class', operation: 'New operation', object: 'New object' };
const EXAMPLE_NAMES = { toolClass: 'ReturnsTool', operation: 'cancelOrder', object: 'Supplier' };

const OBJECT_KINDS: SelectOption<ObjectRequest['kind']>[] = [
  { value: 'Setting', label: 'Setting', detail: 'one shared record' },
  { value: 'List', label: 'List', detail: 'many shared records' },
  { value: 'User.Setting', label: 'User setting', detail: 'one record for each user' },
  { value: 'User.List', label: 'User list', detail: 'many records for each user' },
  { value: 'Facts', label: 'Facts', detail: 'read from your host' },
];

const OPERATION_KINDS: SelectOption<OperationRequest['kind']>[] = [
  { value: 'server', label: 'On the server' },
  { value: 'async', label: 'On the server, answering later' },
  { value: 'browser', label: 'In the page' },
];

interface TemplateDialogProps {
  initial: TemplateRequest;
  toolClasses: string[];
  onCreate: (request: TemplateRequest) => Promise<void>;
  onClose: () => void;
}

export function TemplateDialog({
  initial,
  toolClasses,
  onCreate,
  onClose,
}: TemplateDialogProps): ReactNode {
  const [request, setRequest] = useState(initial);
  const [error, setError] = useState<string>();
  const submit = (): Promise<void> =>
    onCreate(request.template === 'operation' ? withTypeNames(request) : request).then(
      onClose,
      (failure) => setError(messageOf(failure)),
    );

  return (
    <Dialog
      title={TITLES[request.template]}
      description="It opens as an unsaved edit."
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit">
            Create
          </Button>
        </>
      }
    >
      <TextField
        mono
        required
        label="Name"
        placeholder={EXAMPLE_NAMES[request.template]}
        value={request.name}
        onValueChange={(name) => setRequest({ ...request, name })}
      />
      {request.template === 'object' && (
        <Select
          label="Kind"
          options={OBJECT_KINDS}
          value={request.kind}
          onValueChange={(kind) => setRequest({ ...request, kind })}
        />
      )}
      {request.template === 'operation' ? (
        <OperationFields request={request} toolClasses={toolClasses} onChange={setRequest} />
      ) : (
        <TextField
          mono
          label="Folder"
          value={request.folder}
          onValueChange={(folder) => setRequest({ ...request, folder })}
        />
      )}
      {error && (
        <div role="alert">
          <Notice tone="danger">{error}</Notice>
        </div>
      )}
    </Dialog>
  );
}

interface OperationFieldsProps {
  request: OperationRequest;
  toolClasses: string[];
  onChange: (request: OperationRequest) => void;
}

function OperationFields({ request, toolClasses, onChange }: OperationFieldsProps): ReactNode {
  const named = withTypeNames(request);
  return (
    <>
      <div className={styles.pair}>
        <Select
          label="Tool class"
          options={toolClasses.map((name) => ({ value: name, label: name }))}
          value={request.toolClass}
          onValueChange={(toolClass) => onChange({ ...request, toolClass })}
        />
        <Select
          label="Runs"
          options={OPERATION_KINDS}
          value={request.kind}
          onValueChange={(kind) => onChange({ ...request, kind })}
        />
        <TextField
          mono
          label="Input type"
          hint="A new name makes a record."
          placeholder={named.input}
          value={request.input}
          onValueChange={(input) => onChange({ ...request, input })}
        />
        <TextField
          mono
          label="Return type"
          disabled={request.kind === 'async'}
          placeholder={named.output}
          value={request.output}
          onValueChange={(output) => onChange({ ...request, output })}
        />
      </div>
      <Checkbox
        label="Ask the user to confirm each call"
        checked={request.confirm}
        onCheckedChange={(confirm) => onChange({ ...request, confirm })}
      />
    </>
  );
}

/** A type that is left blank is named after the operation. */
function withTypeNames(request: OperationRequest): OperationRequest {
  const stem = request.name.charAt(0).toUpperCase() + request.name.slice(1);
  return {
    ...request,
    input: request.input || `${stem}Request`,
    output: request.output || `${stem}Result`,
  };
}
