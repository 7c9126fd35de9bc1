import { importLoader } from '../engine/models.js';
import { h } from './dom.js';
import { choiceLabel } from './modes.js';

/** @typedef {import('./panel.js').Panel} Panel */
/** @typedef {(source: string | File[]) => Promise<void>} Open */

const modelFile = /\.(obj|stl|ply|gltf|glb|zip)$/i;

/** Far more than any model has, and few enough to list in a moment: a guard against dropping a whole disk. */
const mostDroppedFiles = 10000;

/** @param {string} path */
const baseName = path => path.replace(/.*[\\/]/, '').toLowerCase();

/** Fetches the loader while the user is still choosing a file. If that fails, opening the file says so. */
export function expectFile() {
    importLoader().then(loader => loader.warmUp(), () => {});
}

/**
 * Opens what the user hands the page.
 * @param {Panel} panel
 * @param {(mode: string) => unknown} pickMode
 * @returns {Open}
 */
export function createOpener(panel, pickMode) {
    const { lab } = panel;
    /** @param {File[]} files */
    const completesLastAttempt = files =>
        !files.some(file => modelFile.test(file.name))
        && files.some(file => lab.missing.some(name => baseName(name) === baseName(file.name)));

    return async (source) => {
        const { model, values: { mode } } = lab;
        await (Array.isArray(source) && completesLastAttempt(source) ? lab.addFiles(source) : lab.tryOpen(source));
        // The fish would hide the model that was just opened.
        const isNew = lab.model !== model && !choiceLabel(lab, 'model', lab.values.model);
        if (isNew && mode === 'fish' && lab.values.mode === mode) pickMode(`${panel.row('mode').default}`);
    };
}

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
 * @param {Open} open
 */
export function acceptDrops(panel, open) {
    const { lab } = panel;
    const hint = h(
        'div',
        { class: 'drop', hidden: true },
        h('b', {}, 'Drop to open'),
        h('p', {}, 'OBJ, STL, PLY or glTF, a zip or folder of them, or a picture exported from here'),
    );
    lab.stage.append(hint);
    const listening = new AbortController();
    panel.onUnmount(() => hint.remove(), () => listening.abort());

    /** @type {(type: `drag${'enter' | 'over' | 'leave'}` | 'drop', handle: (data: DataTransfer) => void) => void} */
    const onFiles = (type, handle) => {
        /** @param {DragEvent} event */
        const listener = (event) => {
            if (!event.dataTransfer?.types.includes('Files')) return;
            event.preventDefault();
            handle(event.dataTransfer);
        };
        lab.element.addEventListener(type, listener, { signal: listening.signal });
    };
    onFiles('dragenter', () => {
        hint.hidden = false;
        expectFile();
    });
    onFiles('dragover', (transfer) => {
        transfer.dropEffect = 'copy';
        hint.hidden = false;
    });
    onFiles('dragleave', () => (hint.hidden = true));
    onFiles('drop', (transfer) => {
        hint.hidden = true;
        lab.attempt(readDrop(transfer).then(open));
    });
}
