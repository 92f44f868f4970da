import { emptyContract } from '../contract/contract.ts';
import type { Diagnostic } from '../contract/diagnostic.ts';
import type { JavaModel } from './model.ts';
import { Resolver } from './names/resolver.ts';
import { SourceIndex } from './names/source-index.ts';
import { runRules } from './rules/rule.ts';
import { syntaxError } from './rules/syntax-error.ts';
import { unresolvedType } from './rules/unresolved-type.ts';
import type { JavaSources } from './source-files.ts';
import type { TypeDeclaration } from './syntax/model.ts';
import { loadJavaParser } from './syntax/parser.ts';
import { typesIn } from './syntax/queries.ts';
import { readRecordObject } from './tools/record-object.ts';
import { isToolClass, readTool } from './tools/tool-class.ts';
import type { Reading } from './types/reading.ts';
import { readJacksonSettings } from './types/settings.ts';
import { TypeReader } from './types/type-reader.ts';

export interface JavaProject extends JavaModel {
  /** What could not be read. `checkJavaProject` gives these and the findings of every other rule. */
  diagnostics: Diagnostic[];
}

/** Reads the tool classes and objects of a project. Text that was read before is not parsed again. */
export async function readJavaProject(sources: JavaSources): Promise<JavaProject> {
  const [parse, settingsFor] = await Promise.all([loadJavaParser(), readJacksonSettings(sources)]);
  const index = new SourceIndex(sources, parse);
  const resolver = new Resolver(index);
  const reader = new TypeReader(resolver);
  const readingOf = (type: TypeDeclaration): Reading =>
    reader.readingFor(settingsFor(type.file.path));

  const entryFiles = index.entryFiles();
  const types = entryFiles.flatMap(typesIn);
  const tools = types.filter(isToolClass).map((type) => readTool(type, readingOf(type)));
  const objects = types.flatMap((type) => readRecordObject(type, readingOf(type)) ?? []);
  reader.finish();

  const contract = {
    ...emptyContract(),
    toolClasses: tools.map(({ toolClass }) => toolClass),
    objects: objects.map(({ object }) => object),
    types: reader.table,
  };
  const files = [...new Set([...entryFiles, ...resolver.reached])];
  const model = { contract, sources, files, tools, objects, notes: reader.notes, index, resolver };
  return { ...model, diagnostics: runRules([syntaxError, unresolvedType], model) };
}
