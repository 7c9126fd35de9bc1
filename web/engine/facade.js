// @ts-nocheck
// The members by which web/ui, web/teach and web/inspector still reach the engine.

/**
 * @param {import('./services.js').Services} services
 * @returns {any}
 */
export function addFacade(services) {
    const { host, settings, commands, models, opener, notices, jobs, screen, camera, textures, exports, modes } = services;
    const events = {
        change: fn => settings.on('change', fn),
        frame: fn => screen.on('frame', fn),
        tap: fn => screen.on('tap', fn),
        model: (fn) => {
            const stops = [models.on('change', () => fn()), opener.on('missing', fn)];
            return () => stops.forEach(stop => stop());
        },
        progress: fn => jobs.on('progress', fn),
        notice: fn => notices.on('show', fn),
        dismiss: fn => notices.on('dismiss', fn),
    };
    const steer = verb => arrow => modes.scripts.get('fish')?.steering[verb](arrow);
    return {
        ...services,
        element: host.element,
        root: host.root,
        stage: host.stage,
        canvas: host.canvas,
        schema: settings.rows,
        get values() {
            return settings.values;
        },
        get model() {
            return models.info;
        },
        get missing() {
            return opener.missing;
        },
        get heldShader() {
            const draft = settings.drafts.get('custom.source');
            return draft?.isHeld ? draft.text : null;
        },
        set heldShader(_) {
            commands.discardDraft('custom.source');
        },
        lifecycle: { fragment: { write() {} } },
        fish: { steering: { press: steer('press'), release: steer('release') }, restoreTextures: () => textures.restore() },
        on: (type, fn) => events[type](fn),
        set: changes => commands.set(changes),
        change: (changes, options) => commands.change(changes, options),
        announce: () => settings.edit(() => {}),
        defaults: keys => settings.defaults(keys),
        link: () => settings.link(),
        fit: () => camera.fit(),
        resetCamera: () => camera.reset(),
        exportImage: options => exports.image(options),
        exportSvg: options => exports.svg(options),
        tryOpen: source => opener.accept(source),
        addFiles: files => opener.accept([...files]),
        setTexture: (name, file) => textures.set(name, file),
        notify: notice => notices.show(notice),
        dismiss: id => notices.dismiss(id),
        attempt: (promise, retry) => notices.attempt(promise, retry),
    };
}
