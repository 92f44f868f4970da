import type { Node } from 'web-tree-sitter';
import type {
  Comment,
  Constructor,
  Declaration,
  EnumConstant,
  Expression,
  JavaFile,
  Method,
  TypeParameter,
  TypeReference,
  Variable,
} from './model.ts';
import { childOfType, isComment, locate, partsOf, textOf } from './nodes.ts';
import {
  dimensionsOf,
  readAnnotation,
  readExpression,
  readExpressions,
  readTypeReference,
} from './read-terms.ts';

/** A declaration's node, with the comments around it. */
export interface Member {
  node: Node;
  comments: Comment[];
}

/** The declarations in a body or a list, each with its comments. */
export function membersOf(container: Node | null | undefined, file: JavaFile): Member[] {
  const members: Member[] = [];
  let pending: Comment[] = [];
  const nodes = flatten(container);
  for (const [index, node] of nodes.entries()) {
    if (!isComment(node)) {
      members.push({ node, comments: pending });
      pending = [];
      continue;
    }
    const previous = members.at(-1);
    const endsLine =
      previous?.node.endPosition.row === node.startPosition.row &&
      nodes[index + 1]?.startPosition.row !== node.endPosition.row;
    if (endsLine) previous.comments.push(readComment(node, 'after', file));
    pending.push(readComment(node, endsLine ? 'previous' : 'before', file));
  }
  return members;
}

/** In a file in mid-edit, whole declarations can lie inside what the parser skipped. */
const TRANSPARENT = new Set(['ERROR', 'enum_body_declarations']);

function flatten(container: Node | null | undefined): Node[] {
  return (container?.namedChildren ?? []).flatMap((child) =>
    TRANSPARENT.has(child.type) ? flatten(child) : child,
  );
}

function readComment(node: Node, place: Comment['place'], file: JavaFile): Comment {
  return { text: textOf(node, file), location: locate(node, file), place };
}

export function readDeclaration(
  { node, comments }: Member,
  file: JavaFile,
  named: Node = node,
): Declaration {
  const name = named.childForFieldName('name') ?? named;
  const declaration: Declaration = {
    name: textOf(name, file),
    location: locate(name, file),
    extent: locate(node, file),
    modifiers: [],
    annotations: [],
    comments: [...comments],
  };
  for (const child of node.namedChildren) {
    if (child.startIndex >= name.startIndex) break;
    for (const part of child.type === 'modifiers' ? child.children : [child]) {
      const { type } = part;
      if (type.endsWith('annotation')) declaration.annotations.push(readAnnotation(part, file));
      else if (type.endsWith('_comment'))
        declaration.comments.push(readComment(part, 'inside', file));
      else if (part !== child) declaration.modifiers.push(type);
    }
  }
  return declaration;
}

/** One field declaration can declare several. */
export function readFields(member: Member, file: JavaFile): Variable[] {
  return member.node.childrenForFieldName('declarator').map((declarator) => {
    const value = declarator.childForFieldName('value');
    return {
      ...readDeclaration(member, file, declarator),
      type: readDeclaredType(member.node, declarator, file),
      initializer: value ? readExpression(value, file) : undefined,
    };
  });
}

export function readParameters(owner: Node, file: JavaFile): Variable[] {
  return membersOf(owner.childForFieldName('parameters'), file).flatMap((member) => {
    const { node } = member;
    if (node.type === 'formal_parameter') {
      return [{ ...readDeclaration(member, file), type: readDeclaredType(node, node, file) }];
    }
    const declarator = node.type === 'spread_parameter' && childOfType(node, 'variable_declarator');
    const element = partsOf(node).find((part) => part.type !== 'modifiers');
    if (!declarator || !element) return [];
    const type = readTypeReference(element, file);
    type.dimensions++;
    return [{ ...readDeclaration(member, file, declarator), type }];
  });
}

/** Brackets may also follow the name, as in `int sizes[]`. */
function readDeclaredType(node: Node, declarator: Node, file: JavaFile): TypeReference {
  const type = readTypeReference(node.childForFieldName('type') ?? node, file);
  const brackets = declarator.childForFieldName('dimensions');
  if (brackets) type.dimensions += dimensionsOf(brackets);
  return type;
}

export function readMethod(member: Member, file: JavaFile): Method {
  const { node } = member;
  const parameters = readParameters(node, file);
  return {
    ...readDeclaration(member, file),
    typeParameters: readTypeParameters(node, file),
    returnType: readDeclaredType(node, node, file),
    parameters,
    returned: parameters.length === 0 ? readReturned(node, file) : undefined,
  };
}

function readReturned(method: Node, file: JavaFile): Expression | undefined {
  const [statement] = partsOf(method.childForFieldName('body'));
  const [value] = statement?.type === 'return_statement' ? partsOf(statement) : [];
  return value && readExpression(value, file);
}

const ASSIGNMENT = /^(?:this\s*\.\s*)?([\p{L}\p{N}_$]+)\s*=\s*([\p{L}\p{N}_$]+)\s*;$/u;

export function readConstructor(member: Member, file: JavaFile): Constructor {
  const statements = partsOf(member.node.childForFieldName('body'));
  return {
    ...readDeclaration(member, file),
    parameters: readParameters(member.node, file),
    assignments: statements.flatMap((statement) => {
      const [, field, parameter] = ASSIGNMENT.exec(textOf(statement, file)) ?? [];
      return field && parameter ? [{ field, parameter }] : [];
    }),
  };
}

export function readEnumConstant(member: Member, file: JavaFile): EnumConstant {
  return {
    ...readDeclaration(member, file),
    arguments: readExpressions(member.node.childForFieldName('arguments'), file),
  };
}

export function readTypeParameters(owner: Node, file: JavaFile): TypeParameter[] {
  return partsOf(owner.childForFieldName('type_parameters')).map((parameter) => {
    const [bound] = partsOf(childOfType(parameter, 'type_bound'));
    return {
      name: textOf(childOfType(parameter, 'type_identifier') ?? parameter, file),
      bound: bound && readTypeReference(bound, file),
    };
  });
}
