import type { Node } from 'web-tree-sitter';
import type { SourceLocation } from '../../contract/location.ts';
import type { Import, JavaFile, TypeDeclaration, TypeReference } from './model.ts';
import { childOfType, dottedName, locate, partsOf } from './nodes.ts';
import {
  type Member,
  membersOf,
  readConstructor,
  readDeclaration,
  readEnumConstant,
  readFields,
  readMethod,
  readParameters,
  readTypeParameters,
} from './read-members.ts';
import { linesOf } from './ranges.ts';
import { readTypeReference } from './read-terms.ts';

const TYPE_KINDS: Record<string, TypeDeclaration['kind']> = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
  record_declaration: 'record',
  annotation_type_declaration: 'annotation',
};

export function emptyFile(path: string, text: string): JavaFile {
  return {
    path,
    text,
    packageName: '',
    imports: [],
    types: [],
    syntaxErrors: [],
    quotedMentions: [],
  };
}

/** Copies the declarations out of a tree, which can then be freed. */
export function readFile(root: Node, path: string, text: string): JavaFile {
  const file = emptyFile(path, text);
  for (const member of membersOf(root, file)) {
    const { node } = member;
    const kind = TYPE_KINDS[node.type];
    if (kind) file.types.push(readType(member, kind, file));
    else if (node.type === 'import_declaration') file.imports.push(readImport(node, file));
    else if (node.type === 'package_declaration') {
      file.packageName = dottedName(partsOf(node).at(-1) ?? node, file);
      file.packageLocation = locate(node, file);
    }
  }
  file.quotedMentions = quotedMentionsIn(root, file);
  return file;
}

function quotedMentionsIn(root: Node, file: JavaFile): SourceLocation[] {
  return [...file.text.matchAll(/@Confiqure(?![\w.])/g)].flatMap(({ index }) => {
    if (!root.descendantForIndex(index, index + 1)?.type.endsWith('string_fragment')) return [];
    const lines = linesOf(file.text.slice(0, index));
    const [line, column] = [lines.length, (lines.at(-1)?.length ?? 0) + 1];
    return [{ file: file.path, line, column, endLine: line, endColumn: column + 1 }];
  });
}

function readImport(node: Node, file: JavaFile): Import {
  const [name = node, asterisk] = partsOf(node);
  return {
    name: dottedName(name, file),
    isStatic: node.child(1)?.type === 'static',
    isWildcard: asterisk !== undefined,
    location: locate(node, file),
  };
}

function readType(
  member: Member,
  kind: TypeDeclaration['kind'],
  file: JavaFile,
  outer?: TypeDeclaration,
): TypeDeclaration {
  const { node } = member;
  const declaration = readDeclaration(member, file);
  const prefix = outer?.qualifiedName ?? file.packageName;
  const [superclass] = partsOf(childOfType(node, 'superclass'));
  const type: TypeDeclaration = {
    ...declaration,
    kind,
    qualifiedName: prefix ? `${prefix}.${declaration.name}` : declaration.name,
    file,
    outer,
    typeParameters: readTypeParameters(node, file),
    superclass: superclass && readTypeReference(superclass, file),
    interfaces: readTypeList(
      childOfType(node, kind === 'interface' ? 'extends_interfaces' : 'super_interfaces'),
      file,
    ),
    permits: readTypeList(childOfType(node, 'permits'), file),
    fields: readParameters(node, file),
    methods: [],
    constructors: [],
    constants: [],
    memberTypes: [],
  };
  for (const inner of membersOf(node.childForFieldName('body'), file)) addMember(type, inner);
  if (kind === 'interface' || kind === 'annotation') addImpliedModifiers(type);
  return type;
}

function readTypeList(clause: Node | undefined, file: JavaFile): TypeReference[] {
  return partsOf(partsOf(clause)[0]).map((part) => readTypeReference(part, file));
}

function addMember(type: TypeDeclaration, member: Member): void {
  const { file } = type;
  const nodeType = member.node.type;
  const kind = TYPE_KINDS[nodeType];
  if (kind) type.memberTypes.push(readType(member, kind, file, type));
  else if (nodeType === 'method_declaration') type.methods.push(readMethod(member, file));
  else if (nodeType === 'enum_constant') type.constants.push(readEnumConstant(member, file));
  else if (nodeType === 'constructor_declaration') {
    type.constructors.push(readConstructor(member, file));
  } else if (nodeType === 'field_declaration' || nodeType === 'constant_declaration') {
    type.fields.push(...readFields(member, file));
  }
}

function addImpliedModifiers(type: TypeDeclaration): void {
  for (const field of type.fields) field.modifiers.push('public', 'static', 'final');
  for (const { modifiers } of type.methods) {
    if (!modifiers.includes('private')) modifiers.push('public');
  }
}
