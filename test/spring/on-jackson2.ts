import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SOURCE = 'test/spring/echo';
const COPY = 'test/spring/target/echo-jackson2';

/** Copies the echo application to Spring Boot 3, whose Jackson many hosts still run. Returns its folder. */
export function echoOnJackson2() {
  rmSync(COPY, { recursive: true, force: true });
  for (const path of globSync(['pom.xml', 'src/**/*.java'], { cwd: SOURCE })) {
    const text = readFileSync(join(SOURCE, path), 'utf8')
      .replace(/(?<=starter-parent<\/artifactId>\s*<version>)[^<]+/, '3.5.16')
      .replace('starter-webmvc', 'starter-web')
      .replaceAll('>echo<', '>echo-jackson2<')
      .replaceAll('tools.jackson.', 'com.fasterxml.jackson.');
    mkdirSync(dirname(join(COPY, path)), { recursive: true });
    writeFileSync(join(COPY, path), text);
  }
  return COPY;
}
