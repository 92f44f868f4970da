import { memoised } from '../../contract/memo.ts';
import { inScope, type ScopedAnnotation } from '../names/annotation-values.ts';
import type { Resolver } from '../names/resolver.ts';
import type { Declaration, Method, TypeDeclaration, Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, isPublic, isStatic } from '../syntax/queries.ts';
import {
  bind,
  contextOf,
  type JavaType,
  javaTypeOf,
  type ProjectType,
  type TypeContext,
} from './java-type.ts';
import { unwrap } from './library.ts';
import { lombokGetterName, withoutLombokPrefix } from './lombok.ts';
import { accessorPropertyName } from './naming.ts';

/** A field, its accessors and its creator parameter, which Jackson takes as one property. */
export interface BeanProperty {
  /** Before any annotation or strategy renames it. */
  name: string;
  type: JavaType;
  /** The field, or else the first member that declares it. */
  member: Declaration;
  owner: TypeDeclaration;
  field?: Variable;
  getter?: Method;
  /** Lombok's too. */
  getterName?: string;
  isSettable: boolean;
  /** Of all its members, those of subclasses first. */
  annotations: ScopedAnnotation[];
}

interface Owner {
  declaration: TypeDeclaration;
  context: TypeContext;
}

const NAMING_ANNOTATIONS = ['JsonProperty', 'JsonGetter', 'JsonSetter'];
const NOT_PROPERTIES = ['JsonAnyGetter', 'JsonAnySetter', 'JsonValue', 'JsonCreator'];

/** Groups the members of a hierarchy (the type itself first) into properties, inherited ones first. */
export function beanPropertiesOf(hierarchy: ProjectType[], resolver: Resolver): BeanProperty[] {
  const bean = new Bean(resolver);
  const owners = hierarchy.map((type) => ({
    declaration: type.declaration,
    context: contextOf(type, resolver),
  }));
  const inheritedFirst = owners.toReversed();
  for (const owner of inheritedFirst) bean.addFields(owner);
  for (const owner of inheritedFirst) bean.addAccessors(owner);
  if (owners[0]) bean.addCreatorParameters(owners[0]);
  return bean.properties;
}

class Bean {
  readonly properties: BeanProperty[] = [];
  readonly #resolver: Resolver;

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  addFields({ declaration, context }: Owner): void {
    for (const field of declaration.fields.filter((each) => !isStatic(each))) {
      const getterName =
        declaration.kind === 'record' ? field.name : lombokGetterName(field, declaration);
      const base = withoutLombokPrefix(field, declaration);
      const isFlag = declaration.kind !== 'record' && getterName === base;
      const name = isFlag ? accessorPropertyName(base.slice(2)) : base;
      const type = javaTypeOf(field.type, context, this.#resolver);
      const hidden = this.properties.find((property) => property.name === name);
      const property = hidden ?? this.#add(name, type, field, declaration);
      Object.assign(property, { type, member: field, owner: declaration, field });
      property.getterName ??= getterName;
      this.#annotate(property, field, declaration);
    }
  }

  addAccessors(owner: Owner): void {
    const methods = owner.declaration.methods.filter(
      (method) => !isStatic(method) && !annotationOf(method, ...NOT_PROPERTIES),
    );
    for (const method of methods) {
      if (method.parameters.length === 0) this.#addGetter(method, owner);
    }
    for (const method of methods) {
      const [parameter, ...others] = method.parameters;
      if (parameter && others.length === 0) this.#addSetter(method, parameter, owner);
    }
  }

  addCreatorParameters({ declaration, context }: Owner): void {
    const creators = [...declaration.constructors, ...declaration.methods.filter(isStatic)];
    for (const creator of creators) {
      for (const parameter of creator.parameters) {
        const named = annotationOf(parameter, 'JsonProperty');
        if (!named) continue;
        const wireName = argumentOf(named);
        const assignments = 'assignments' in creator ? creator.assignments : [];
        const assigned = assignments.find((each) => each.parameter === parameter.name);
        const type = javaTypeOf(parameter.type, context, this.#resolver);
        const property =
          this.#find(wireName?.kind === 'string' ? wireName.value : undefined) ??
          this.#find(parameter.name) ??
          this.#find(assigned?.field) ??
          this.#add(parameter.name, type, parameter, declaration);
        property.isSettable = true;
        this.#annotate(property, parameter, declaration);
      }
    }
  }

  #addGetter(method: Method, { declaration, context }: Owner): void {
    const name = getterPropertyName(method);
    const component = this.properties.find((each) => each.getterName === method.name);
    const named = component ?? this.#find(name);
    const backing = named?.field ? undefined : this.#renameByGetter(method, name, declaration);
    if (named && backing) this.#merge(named, backing);
    const known = backing ?? named;
    const isVisible = isPublic(method) || annotationOf(method, ...NAMING_ANNOTATIONS);
    const type = javaTypeOf(
      method.returnType,
      bind(context, method.typeParameters, [], this.#resolver),
      this.#resolver,
    );
    const property = known ?? (name && isVisible && this.#add(name, type, method, declaration));
    if (!property) return;
    this.#annotate(property, method, declaration);
    if (!isVisible) return;
    // Accessors decide what is on the wire, but the field's type is more exact and has its constraints.
    if (!property.field || !this.#isSubtype(property.type, unwrap(type))) property.type = type;
    property.getter = method;
    property.getterName = method.name;
  }

  /** A private field with no getter of its own name goes by the name of the getter that returns it. */
  #renameByGetter(
    { returned }: Method,
    name: string,
    owner: TypeDeclaration,
  ): BeanProperty | undefined {
    if (!name || returned?.kind !== 'name') return undefined;
    const property = this.properties.find((each) => each.field?.name === returned.name);
    if (!property || property.getterName || isPublic(property.member)) return undefined;
    const hasOwnGetter = owner.methods.some(
      (method) =>
        method.parameters.length === 0 &&
        getterPropertyName(method).toLowerCase() === returned.name.toLowerCase(),
    );
    if (hasOwnGetter || annotationOf(property, 'JsonIgnore')) return undefined;
    property.name = name;
    return property;
  }

  /** Joins what a supertype's accessors declared to the field that turns out to hold it. */
  #merge(declared: BeanProperty, backing: BeanProperty): void {
    backing.annotations.push(...declared.annotations);
    backing.isSettable ||= declared.isSettable;
    this.properties.splice(this.properties.indexOf(declared), 1);
  }

  #isSubtype(type: JavaType, other: JavaType): boolean {
    if (type.name === other.name) return true;
    if (!type.declaration || !other.declaration) return false;
    return this.#resolver.lineageOf(type.declaration).includes(other.declaration);
  }

  #addSetter(method: Method, parameter: Variable, { declaration, context }: Owner): void {
    const name = setterPropertyName(method);
    if (!name) return;
    const known = this.#find(name);
    if (!known && !isPublic(method) && !annotationOf(method, ...NAMING_ANNOTATIONS)) return;
    const scope = bind(context, method.typeParameters, [], this.#resolver);
    const property =
      known ??
      this.#add(name, javaTypeOf(parameter.type, scope, this.#resolver), method, declaration);
    property.isSettable = true;
    this.#annotate(property, method, declaration);
  }

  /** Letter case is the last resort, since `getXOffset` and `getURL` do not tell it. */
  #find(name: string | undefined): BeanProperty | undefined {
    if (!name) return undefined;
    const lowerCase = name.toLowerCase();
    return (
      this.properties.find((each) => each.name === name) ??
      this.properties.find((each) => each.name.toLowerCase() === lowerCase) ??
      this.properties.find((each) => each.field?.name === name)
    );
  }

  #add(name: string, type: JavaType, member: Declaration, owner: TypeDeclaration): BeanProperty {
    const property = { name, type, member, owner, isSettable: false, annotations: [] };
    this.properties.push(property);
    return property;
  }

  #annotate(property: BeanProperty, member: Declaration, owner: TypeDeclaration): void {
    property.annotations.unshift(...inScope(member.annotations, owner));
  }
}

/** Empty when the method is no getter. */
const getterPropertyName = memoised((method: Method): string => {
  const { name: returnType } = method.returnType;
  if (returnType === 'void') return '';
  const prefix = /^boolean$/i.test(returnType) ? /^(?:get|is)(.+)$/ : /^get(.+)$/;
  return propertyNameOf(method, prefix);
});

/** Empty when the method is no setter. */
const setterPropertyName = memoised((method: Method) => propertyNameOf(method, /^set(\P{Ll}.*)$/u));

function propertyNameOf(method: Method, form: RegExp): string {
  const suffix = form.exec(method.name)?.[1];
  if (suffix) return accessorPropertyName(suffix);
  return annotationOf(method, ...NAMING_ANNOTATIONS) ? method.name : '';
}
