import { adoptStyles, fill, h } from '../dom.js';
import { radios } from '../fields.js';
import { button, copyText } from '../widgets.js';
import { locateModel, makeLink, site, writePortableLink } from './link.js';
import sheetsCss from './sheets.css';

/**
 * @import { Services } from '../../engine/services.js'
 * @typedef {Pick<Services, 'host' | 'settings' | 'modes' | 'textures' | 'notices'>} Needs
 */

/** @param {URL} url */
const isOnThisDevice = url => /^(.*\.)?localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(url.hostname);

/**
 * URL encoding leaves no quote or angle bracket in any of the attributes.
 * @param {Services['settings']} settings
 * @param {{kind: string, hasControls: boolean}} options
 */
function makeSnippet(settings, { kind, hasControls }) {
    const link = writePortableLink(settings);
    if (kind === 'iframe') {
        const address = `${site}${hasControls ? '' : '?picture'}${link && `#${link}`}`;
        return `<iframe src="${address}" title="Shadelab" width="640" height="480" style="border: 0"></iframe>`;
    }
    const attributes = [hasControls && 'controls', link && `settings="${link}"`].filter(Boolean);
    return (
        `<script type="module" src="${new URL('shadelab.js', site)}"></script>\n`
        + `<shade-lab ${[...attributes, 'style="width: 640px; height: 480px"'].join(' ')}></shade-lab>`
    );
}

/**
 * What the picture has and a link to it doesn't.
 * @param {Needs} services
 */
function listLosses({ settings, modes, textures }) {
    const { usesModel, textures: replaceable } = modes.current;
    const model = locateModel(settings);
    const images = replaceable.flatMap(({ name }) => textures.replaced.get(name) ?? []);
    return [
        usesModel && settings.values.model === 'file'
        && 'The link holds the settings but not the model, which stays on this device.',
        usesModel && model && isOnThisDevice(model)
        && 'The model is served from this device, so nobody else can fetch it.',
        images.length > 0 && `The link leaves out your own images (${images.join(', ')}), and shows the built-in ones.`,
    ].filter(text => typeof text === 'string');
}

/**
 * What else whoever shares it should know.
 * @param {Needs} services
 */
function describeLink(services) {
    const { settings } = services;
    const hasShader = /(^|&)(custom\.source|exercise\.reference)=/.test(settings.link());
    const isWhole = listLosses(services).length === 0;
    return [
        isWhole ? 'A link opens this picture, with all its settings.' : 'To show others this picture, export it.',
        hasShader && 'Whoever opens the link is asked before your shader runs.',
        isOnThisDevice(site) && 'This page is served from this device, so the link works only here.',
    ].filter(Boolean).join(' ');
}

/**
 * @param {import('../panel.js').Panel} panel
 * @param {Needs} services
 * @param {HTMLElement} body
 */
export function mountShareSheet(panel, services, body) {
    const { settings, textures, notices } = services;
    adoptStyles(panel.root, sheetsCss);
    const options = { kind: 'element', hasControls: true };
    let isShown = false;

    /** @param {string} label */
    const copyable = (label) => {
        const text = h('textarea', { 'class': 'box code', 'readonly': true, 'rows': 3, 'aria-label': label });
        const copy = button(`Copy ${label.toLowerCase()}`, () => {
            update(); // An animation may have moved on.
            copyText(notices, text, [`${label} copied.`, ...listLosses(services)].join(' '));
        });
        return { text, copy };
    };
    const [link, snippet] = ['Link', 'Embed snippet'].map(copyable);
    link.copy.classList.add('primary');
    const losses = h('div', { class: 'callout' });
    const [aboutLink, aboutSnippet] = [0, 1].map(() => h('p', { class: 'note' }));
    const choices = [{ value: 'element', label: 'Element' }, { value: 'iframe', label: 'Iframe' }];
    const kind = radios({ name: 'embed', label: 'Kind of snippet', choices }, (value) => {
        options.kind = value;
        update();
    });
    const withControls = h('input', { type: 'checkbox', checked: true, onchange: () => update() });

    function update() {
        if (!isShown) return;
        options.hasControls = withControls.checked;
        kind.show(options.kind);
        link.text.value = makeLink(services);
        snippet.text.value = makeSnippet(settings, options);
        fill(losses, ...listLosses(services).map(text => h('p', {}, text)));
        losses.hidden = !losses.firstChild;
        aboutLink.textContent = describeLink(services);
        aboutSnippet.textContent = options.kind === 'iframe'
            ? 'An iframe works from any host that lets its pages be framed.'
            : 'On another site, this needs a host that allows cross-origin requests. If it is blank, use the iframe.';
    }
    panel.onUnmount(settings.on('change', update), settings.on('draft', update), textures.on('change', update));

    body.append(
        losses,
        aboutLink,
        link.text,
        link.copy,
        h('div', { class: 'head' }, h('span', { class: 'title' }, 'In your own page'), kind.element),
        snippet.text,
        aboutSnippet,
        h('div', { class: 'pair' }, h('label', { class: 'check' }, withControls, 'With controls'), snippet.copy),
    );
    return {
        /** @param {boolean} isNowShown */
        show(isNowShown) {
            isShown = isNowShown;
            update();
        },
    };
}
