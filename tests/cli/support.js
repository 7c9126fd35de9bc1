import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { buffer, text } from 'node:stream/consumers';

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
