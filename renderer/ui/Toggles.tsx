import { Check } from 'lucide-react';
import { Checkbox as CheckboxPrimitive, Switch as SwitchPrimitive } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './Toggles.module.css';

interface ToggleProps {
  label: ReactNode;
  checked: boolean;
  onCheckedChange: (checked: boolean) => void;
  disabled?: boolean;
  autoFocus?: boolean;
}

export function Switch({ label, ...toggle }: ToggleProps): ReactNode {
  return (
    <label className={styles.row}>
      <SwitchPrimitive.Root className={styles.switch} {...toggle}>
        <SwitchPrimitive.Thumb className={styles.thumb} />
      </SwitchPrimitive.Root>
      {label}
    </label>
  );
}

export function Checkbox({ label, onCheckedChange, ...toggle }: ToggleProps): ReactNode {
  return (
    <label className={styles.row}>
      <CheckboxPrimitive.Root
        className={styles.checkbox}
        onCheckedChange={(state) => onCheckedChange(state === true)}
        {...toggle}
      >
        {toggle.checked && <Check />}
      </CheckboxPrimitive.Root>
      {label}
    </label>
  );
}
