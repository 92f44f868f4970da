import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const MODULES = 40;
const FILES_A_MODULE = 30;

/** The example shop among 1,200 classes that its tools do not reach. */
export function generateJavaProject(folder: string): string {
  const filter = (path: string): boolean => basename(path) !== 'target';
  cpSync('examples/shop', join(folder, 'shop'), { recursive: true, filter });
  const members = Array.from(
    { length: 40 },
    (_, index) =>
      `  private String part${index};\n  public String getPart${index}() { return part${index}; }\n`,
  ).join('');
  for (let module = 0; module < MODULES; module++) {
    const sources = join(folder, `module${module}/src/main/java/example/module${module}`);
    mkdirSync(sources, { recursive: true });
    for (let file = 0; file < FILES_A_MODULE; file++) {
      const text = `package example.module${module};\n\npublic class Entity${file} {\n${members}}\n`;
      writeFileSync(join(sources, `Entity${file}.java`), text);
    }
  }
  return folder;
}
