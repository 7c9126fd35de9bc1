import { needAttachments } from './attachments.js';
import { Camera } from './camera.js';
import { Commands } from './commands.js';
import { Context } from './context.js';
import { Exports } from './exports.js';
import { History } from './history.js';
import { Links } from './links.js';
import { ModelSlot } from './model_slot.js';
import { ModelStore } from './model_store.js';
import { Modes } from './modes.js';
import { Needs } from './needs.js';
import { Opener } from './opener.js';
import { Paintings } from './paintings.js';
import { Pointer } from './pointer.js';
import { Presence } from './presence.js';
import { Screen } from './screen.js';
import { SettingsStore } from './settings_store.js';
import { connectTable } from './settings_table.js';
import { Textures } from './textures.js';

/**

 * @import { Services } from './services.js'
 * @import { Startup } from './startup.js'
 * @import { Visibility } from './visibility.js'
 */

/**
 * Makes the pieces of an element's engine, once its WebAssembly has arrived, and introduces them to each other.
 * @param {Pick<Services, 'host' | 'notices' | 'jobs' | 'viewer'> & {visibility: Visibility, startup: Startup}} parts
 * @returns {Services}
 */
export function wire({ host, notices, jobs, viewer, visibility, startup }) {
    const settings = new SettingsStore(connectTable(viewer));
    const context = new Context({ viewer, notices, canvas: host.canvas });
    const slot = new ModelSlot({ viewer, settings, context });
    const models = new ModelStore({ settings, jobs, slot });
    const modes = new Modes({ viewer, settings }, () => services);
    const acquireContext = () => presence.acquire();

    /** @type {Needs} */
    const needs = new Needs({
        settings,
        models,
        jobs,
        usesModel: values => modes.get(values.mode).usesModel,
        checkModel: viewer.checkModel,
        forDrawing: [modes.findNeed],
        forScreen: needAttachments(() => services),
        loadFirst: () => opener.loadFirst(),
        start: startup.start,
        acquireContext,
        onMet: () => screen.wake(),
    });
    const painter = { whenPainted: () => paintings.whenReady(), expectsPainting: () => paintings.expect() };
    const screen = new Screen({ host, viewer, settings, models, context, needs, notices, visibility, ...painter });
    /** @type {Paintings} */
    const paintings = new Paintings({ viewer, settings, models, notices, jobs, slot }, screen);
    const isWorking = () => jobs.isBusy || startup.isStarting;
    /** @type {Presence} */
    const presence = new Presence({ host, context, screen, notices, visibility, isWorking });

    /** @type {Commands} */
    const commands = new Commands({
        settings,
        models,
        needs,
        notices,
        compiler: { isReady: () => context.isReady, acquire: acquireContext, check: viewer.checkShader },
        load: (source, changes, options) => opener.load(source, changes, options),
        hold: isHeld => screen.isHeld = isHeld,
    });
    const links = new Links({ settings, commands, notices });
    const opener = new Opener({ settings, models, commands, needs, links, notices, context, screen });
    const history = new History({
        settings,
        getSource: () => opener.localSource,
        restore: (values, source) => commands.change(values, { isUndoable: false, source }),
    });
    const camera = new Camera({ host, viewer, settings, models, modes, needs });
    const pointer = new Pointer({ host, viewer, camera, screen });
    const textures = new Textures({ modes, notices });
    const exports
        = new Exports({ viewer, settings, modes, context, screen, jobs, needs, commands, notices, paintings });

    screen.on('frame', () => paintings.followScreen());
    screen.on('hold', isHeld => history.hold(isHeld));
    models.on('drift', () => needs.isStarted && notices.attempt(needs.settle()));
    context.on('ready', () => startup.retry());
    // Another model or mode may not need the file that failed.
    settings.on('change', () => startup.retry());

    /** @type {Services} */
    const services = {
        host,
        notices,
        jobs,
        viewer,
        settings,
        models,
        modes,
        context,
        needs,
        screen,
        commands,
        history,
        links,
        opener,
        camera,
        pointer,
        textures,
        exports,
    };
    return services;
}
