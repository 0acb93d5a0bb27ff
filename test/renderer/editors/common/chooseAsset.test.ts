import { expect, test, vi } from 'vitest';
import { chooseAsset } from '#shared/studio/documents/chooseAsset';
import { host } from '#renderer/platform/host';

vi.mock('#renderer/platform/host', () => ({ host: { chooseFiles: vi.fn(async () => []) } }));

test('the dialog for an asset shows every kind of archive', async () => {
  await chooseAsset('TilesheetDefinition', 'Choose', undefined);
  expect(vi.mocked(host.chooseFiles).mock.lastCall).toMatchObject([
    { filters: [{ extensions: ['.gts', '.gaf', '.zip', '.assets'] }] },
  ]);
});
