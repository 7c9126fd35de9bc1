/** @import { Services } from './services.js' */

/** Safari throws past 100 history changes in 30 seconds. */
const writeIntervalMs = 350;

/** Keeps the page's address in step with the settings, while the element has the `fragment` attribute. */
export class Fragment {
    #services;
    #timer = 0;
    #isStale = false;

    /** @param {Pick<Services, 'host' | 'settings' | 'models' | 'notices'>} services */
    constructor(services) {
        this.#services = services;
    }

    /** The fragment, or nothing for an element that doesn't own it. */
    read() {
        return this.#services.host.ownsPage ? location.hash : '';
    }

    /** Call it once the first settings are in. */
    follow() {
        const { host, settings, models, notices } = this.#services;
        const lost = host.ownsPage && history.state?.shadelabFile;
        if (lost) {
            const text = `${lost} was opened from this device, so a reload can’t bring it back.`;
            notices.show({ id: 'lost', kind: 'warning', text: `${text} Open it again: your settings are kept.` });
        }
        settings.on('change', () => this.write());
        settings.on('draft', () => this.write());
        settings.on('change', changed => 'model' in changed && notices.dismiss('lost'));
        models.on('change', () => settings.values.model === 'file' && this.write());
    }

    /** Writes at once if it may, and otherwise as soon as it may. */
    write() {
        const { host, settings, models } = this.#services;
        if (!host.ownsPage || !host.element.isConnected) return;
        this.#isStale = this.#timer !== 0;
        if (this.#isStale) return;
        const link = settings.link(host.element.getAttribute('settings') ?? '');
        // The entry's state outlasts a reload, and stays out of a copied address.
        const file = settings.values.model === 'file' ? models.info?.name : undefined;
        const hasFile = file === history.state?.shadelabFile;
        if (link === location.hash.slice(1) && hasFile) return;
        const url = Object.assign(new URL(location.href), { hash: link });
        try {
            history.replaceState(hasFile ? history.state : { ...history.state, shadelabFile: file }, '', url);
        } catch {
            this.#isStale = true;
        }
        this.#timer = window.setTimeout(() => {
            this.#timer = 0;
            // A link that the user has just entered comes first; its hashchange event is on its way.
            if (this.#isStale && location.hash === written) this.write();
        }, writeIntervalMs);
        const written = location.hash;
    }
}
