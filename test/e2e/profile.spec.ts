import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configure } from 'configure';
import { expectAccessible, panesOf } from './sessions-screen.ts';
import { expect, test } from './support/fixture.ts';
import { showContracts } from './support/workbench.ts';

test('switches choose the profile tools, and a pasted call is tried and answered', async ({
  page,
  app,
}) => {
  await showContracts(page);
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Choose profile tools' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('actions: [],');
  await dialog.getByRole('button', { name: 'Backend MCP' }).click();
  await dialog.getByRole('switch', { name: 'email.send' }).click();
  await expect(dialog).toContainText('actions: ["calendar.create_event"],');
  await expect(dialog.getByRole('listitem').first()).toHaveText(
    'configure_gmail_searchAddedtool search',
  );
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Offer 11 tools' }).click();
  await expect(dialog).toBeHidden();
  const settings = JSON.parse(readFileSync(join(app.projectFolder, 'toolclass.json'), 'utf8'));
  expect(settings.profileTools).toEqual([
    'default',
    'gmail',
    'calendar',
    'drive',
    'notion',
    'calendar.create_event',
    'commit',
  ]);

  await page.getByRole('treeitem', { name: 'profile_read' }).click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Metering class: read');
  await page.getByRole('tab', { name: 'Try it' }).click();
  await preview.getByRole('radio', { name: 'JSON' }).click();
  const pasted = { name: 'configure_profile_search', input: { query: 'hazelnuts', limit: '5' } };
  await preview.getByRole('textbox', { name: 'Arguments as JSON' }).fill(JSON.stringify(pasted));
  await expect(preview).toContainText('Would drop a value');
  await preview.getByRole('button', { name: 'Run in the sandbox' }).click();
  await expect(preview).toContainText('Is allergic to hazelnuts.');
  await expectAccessible(page);
});

test('the sandbox is edited and served, and the real SDK’s calls become a session', async ({
  page,
  app,
}) => {
  const showSandbox = () => page.getByRole('navigation').getByText('Sandbox').click();
  const collection = (name: string) =>
    page.getByRole('listbox', { name: 'Collection' }).getByRole('option', { name });
  await showSandbox();
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(dialog.getByRole('alert')).toContainText('text:');
  await dialog.getByRole('textbox', { name: 'text' }).fill('Owns a tandem.');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(collection('Memories')).toContainText('12');
  await page.getByRole('button', { name: 'Remove the record' }).click();
  await expect(collection('Memories')).toContainText('11');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(collection('Memories')).toContainText('12');

  await page.getByLabel('Loopback port').fill('0');
  await page.getByRole('button', { name: 'Serve', exact: true }).click();
  await expect(page.getByText('baseUrl: "http://127.0.0.1:')).toBeVisible();
  const { address } = (await app.call('sandbox.server', {}))!;
  const profile = new Configure({ baseUrl: address, apiKey: 'key', agent: 'tester' }).profile({
    token: 'token',
  });
  expect((await profile.search({ query: 'tandem' })).results).toHaveLength(1);
  const send = () =>
    profile.executeTool({
      name: 'configure_email_send',
      input: { to: 'kim@example.com', subject: 'Hi', body: 'Hello' },
    });
  await send();
  const approval = page.getByRole('switch', { name: 'The user has approved' });
  await approval.click();
  await expect(approval).not.toBeChecked();
  await expect(send()).rejects.toMatchObject({ code: 'ACCESS_DENIED' });
  await collection('Outbox').click();
  await expect(page.getByRole('region', { name: 'Record' })).toContainText('kim@example.com');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'configure_email_send' }).click();
  const { transcript, inspector } = panesOf(page);
  await expect(transcript.getByRole('group', { name: 'Metering' })).toContainText(
    'read: 1write: 2',
  );
  await expect(inspector).toContainText('Would send');
  await expectAccessible(page);

  await showSandbox();
  await page.getByRole('button', { name: 'Reset the sandbox' }).click();
  await dialog.getByRole('button', { name: 'Reset' }).click();
  await expect(collection('Outbox')).toContainText('0');
  await expect(approval).toBeChecked();
});
