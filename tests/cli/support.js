import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { buffer, text } from 'node:stream/consumers';

import { root } from '../browser/support/server.js';

export const command = path.join(root, 'cli/shadelab.js');

/** With this environment no browser can be found. */
export const withoutBrowser = { PATH: '', CHROMIUM: path.join(root, 'no-such-browser') };

/** Runs a program to its end, and gives its status and what it printed. */
export function runProgram(cwd, [program, ...args], env = process.env) {
    return new Promise(resolve => execFile(program, args, { cwd, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr: stderr || (error?.message ?? '') })));
}

/** The same for one that must succeed. Gives its standard output. */
export async function assertRuns(cwd, words, env) {
    const { status, stdout, stderr } = await runProgram(cwd, words, env);
    assert.equal(status, 0, `${words.join(' ')}: ${stderr}`);
    return stdout;
}

/** The words of a line are split at its spaces. */
export const shadelab = (cwd, line, env = withoutBrowser) =>
    runProgram(cwd, [process.execPath, command, ...line.split(' ')], env);

export function assertNear(actual, expected, tolerance) {
    const [ours, theirs] = [actual, expected].map(numbers => [numbers].flat());
    const isNear = ours.length === theirs.length && ours.every((value, i) => Math.abs(value - theirs[i]) <= tolerance);
    assert.ok(isNear, `${actual} is not ${expected}, to within ${tolerance}`);
}

/** A folder outside the checkout, which holds these files until the test ends. */
export function makeFolder(t, files = {}) {
    const folder = mkdtempSync(path.join(tmpdir(), 'shadelab-'));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [name, data] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        writeFileSync(path.join(folder, name), data);
    }
    return folder;
}

/** Starts a command that serves the site, and waits for the address that it prints. */
export async function startCommand(t, [command, ...args], cwd) {
    // In a group of its own, so that a signal reaches its children, as Ctrl-C does.
    const child = spawn(command, args, { cwd, detached: true });
    const errors = text(child.stderr);
    const ended = once(child, 'close');
    const interrupt = async () => {
        if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGINT');
        return (await ended)[0];
    };
    t.after(interrupt);
    const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (!url) throw Object.assign(new Error(await errors), { status: (await ended)[0] });

    /** Sends the path as it stands, which fetch would tidy. */
    const get = async (path, options = {}) => {
        const [response] = await once(request(new URL(url).origin, { path, ...options }).end(), 'response');
        return { status: response.statusCode, headers: response.headers, text: `${await buffer(response)}` };
    };
    return { url, get, interrupt, errors };
}
