/** The shell prints this, so that its launcher can tell a failed start from a later crash. */
export const windowOpenLine: string = 'The console is open in its window.';
