import { formatNames } from '../loader/formats.js';
import { h } from './dom.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from './panel.js'
 *
 * @typedef {(source: string | File[]) => Promise<unknown>} Open Opens what the user hands the page.
 */

/** Far more than any model has, and few enough to list in a moment: a guard against dropping a whole disk. */
const mostDroppedFiles = 10000;

/**
 * Adds an entry's file, or all those under a folder but the hidden ones, to `files`.
 * @param {FileSystemEntry} entry
 * @param {File[]} files
 */
async function collectFiles(entry, files) {
    if (entry.isFile) {
        if (files.length === mostDroppedFiles) {
            throw new Error(`That folder holds over ${mostDroppedFiles} files. Drop the model’s own folder.`);
        }
        const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
        // The loader tells files of one name apart by this, which Chromium leaves empty in a drop.
        files.push(Object.defineProperty(file, 'webkitRelativePath', { value: entry.fullPath.slice(1) }));
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} Each call gives the next batch. */
        const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
        if (!batch.length) return;
        for (const child of batch) if (!child.name.startsWith('.')) await collectFiles(child, files);
    }
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<File[]>}
 */
async function readDrop(transfer) {
    // The list is emptied once the event has passed, so it is read before anything is awaited.
    const dropped = [...transfer.items].map(item => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    /** @type {File[]} */
    const files = [];
    for (const { entry, file } of dropped) {
        if (entry?.isDirectory) await collectFiles(entry, files);
        else if (file) files.push(file);
    }
    if (!files.length) throw new Error('That folder is empty.');
    return files;
}

/**
 * Takes files and folders dropped anywhere on the element.
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'opener' | 'notices'>} services
 * @param {Open} open
 */
export function acceptDrops(panel, { host, opener, notices }, open) {
    const hint = h(
        'div',
        { class: 'drop', hidden: true },
        h('b', {}, 'Drop to open'),
        h('p', {}, `${formatNames}; a zip or folder of them; or a figure exported from here`),
    );
    host.mat.append(hint);
    panel.onUnmount(() => hint.remove());

    /** @type {(type: `drag${'enter' | 'over' | 'leave'}` | 'drop', handle: (data: DataTransfer) => void) => void} */
    const onFiles = (type, handle) => {
        /** @param {DragEvent} event */
        const listener = (event) => {
            if (!event.dataTransfer?.types.includes('Files')) return;
            event.preventDefault();
            handle(event.dataTransfer);
        };
        host.element.addEventListener(type, listener, { signal: panel.signal });
    };
    onFiles('dragenter', () => {
        hint.hidden = false;
        opener.warmUp();
    });
    onFiles('dragover', (transfer) => {
        transfer.dropEffect = 'copy';
        hint.hidden = false;
    });
    onFiles('dragleave', () => (hint.hidden = true));
    onFiles('drop', (transfer) => {
        hint.hidden = true;
        notices.attempt(readDrop(transfer).then(open));
    });
}
