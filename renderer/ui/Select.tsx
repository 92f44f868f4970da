import { Check, ChevronDown } from 'lucide-react';
import { Select as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import fieldStyles from './Field.module.css';
import { Field } from './Field.tsx';
import type { FieldProps } from './Field.tsx';
import styles from './Menu.module.css';

export interface SelectOption<Value extends string> {
  /** Not empty: the empty string stands for no choice. */
  value: Value;
  label: string;
  detail?: string;
}

interface SelectProps<Value extends string> extends FieldProps {
  value: Value | undefined;
  options: readonly SelectOption<Value>[];
  onValueChange: (value: Value) => void;
  placeholder?: string;
  disabled?: boolean;
}

export function Select<Value extends string>({
  value,
  options,
  onValueChange,
  placeholder,
  disabled,
  ...field
}: SelectProps<Value>): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <Primitive.Root value={value ?? ''} onValueChange={onValueChange} disabled={disabled}>
          <Primitive.Trigger
            className={classNames(fieldStyles.control, fieldStyles.select)}
            {...control}
          >
            <Primitive.Value placeholder={placeholder} />
            <ChevronDown />
          </Primitive.Trigger>
          <Primitive.Portal>
            <Primitive.Content
              ref={makeOthersInert}
              className={styles.menu}
              position="popper"
              sideOffset={4}
            >
              <Primitive.Viewport
                // Or the key goes on to press the first control of a dialog that the choice opens.
                onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
              >
                {options.map((option) => (
                  <Primitive.Item key={option.value} value={option.value} className={styles.item}>
                    <span className={styles.icon}>{option.value === value && <Check />}</span>
                    <Primitive.ItemText>{option.label}</Primitive.ItemText>
                    {option.detail && <span className={styles.detail}>{option.detail}</span>}
                  </Primitive.Item>
                ))}
              </Primitive.Viewport>
            </Primitive.Content>
          </Primitive.Portal>
        </Primitive.Root>
      )}
    </Field>
  );
}

/** Radix hides the page from screen readers while a list is open, but leaves it able to take the focus. */
function makeOthersInert(list: HTMLElement | null): () => void {
  const others = [...document.querySelectorAll<HTMLElement>('body > :not([inert])')].filter(
    (element) => list && !element.contains(list),
  );
  for (const element of others) element.inert = true;
  return () => others.forEach((element) => (element.inert = false));
}
