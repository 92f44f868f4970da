import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.ts';
import { Select, TextField } from '../../ui/index.ts';
import { FormDialog } from '../FormDialog.tsx';
import type { Settings } from '../use-simulation.ts';

const PROVIDERS = [
  { value: 'anthropic', label: 'Anthropic' },
  { value: 'openai', label: 'OpenAI' },
  { value: 'compatible', label: 'OpenAI-compatible server', detail: 'Ollama, llama.cpp' },
] as const;

interface ModelDialogProps {
  settings: Settings;
  onSaved: () => void;
  onClose: () => void;
}

export function ModelDialog({ settings, onSaved, onClose }: ModelDialogProps): ReactNode {
  const [provider, setProvider] = useState(settings.provider);
  const [model, setModel] = useState(settings.model);
  const [baseUrl, setBaseUrl] = useState(settings.baseUrl);
  const [maxSteps, setMaxSteps] = useState(String(settings.maxSteps));
  const [key, setKey] = useState('');
  const save = useAction('simulation.setModel', {
    onSuccess() {
      onClose();
      onSaved();
    },
  });
  const variable = settings.keyVariables.find((one) => one.provider === provider);
  const isSamePlace = provider === settings.provider && baseUrl === settings.baseUrl;
  const fallback = variable?.isSet ? `Taken from ${variable.name}` : '';

  return (
    <FormDialog
      title="Model"
      description="It is sent the conversation, and the source of the tool classes and objects that are open in it."
      submitLabel="Use this model"
      action={save}
      onSubmit={() => save.mutate({ provider, model, baseUrl, key, maxSteps: Number(maxSteps) })}
      onClose={onClose}
    >
      <Select label="Provider" value={provider} options={PROVIDERS} onValueChange={setProvider} />
      {provider === 'compatible' && (
        <TextField
          mono
          required
          label="Address"
          placeholder="http://localhost:11434/v1"
          value={baseUrl}
          onValueChange={setBaseUrl}
        />
      )}
      <TextField mono required label="Model name" value={model} onValueChange={setModel} />
      <TextField
        mono
        type="password"
        label="Key"
        placeholder={settings.hasTypedKey && isSamePlace ? 'The one typed earlier' : fallback}
        hint={`A key typed here stays in memory until the console closes. To keep one, set ${variable?.name}.`}
        value={key}
        onValueChange={setKey}
      />
      <TextField
        label="Most steps in a turn"
        inputMode="numeric"
        value={maxSteps}
        onValueChange={setMaxSteps}
      />
    </FormDialog>
  );
}
