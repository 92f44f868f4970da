import type { Node } from 'web-tree-sitter';
import { canonicalAnnotationName } from './annotation-names.ts';
import { decimalValue, integerValue, stringValue } from './literals.ts';
import type { Annotation, Expression, ExpressionForm, JavaFile, TypeReference } from './model.ts';
import { dottedName, isAnnotation, locate, partsOf, textOf } from './nodes.ts';

// Annotations, expressions and types, which contain one another.

export function readAnnotation(node: Node, file: JavaFile): Annotation {
  const [name = node, argumentList] = partsOf(node);
  const writtenName = dottedName(name, file);
  return {
    name: canonicalAnnotationName(writtenName, file.imports),
    writtenName,
    arguments: partsOf(argumentList).map((argument) => {
      const [key, value = argument] =
        argument.type === 'element_value_pair' ? partsOf(argument) : [];
      return {
        name: key ? textOf(key, file) : 'value',
        value: readExpression(value, file),
        isPositional: !key,
      };
    }),
    location: locate(node, file),
  };
}

export function readExpression(node: Node, file: JavaFile): Expression {
  const text = textOf(node, file);
  return { text, location: locate(node, file), ...formOf(node, text, file) };
}

export function readExpressions(list: Node | null, file: JavaFile): Expression[] {
  return partsOf(list).map((part) => readExpression(part, file));
}

const OTHER: ExpressionForm = { kind: 'other' };

function formOf(node: Node, text: string, file: JavaFile): ExpressionForm {
  switch (node.type) {
    case 'string_literal':
    case 'character_literal':
      return { kind: 'string', value: stringValue(text), isTextBlock: text.startsWith('"""') };
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return { kind: 'number', value: integerValue(text) };
    case 'decimal_floating_point_literal':
      return { kind: 'number', value: decimalValue(text) };
    case 'true':
    case 'false':
      return { kind: 'boolean', value: text === 'true' };
    case 'identifier':
    case 'field_access':
    case 'this':
      return { kind: 'name', name: dottedName(node, file).replace(/^this\./, '') };
    case 'element_value_array_initializer':
      return { kind: 'array', elements: readExpressions(node, file) };
    case 'annotation':
    case 'marker_annotation':
      return { kind: 'annotation', annotation: readAnnotation(node, file) };
    case 'binary_expression':
      return binaryOf(node, file);
    case 'method_invocation':
      return callOf(node, file);
    default:
      return wrapperOf(node, text, file);
  }
}

function wrapperOf(node: Node, text: string, file: JavaFile): ExpressionForm {
  const [part] = partsOf(node);
  if (!part) return OTHER;
  if (node.type === 'class_literal') return { kind: 'class', type: readTypeReference(part, file) };
  if (node.type === 'parenthesized_expression') {
    return { kind: 'parenthesized', inner: readExpression(part, file) };
  }
  if (node.type !== 'unary_expression' || !text.startsWith('-')) return OTHER;
  const operand = readExpression(part, file);
  return operand.kind === 'number' ? { kind: 'number', value: `-${operand.value}` } : OTHER;
}

function binaryOf(node: Node, file: JavaFile): ExpressionForm {
  const operator = node.childForFieldName('operator')?.type;
  if (operator === '+') return sumOf(node, file);
  if (operator !== '*' && operator !== '-') return OTHER;
  const [left, right] = partsOf(node).map((part) => readExpression(part, file));
  const kind = operator === '*' ? 'product' : 'difference';
  return left && right ? { kind, left, right } : OTHER;
}

function sumOf(node: Node, file: JavaFile): ExpressionForm {
  const operands: Expression[] = [];
  let rest = node;
  while (rest.childForFieldName('operator')?.type === '+' && rest.type === 'binary_expression') {
    const [left, right] = partsOf(rest);
    if (!left || !right) return OTHER;
    operands.push(readExpression(right, file));
    rest = left;
  }
  return { kind: 'sum', operands: [readExpression(rest, file), ...operands.reverse()] };
}

function callOf(node: Node, file: JavaFile): ExpressionForm {
  const target = node.childForFieldName('object');
  return {
    kind: 'call',
    target: target ? readExpression(target, file) : undefined,
    method: textOf(node.childForFieldName('name') ?? node, file),
    arguments: readExpressions(node.childForFieldName('arguments'), file),
  };
}

export function readTypeReference(node: Node, file: JavaFile): TypeReference {
  const reference: TypeReference = {
    name: '',
    arguments: [],
    dimensions: 0,
    annotations: [],
    text: textOf(node, file),
    location: locate(node, file),
  };
  addTypePart(reference, node, file);
  return reference;
}

function addTypePart(reference: TypeReference, node: Node, file: JavaFile): void {
  switch (node.type) {
    case 'annotation':
    case 'marker_annotation':
      reference.annotations.push(readAnnotation(node, file));
      break;
    case 'annotated_type':
    case 'array_type':
    case 'generic_type':
    case 'scoped_type_identifier':
      for (const part of partsOf(node)) addTypePart(reference, part, file);
      break;
    case 'dimensions':
      reference.dimensions += dimensionsOf(node);
      break;
    case 'type_arguments':
      reference.arguments = partsOf(node).map((part) => readTypeReference(part, file));
      break;
    case 'wildcard':
      reference.name = '?';
      reference.arguments = partsOf(node)
        .filter((part) => !isAnnotation(part) && part.type !== 'super')
        .map((bound) => readTypeReference(bound, file));
      break;
    default:
      reference.name += (reference.name && '.') + textOf(node, file);
      reference.arguments = [];
  }
}

export function dimensionsOf(node: Node): number {
  return node.children.filter((child) => child.type === '[').length;
}
