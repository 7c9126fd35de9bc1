// Files into and out of the page, as a person moves them.

import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { button } from './controls.js';

const scratch = mkdtempSync(path.join(tmpdir(), 'shadelab-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Writes files, whose names may have folders, into a new folder. */
export async function writeFolder(files) {
    const folder = await mkdtemp(scratch + path.sep);
    for (const [name, contents] of Object.entries(files)) {
        await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
        await writeFile(path.join(folder, name), contents);
    }
    return folder;
}

/** Drags files or folders in from the disk, as the operating system does. */
export async function dropPaths(page, paths) {
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    const devtools = await page.context().newCDPSession(page);
    const send = type => devtools.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
    await send('dragEnter');
    await send('dragOver');
    await page.getByText('Drop to open').waitFor();
    await send('drop');
    await page.getByText('Drop to open').waitFor({ state: 'hidden' });
}

/** `files` maps names to text or bytes. */
export async function drop(page, files) {
    const folder = await writeFolder(files);
    await dropPaths(page, [...new Set(Object.keys(files).map(name => path.join(folder, name.split('/')[0])))]);
}

/** Gives a file to the picker that this button opens. */
export async function pick(page, buttonName, name, contents) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).click()]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

/** Presses Download in the Export panel. */
export async function download(page) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
