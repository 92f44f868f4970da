import type { JavaFile } from '../../java/syntax/model.ts';
import { isImported } from '../templates/imports.ts';

export interface AnnotationDoc {
  /** After `Confiqure.`. */
  name: string;
  /** Where it may stand. */
  on: string;
  text: string;
  members?: MemberDoc[];
}

export interface MemberDoc {
  name: string;
  type: string;
  text: string;
  isRequired?: boolean;
  /** Each constant of an enum type, with its meaning. */
  constants?: Record<string, string>;
}

const text = (name: string, meaning: string, isRequired?: boolean): MemberDoc => ({
  name,
  type: 'String',
  text: meaning,
  isRequired,
});

const END = text('end', 'The address of its records. Without it, the class name in snake case.');
const REFUSAL = text('message', 'What the user is told when the value is refused.');
const GATE = [
  text(
    'requires',
    "A test of the record's fields, with == != < <= > >= in {…} ! && || and parentheses. An unset field fails every comparison but those with null.",
    true,
  ),
  text('message', 'What the chat is told while the gate is closed. Without it, the test itself.'),
];

const object = (name: string, meaning: string): AnnotationDoc => ({
  name,
  on: 'a class',
  text: `An object that the chat fills in, with ${meaning}.`,
  members: [END],
});

const validator = (name: string, accepted: string): AnnotationDoc => ({
  name,
  on: 'a field',
  text: `Refuses any value but ${accepted}.`,
  members: [REFUSAL],
});

const hostCheck = (name: string, on: string, meaning: string): AnnotationDoc => ({
  name,
  on,
  text: meaning,
  members: [
    { name: 'value', type: 'Class', text: 'The tool class that checks.', isRequired: true },
    REFUSAL,
  ],
});

/** Confiqure's annotations, version 3.2. */
export const ANNOTATIONS: AnnotationDoc[] = [
  {
    name: 'Tool',
    on: 'a class',
    text: 'Offers each public method to the model as ToolName__method. The class Javadoc tells the model how to use them.',
    members: [text('name', 'The first half of each function name. Without it, the class name.')],
  },
  {
    name: 'Confirm',
    on: 'an operation',
    text: 'Holds the call until the user says yes to a card. The model cannot answer for them.',
    members: [
      text('text', 'The question on the card.'),
      { name: 'value', type: 'boolean', text: 'False takes the card away.' },
    ],
  },
  {
    name: 'Browser',
    on: 'an operation',
    text: 'Sends the call to the page’s handler ToolName.method. The method only declares the types, and needs no mapping.',
  },
  {
    name: 'Async',
    on: 'an operation',
    text: 'The method answers 202 at once, and posts the result within five minutes through its ConfiqureCallback parameter.',
  },
  {
    name: 'Effect',
    on: 'an operation',
    text: 'Says what the operation does to the page.',
    members: [
      {
        name: 'value',
        type: 'OperationEffect',
        text: 'The effect.',
        isRequired: true,
        constants: {
          PAGE_OPENING: 'It opens a page, so chats on mobile are not offered it.',
          NONE: 'It is offered everywhere.',
        },
      },
    ],
  },
  object('Setting', 'a single record that the organisation shares'),
  object('List', 'any number of records that the organisation shares'),
  object('User.Setting', 'a single record for each end user'),
  object('User.List', 'any number of records for each end user'),
  {
    name: 'Facts',
    on: 'a class',
    text: 'What your application knows about the user. The chat reads it, at most a day old, and never writes it.',
    members: [text('callback', 'The path on your host that answers a GET with this class.', true)],
  },
  {
    name: 'ToolGate',
    on: 'an object',
    text: 'Refuses calls of an operation until this object’s record passes a test. It may be repeated.',
    members: [text('tool', 'The bare method name, or nf_delete.', true), ...GATE],
  },
  {
    name: 'ToolGates',
    on: 'an object',
    text: 'Holds several ToolGate annotations. Repeating ToolGate does the same.',
    members: [{ name: 'value', type: 'ToolGate[]', text: 'The gates.', isRequired: true }],
  },
  { name: 'Protect', on: 'a list object', text: 'The chat may not delete its records.' },
  {
    name: 'Identity',
    on: 'a field of a list object',
    text: 'Tells records apart: a second one with the same value is refused.',
  },
  {
    name: 'Gate',
    on: 'a field',
    text: 'The chat may set this field only while the record passes a test.',
    members: GATE,
  },
  {
    name: 'SectionGate',
    on: 'a field',
    text: 'As Gate, for this field and everything within it.',
    members: GATE,
  },
  {
    name: 'SystemOnly',
    on: 'a field',
    text: 'The chat may not set this field, or anything within it.',
  },
  {
    name: 'Consent',
    on: 'a Boolean field',
    text: 'Only the user’s click on a consent card sets it. The decision is kept with a hash of the wording.',
    members: [
      text('id', 'The name under which decisions are kept.', true),
      text('text', 'The card’s wording, shown exactly.', true),
    ],
  },
  {
    name: 'Secret',
    on: 'a String field',
    text: 'Typed into a masked box. Your host gets the value; the model and the logs get a secret_ref: reference. A gate may only compare it with null.',
    members: [
      {
        name: 'kind',
        type: 'SecretKind',
        text: 'The kind of credential.',
        constants: {
          PASSWORD: 'A password. The default.',
          TOKEN: 'An API key or access token.',
          TOTP: 'The seed of one-time codes.',
          OTHER: 'Any other secret.',
        },
      },
    ],
  },
  validator('Email', 'an email address'),
  validator('NAPhoneNumber', 'a North American phone number: ten digits, after an optional 1'),
  validator('UKPhoneNumber', 'a UK phone number, which starts with 0 or +44'),
  validator('WorldPhoneNumber', 'a phone number of 7 to 15 digits, after an optional plus'),
  validator('USZipCode', 'a ZIP code: five digits, or five, a dash and four'),
  {
    name: 'Verify',
    on: 'a field',
    text: 'Runs one of the platform’s own checks on the value.',
    members: [
      {
        name: 'value',
        type: 'ValidatorKind',
        text: 'The check.',
        isRequired: true,
        constants: {
          PRODUCT_CODE: 'A GTIN or ISBN-10 with the right check digit, or an ASIN.',
          ADDRESS: 'A postal address, which the platform may correct.',
        },
      },
    ],
  },
  hostCheck(
    'ValidatedBy',
    'a field',
    'Posts the value to the validate operation of one of your tool classes, which accepts or refuses it.',
  ),
  hostCheck(
    'VerifiedBy',
    'a field or a request class',
    'Posts the value to the verify operation of one of your tool classes, which accepts, refuses or corrects it.',
  ),
  {
    name: 'DefaultCallbackHook',
    on: 'a controller method',
    text: 'Receives the workspace’s lifecycle events, such as a finished conversation or a deleted record.',
  },
];

/** A bare name counts only where the file imports it, since `@Async` and `@Email` have other owners too. */
export function annotationNamed(
  written: string | undefined,
  file: JavaFile,
): AnnotationDoc | undefined {
  if (!written) return undefined;
  const qualified = /(?:^|\.)Confiqure\.(.+)/.exec(written)?.[1];
  const doc = ANNOTATIONS.find(({ name }) => name === (qualified ?? written));
  const outermost = `ai.confiqure.Confiqure.${written.split('.')[0]}`;
  return qualified || isImported(file, outermost) ? doc : undefined;
}
