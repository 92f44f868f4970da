import { posix } from 'node:path';
import type { TextEdit } from '../../contract/diagnostic.ts';
import type { SourceLocation } from '../../contract/location.ts';
import type { JavaModel } from '../../java/model.ts';
import { isSourceFile } from '../../java/source-files.ts';
import type { TypeDeclaration } from '../../java/syntax/model.ts';
import { UserError } from '../../user-error.ts';
import { insertion, missingImports } from './imports.ts';
import {
  fileText,
  objectSnippet,
  operationSnippet,
  recordSnippet,
  toolClassSnippet,
} from './java-text.ts';
import type { Snippet } from './java-text.ts';
import type { OperationRequest, TemplateRequest } from './request.ts';

/** Edits for the editor to make, unsaved, and the place to show then. A new file is an insertion. */
export interface Scaffold {
  edits: TextEdit[];
  show: SourceLocation;
}

const INPUT_COMPONENT = 'String id';
const OUTPUT_COMPONENT = 'String message';

export function scaffold(request: TemplateRequest, java: JavaModel | undefined): Scaffold {
  checkNames(request);
  if (request.template === 'operation') return addOperation(request, java);
  const { name } = request;
  const folder = posix.normalize(request.folder.replaceAll('\\', '/'));
  if (request.template === 'object') {
    const created = newFile(folder, name, objectSnippet(request), java);
    return { edits: [created], show: created };
  }

  const stem = name.replace(/(?<=.)Tool$/, '');
  const [input, output] = [`${stem}Query`, `${stem}Result`];
  const first = { name: 'find', kind: 'server', input, output, confirm: false } as const;
  const created = newFile(folder, name, toolClassSnippet(name, first), java);
  const records = Object.entries({ [input]: INPUT_COMPONENT, [output]: OUTPUT_COMPONENT })
    .filter(([type]) => !java?.index.file(posix.join(folder, `${type}.java`)))
    .map(([type, component]) => newFile(folder, type, recordSnippet(type, component), java));
  return { edits: [created, ...records], show: created };
}

function checkNames(request: TemplateRequest): void {
  const isOperation = request.template === 'operation';
  if (isOperation && !/^\p{Ll}[\p{L}\p{N}_]*$/u.test(request.name)) {
    throw new UserError('An operation’s name is one word that starts in lower case.');
  }
  for (const name of isOperation ? [request.input, request.output] : [request.name]) {
    if (/^\p{Lu}[\p{L}\p{N}_]*$/u.test(name)) continue;
    throw new UserError(`"${name}" is no class name: that is one word that starts with a capital.`);
  }
}

function addOperation(request: OperationRequest, java: JavaModel | undefined): Scaffold {
  const tool = java?.tools.find(({ toolClass }) => toolClass.name === request.toolClass);
  if (!java || !tool) throw new UserError(`The project has no tool class ${request.toolClass}.`);
  const { file, extent, methods } = tool.declaration;
  if (methods.some(({ name }) => name === request.name)) {
    throw new UserError(`${request.toolClass} already has a method ${request.name}.`);
  }
  if (file.syntaxErrors.length > 0) {
    throw new UserError(`Mend the syntax error in ${posix.basename(file.path)} first.`);
  }

  const { input, output, kind } = request;
  const components = {
    ...(kind !== 'async' && { [output]: OUTPUT_COMPONENT }),
    [input]: INPUT_COMPONENT,
  };
  const types = Object.entries(components).map(([name, component]) =>
    provide(name, component, tool.declaration, java),
  );
  const { code, imports } = operationSnippet(request, indentOf(tool.declaration));
  const imported = missingImports(file, [
    ...imports,
    ...types.flatMap((type) => type.imports ?? []),
  ]);
  const method = insertion(file.path, extent.endLine, extent.endColumn - 1, `\n${code}`);

  const line = method.line + (imported?.text ?? '').split('\n').length;
  const edits = [imported, method, ...types.map(({ created }) => created)];
  return {
    edits: edits.filter((edit) => edit !== undefined),
    show: insertion(file.path, line, 1, ''),
  };
}

/** A type that the class sees needs nothing, one from elsewhere an import, and any other a new record. */
function provide(
  name: string,
  component: string,
  user: TypeDeclaration,
  java: JavaModel,
): { imports?: string; created?: TextEdit } {
  const isSeen =
    user.file.imports.some((one) => one.name.endsWith(`.${name}`)) || JAVA_LANG.test(name);
  if (isSeen || java.resolver.findType(name, user)) return {};
  const [only, another] = java.index.typesNamed(name);
  if (only && another)
    throw new UserError(`Several classes are named ${name}; import one of them first.`);
  if (only) return { imports: only.qualifiedName };
  return {
    created: newFile(posix.dirname(user.file.path), name, recordSnippet(name, component), java),
  };
}

const JAVA_LANG = /^(String|Void|Object|Boolean|Integer|Long|Double)$/;

function indentOf({ file, methods: [method] }: TypeDeclaration): string {
  const line = method && file.text.split(/\r\n?|\n/)[method.extent.line - 1];
  return /^\s+/.exec(line ?? '')?.[0] ?? '    ';
}

function newFile(
  folder: string,
  name: string,
  snippet: Snippet,
  java: JavaModel | undefined,
): TextEdit {
  const path = posix.join(folder, `${name}.java`);
  if (posix.isAbsolute(path) || !isSourceFile(path)) {
    throw new UserError(`${folder} is not among the project's source folders.`);
  }
  if (java?.index.file(path)) throw new UserError(`${path} already exists.`);
  return insertion(path, 1, 1, fileText(packageAt(posix.dirname(path), java), snippet));
}

/** That of a file in the folder, or else the one that the folder's path spells. */
function packageAt(folder: string, java: JavaModel | undefined): string {
  const sibling = java?.sources.paths.find(
    (path) => path.endsWith('.java') && posix.dirname(path) === folder,
  );
  const spelled = /(?:^|\/)src\/(?:\w+\/java\/)?(.*)\/$/.exec(`${folder}/`)?.[1] ?? '';
  const guessed = /^\w+\/java$/.test(spelled) ? '' : spelled.replaceAll('/', '.');
  return java?.index.file(sibling ?? '')?.packageName ?? guessed;
}
