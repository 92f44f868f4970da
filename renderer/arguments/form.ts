import { createContext } from 'react';
import type { ComponentType, ReactNode } from 'react';
import type { DataType, TypeTable } from '../../app/contract/data-type.ts';
import type { JsonValue } from '../../app/json/value.ts';

export interface Form {
  types: TypeTable;
  /** Values to offer in the box at a JSON Pointer, such as ids that the conversation has seen. */
  offeredFor?: (pointer: string) => string[];
  /** Why the value at a JSON Pointer is refused, to show under its box. */
  errorAt?: (pointer: string) => string | undefined;
  /** A record holds the properties that a model may not send, too. */
  isRecord?: boolean;
}

export const FormContext = createContext<Form>({ types: {} });

export interface ControlProps<Type = DataType> {
  type: Type;
  /** Undefined when it is absent. */
  value: JsonValue | undefined;
  onChange: (value: JsonValue | undefined) => void;
  pointer: string;
  /** The name for screen readers. */
  label: string;
  isSecret?: boolean;
}

/** How a container shows one of its values. */
export interface FieldProps extends ControlProps {
  name: ReactNode;
  isRequired?: boolean;
  description?: string;
  /** An element or an entry, which is removed rather than absent. */
  isRemovable?: boolean;
}

export interface ContainerProps<Type> extends ControlProps<Type> {
  Field: ComponentType<FieldProps>;
}
