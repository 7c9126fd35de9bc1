// Finds and starts the user's own browser.

import { accessSync, constants } from 'node:fs';
import path from 'node:path';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const macApps = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const windowsPrograms = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** WebGL in software, so that the same input gives the same bytes whatever the graphics card. */
const flags = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-component-update'];

/** @param {string} file */
function canRun(file) {
    try {
        accessSync(file, constants.X_OK);
        return true;
    } catch {
        return false;
    }
}

function findBrowser() {
    const { env } = process;
    const search = (/** @type {string} */ name) =>
        (env.PATH ?? '').split(path.delimiter).filter(Boolean).map(folder => path.join(folder, name));
    if (env.CHROMIUM) {
        const named = [env.CHROMIUM, ...search(env.CHROMIUM)].find(canRun);
        if (named) return path.resolve(named);
        throw new Error(`a shaded picture needs a browser, and CHROMIUM names ${env.CHROMIUM}, which can't be run.`);
    }
    const found = [
        ...commands.flatMap(search),
        ...macApps.map(name => `/Applications/${name}.app/Contents/MacOS/${name}`),
        ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
            .flatMap(folder => (folder ? windowsPrograms.map(program => path.join(folder, program)) : [])),
    ].find(canRun);
    if (found) return found;
    throw new Error('a shaded picture needs a browser, and no Chrome, Edge or Chromium was found. Install one, or set '
        + 'CHROMIUM to its path. Lines in SVG and PDF need none.');
}

/** Puppeteer ends it with this process, on Ctrl+C too. */
export async function launchBrowser() {
    const executablePath = findBrowser();
    const { launch } = await import('puppeteer-core');
    // Chromium won't start its sandbox as root.
    const args = process.getuid?.() === 0 ? [...flags, '--no-sandbox'] : flags;
    return launch({ executablePath, args, pipe: true, protocolTimeout: 0, handleSIGTERM: false }).catch((error) => {
        throw new Error(`the browser ${executablePath} could not be started: ${error.message.split('\n')[0]}`);
    });
}
