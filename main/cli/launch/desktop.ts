import { UserError } from '../../../app/user-error.ts';
import { NoWindow, runElectron } from './electron.ts';

export interface DesktopOptions {
  smoke?: boolean;
}

/** The window where there can be one, and a browser otherwise. */
export async function openDesktop(
  projectFolder: string | undefined,
  { smoke }: DesktopOptions,
): Promise<void> {
  const args = [projectFolder, smoke && '--smoke'].filter((each) => typeof each === 'string');
  try {
    process.exitCode = await runElectron(args);
  } catch (error) {
    if (!(error instanceof NoWindow)) throw error;
    if (smoke) throw new UserError(`The window cannot open: ${error.message}.`);
    console.error(`Serving the console to a browser, because ${error.message}.`);
    const { serve } = await import('./serve.ts');
    await serve(projectFolder, { open: true });
  }
}
