import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { expect, Studio, test } from './support';

const RATE = 48_000;

/** Mono that rises from 0.2 to 0.8, so that a sample tells the place and the level at which it played. */
function ramp(seconds = 1) {
  const length = RATE * seconds;
  const bytes = Buffer.alloc(44 + 2 * length);
  bytes.write('RIFF....WAVEfmt ');
  [
    [4, bytes.length - 8],
    [16, 16],
    [20, 0x10001],
    [24, RATE],
    [28, RATE * 2],
    [32, 0x100002],
    [40, 2 * length],
  ].forEach(([at, value]) => bytes.writeUInt32LE(value!, at));
  bytes.write('data', 36);
  for (let at = 0; at < length; at++) bytes.writeInt16LE(Math.round(levelAt(at / length) * 32_767), 44 + 2 * at);
  return bytes;
}
const levelAt = (seconds: number) => 0.2 + 0.6 * seconds;

declare global {
  var devices: (OfflineAudioContext & { isClosed?: boolean; rendered?: Promise<AudioBuffer> })[];
}

let studio: Studio;
let page: Page;

test.beforeAll(async () => {
  const loose = (Key: string, FilePath: string) => ({ Key, SourceKind: 'LooseFile', FilePath });
  const files = {
    'ramp.wav': ramp(),
    'hit.wav': ramp(),
    'dropped.wav': ramp(),
    'junk.wav': 'This is no sound.',
    'game.gaf': zipSync({ 'Audio_fx/jump.wav': ramp(2), 'Audio_fx/land.wav': ramp() }),
    'heard.gsnd': JSON.stringify({ Key: 'heard', Resources: [loose('ramp', 'ramp.wav')] }),
    'list.gsnd': JSON.stringify({ Key: 'list', Resources: [loose('lost', 'lost.wav'), loose('junk', 'junk.wav')] }),
  };
  studio = await Studio.launch({ files, open: ['.'] });
  page = studio.page;
  // An offline context takes the sound device's place: its clock moves only when the test says.
  await page.evaluate((rate) => {
    globalThis.devices = [];
    function AudioContext() {
      const device = Object.assign(new OfflineAudioContext(2, 4 * rate, rate), {
        isClosed: false,
        close: async () => void (device.isClosed = true),
      });
      devices.push(device);
      return device;
    }
    Object.assign(window, { AudioContext });
  }, RATE);
});
test.afterEach(() => studio.expectNoErrors());
test.afterAll(() => studio.dispose());

async function open(name: string) {
  await page.getByRole('treeitem', { name }).dblclick();
  return page.getByRole('region', { name });
}

function playUntil(seconds: number) {
  return page.evaluate(async (seconds) => {
    const device = devices.at(-1)!;
    const suspended = device.suspend(seconds);
    if (device.rendered) await device.resume();
    else device.rendered = device.startRendering();
    await suspended;
  }, seconds);
}

test('plays with volume, pan, speed and loop as they change, and falls silent on closing', async () => {
  const editor = await open('heard.gsnd');
  async function set(name: string, value: number) {
    await editor.getByRole('spinbutton', { name }).fill(String(value));
    await page.keyboard.press('Enter');
  }
  const waveform = editor.getByRole('slider', { name: 'Position' });
  await expect(waveform).toHaveText('0:00.00 / 0:01.00');
  await editor.getByRole('button', { name: 'Play', exact: true }).click();
  await playUntil(0.2);
  await set('Volume', 0.5);
  await set('Pan', -0.5);
  await playUntil(0.4);
  await set('Speed', 2);
  await editor.getByRole('checkbox', { name: 'Loop' }).click();
  await playUntil(0.8);
  await expect(waveform).toHaveText('0:00.20 / 0:01.00');
  await waveform.press('Home');
  await playUntil(1.2);
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => studio.readJson('heard.gsnd').Definitions?.[0].Resources)
    .toEqual([
      {
        Key: 'ramp',
        SourceKind: 'LooseFile',
        FilePath: 'ramp.wav',
        Volume: 0.5,
        Pan: -0.5,
        PlaybackSpeed: 2,
        IsLooping: true,
      },
    ]);
  await expect(page.getByRole('tab', { name: /unsaved/i })).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+w');
  await expect.poll(() => page.evaluate(() => devices.map(({ isClosed }) => isClosed))).toEqual([true]);

  // The time, the place in the sound, and the level on the left and on the right.
  const moments = [
    [0.1, 0.1, 1, 1],
    [0.35, 0.35, 0.5, 0.25],
    [0.6, 0.8, 0.5, 0.25],
    [0.75, 0.1, 0.5, 0.25],
    [1, 0.4, 0.5, 0.25],
    [1.3, 0, 0, 0],
  ] as const;
  const heard = await page.evaluate(
    async (times) => {
      await devices[0]!.resume();
      const buffer = await devices[0]!.rendered!;
      return times.map((time) =>
        [0, 1].map((side) => buffer.getChannelData(side)[Math.round(time * buffer.sampleRate)]),
      );
    },
    moments.map(([time]) => time),
  );
  expect(heard).toEqual(
    moments.map(([, place, ...levels]) => levels.map((level) => expect.closeTo(levelAt(place) * level, 2))),
  );
});

test('gathers sounds from files, drops, archives and URIs, and mends a missing one', async () => {
  const requests: string[] = [];
  page.on('request', (request) => request.url().includes('theme') && requests.push(request.url()));
  const editor = await open('list.gsnd');
  const rows = editor.getByRole('listbox', { name: 'Sounds' }).getByRole('option');
  const waveform = editor.getByRole('slider', { name: 'Position' });
  await expect(editor.getByText('lost.wav cannot be found', { exact: true })).toBeVisible();
  await studio.answerOpen('ramp.wav');
  await editor.getByRole('button', { name: 'Locate…' }).click();
  await expect(waveform).toContainText('/ 0:01.00');
  studio.write('ramp.wav', ramp(3));
  await expect(waveform).toContainText('/ 0:03.00');

  await rows.nth(1).click();
  await expect(editor.getByText('junk.wav cannot be played')).toBeVisible();
  await page.keyboard.press('Delete');
  await studio.answerOpen('hit.wav');
  await editor.getByRole('button', { name: 'Add Sound Files' }).click();
  await expect(rows).toHaveText(['lost', 'hit']);
  await studio.drop(['dropped.wav'], waveform);
  await expect(rows).toHaveText(['lost', 'hit', 'dropped']);

  await studio.answerOpen('game.gaf');
  await editor.getByRole('button', { name: 'Add Sounds from an Archive' }).click();
  await page.getByRole('checkbox', { name: 'fx/land.wav' }).uncheck();
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await expect(waveform).toContainText('/ 0:02.00');
  await waveform.click();
  await expect(waveform).toHaveText('0:01.00 / 0:02.00');

  await editor.getByRole('button', { name: 'Add Sound by URI' }).click();
  await page.getByRole('textbox', { name: 'URI' }).fill('assets/theme.mp3');
  await page.keyboard.press('Enter');
  await expect(editor.getByText('The studio never opens a URI')).toBeVisible();
  await rows.nth(1).click();
  for (const key of ['ControlOrMeta+d', 'Alt+ArrowDown', 'F2']) await page.keyboard.press(key);
  await editor.getByRole('textbox', { name: 'Name' }).fill('thud');
  for (const key of ['Enter', 'ControlOrMeta+s']) await page.keyboard.press(key);

  await expect
    .poll(() => studio.readJson('list.gsnd').Definitions?.[0].Resources)
    .toMatchObject([
      { Key: 'lost', FilePath: 'ramp.wav' },
      { Key: 'hit', FilePath: 'hit.wav' },
      { Key: 'dropped', FilePath: 'dropped.wav' },
      { Key: 'thud', FilePath: 'hit.wav' },
      { Key: 'jump', SourceKind: 'PackedAsset', AssetsFilePath: 'game.gaf', AssetEntryName: 'fx/jump.wav' },
      { Key: 'theme', SourceKind: 'Uri', SourceUri: 'assets/theme.mp3' },
    ]);
  expect(requests).toEqual([]);
});
