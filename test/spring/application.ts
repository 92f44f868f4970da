import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import type { Host } from '../../app/host/dispatcher.ts';
import { ReplyListener, replyOrigin } from '../../app/host/reply-listener.ts';
import { loadProject } from '../../app/project/load.ts';
import { freePort } from '../support/host.ts';

/** Builds a Maven module and runs it on loopback until the file's tests end. */
export async function startApplication(folder: string, name: string) {
  const build = ['-q', '-B', '-f', 'test/spring', '-pl', `:${name}`, '-am', 'package'];
  await promisify(execFile)('mvn', build, { shell: process.platform === 'win32' }).catch(
    (error) => {
      throw new Error(`These tests need Java 25 and Maven 3.10.\n${error.stdout || error.message}`);
    },
  );

  const replies = new ReplyListener(await freePort());
  const settings = [
    '--server.address=127.0.0.1',
    '--server.port=0',
    '--server.shutdown=immediate',
    '--spring.web.error.include-message=always',
    // The same, for Spring Boot 3.
    '--server.error.include-message=always',
    `--confiqure.base-url=${replyOrigin(replies.port)}`,
    '--confiqure.api-key=test',
  ];
  const java = spawn(
    'java',
    ['-XX:TieredStopAtLevel=1', '-jar', `${folder}/target/${name}.jar`, ...settings],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(java, 'exit');
  afterAll(async () => {
    java.kill();
    await Promise.all([exited, replies.close()]);
  });

  const { contract } = await loadProject({ folder });
  const url = `http://127.0.0.1:${await portIn(java.stdout)}`;
  const host: Host = { url, headers: {}, windowSeconds: 60, replies };
  return { contract, host };
}

/** The log is read to its end, so that the application never blocks on it. */
function portIn(log: NodeJS.ReadableStream) {
  const lines: string[] = [];
  return new Promise<string>((resolve, reject) => {
    createInterface({ input: log })
      .on('line', (line) => {
        lines.push(line);
        const port = /Tomcat started on port (\d+)/.exec(line)?.[1];
        if (port) resolve(port);
      })
      .on('close', () => reject(new Error(`The application stopped:\n${lines.join('\n')}`)));
  });
}
