import type { Gate, HostCheck, Property, Validator } from '../../contract/data-type.ts';
import type { Annotated, AnnotationValues, ScopedAnnotation } from '../names/annotation-values.ts';
import { annotationOf, argumentOf, symbolOf } from '../syntax/queries.ts';

const FORMATS = [
  'Email',
  'NAPhoneNumber',
  'UKPhoneNumber',
  'WorldPhoneNumber',
  'USZipCode',
] as const;
const VERIFIERS = ['PRODUCT_CODE', 'ADDRESS'] as const;
const SECRET_KINDS = ['PASSWORD', 'TOKEN', 'TOTP', 'OTHER'] as const;

export const CHECK_METHODS: ReadonlyMap<string, HostCheck['method']> = new Map([
  ['Confiqure.ValidatedBy', 'validate'],
  ['Confiqure.VerifiedBy', 'verify'],
]);

/** What Confiqure's annotations on a field ask of the engine. */
export function guardsOf(field: Annotated, values: AnnotationValues): Partial<Property> {
  if (!field.annotations.some(({ name }) => name.startsWith('Confiqure.'))) return {};
  const secret = annotationOf(field, 'Confiqure.Secret');
  const secretKind = symbolOf(argumentOf(secret, 'kind'));
  const consent = annotationOf(field, 'Confiqure.Consent');
  const gates = field.annotations.filter(
    ({ name }) => name === 'Confiqure.Gate' || name === 'Confiqure.SectionGate',
  );
  return {
    validators: unlessEmpty(field.annotations.flatMap((each) => validatorOf(each, values))),
    hostChecks: hostChecksOf(field, values),
    // Only the consent card may set a consent field.
    systemOnly: (annotationOf(field, 'Confiqure.SystemOnly') ?? consent) && true,
    secret: secret && (SECRET_KINDS.find((kind) => kind === secretKind) ?? 'PASSWORD'),
    identity: annotationOf(field, 'Confiqure.Identity') && true,
    consent: consent && {
      id: values.text(consent, 'id') ?? '',
      text: values.text(consent, 'text') ?? '',
    },
    gates: unlessEmpty(gates.map((gate) => gateOf(gate, values))),
  };
}

function validatorOf(annotation: ScopedAnnotation, values: AnnotationValues): Validator[] {
  const kind =
    annotation.name === 'Confiqure.Verify'
      ? VERIFIERS.find((each) => each === symbolOf(argumentOf(annotation)))
      : FORMATS.find((each) => annotation.name === `Confiqure.${each}`);
  return kind ? [{ kind, message: values.text(annotation, 'message') }] : [];
}

export function hostChecksOf(owner: Annotated, values: AnnotationValues): HostCheck[] | undefined {
  return unlessEmpty(
    owner.annotations.flatMap((annotation) => {
      const method = CHECK_METHODS.get(annotation.name);
      const className = method && symbolOf(argumentOf(annotation));
      return className ? [{ className, method, message: values.text(annotation, 'message') }] : [];
    }),
  );
}

export function gateOf(annotation: ScopedAnnotation, values: AnnotationValues): Gate {
  const predicate = argumentOf(annotation, 'requires');
  return {
    requires: values.text(annotation, 'requires') ?? '',
    message: values.text(annotation, 'message'),
    location: predicate?.location ?? annotation.location,
  };
}

export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
