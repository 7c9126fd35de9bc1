import { fetchAssetBytes, once } from '../engine/assets.js';
import { arrows } from '../engine/keys.js';
import { adoptStyles, fill, h } from '../ui/dom.js';
import { closeIcon, iconButton, reveal, section } from '../ui/widgets.js';
import { workOut } from './equations.js';
import probeCss from './probe.css';
import { probeAgain, probePlace } from './probe.js';
import { showDirections, showEquation, showTotal, toBytes } from './probe_card.js';
import { drawMarks, listPlaces } from './probe_marks.js';
import { readRightSide } from './sides.js';
import { svg } from './svg.js';
import { createWidener } from './widener.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Equation } from './equations.js'
 * @import { Probed } from './probe.js'
 *
 * @typedef {Pick<Services, 'host' | 'viewer' | 'screen' | 'context' | 'models' | 'modes' | 'needs' | 'notices'
 *     | 'pointer' | 'settings'>} Needs
 */

/** In CSS pixels. With Shift the step is one pixel of the picture. */
const keyStep = 8;

/** @type {() => Promise<Record<string, Equation>>} By mode. */
const loadEquations = once(async () => JSON.parse(new TextDecoder().decode(await fetchAssetBytes('equations.json'))));

/** The probe on the page: holds one point of the surface, and shows it after every frame. */
export class ProbeTool {
    #panel;
    #services;
    /** @type {Probed | null} */
    #probed = null;
    /** What the point's anchor refers to. */
    #surface = '';
    /** @type {Record<string, Equation>} */
    #equations = {};

    #marks = svg('svg', { 'class': 'arrows', 'aria-hidden': 'true' });
    #point = h('button', {
        'type': 'button',
        'class': 'probe-point',
        'aria-label': 'Probed point',
        'aria-description': 'The arrow keys move it, finely with Shift. Escape removes it.',
        'title': 'Drag to probe elsewhere',
    });

    #overlay = h('div', { class: 'probe-marks', hidden: true }, this.#marks, this.#point);
    #subject = h('span', { class: 'note' });
    #body = h('div', { class: 'reading' });
    #spoken = h('p', { class: 'unseen', role: 'status' });
    #widener;
    #card;

    /**
     * @param {Panel} panel
     * @param {HTMLElement} slot
     * @param {Needs} services
     */
    constructor(panel, slot, services) {
        this.#panel = panel;
        const { host: { stage }, screen } = this.#services = services;
        adoptStyles(panel.root, probeCss);
        this.#widener = createWidener(panel);
        const closer = iconButton('Close the probe', closeIcon, () => this.close());
        this.#card = section('Probe', { actions: [this.#subject, this.#widener.element, closer] }, this.#body);
        this.#card.hidden = true;
        slot.append(this.#card, this.#spoken);
        stage.append(this.#overlay);
        this.#followPoint();

        /** @param {KeyboardEvent} event */
        const closeOnEscape = (event) => {
            if (event.key !== 'Escape' || !this.#probed) return;
            event.preventDefault();
            this.close();
        };
        for (const element of [stage, this.#card]) element.addEventListener('keydown', closeOnEscape);
        panel.onUnmount(
            screen.on('frame', () => this.#update()),
            () => stage.removeEventListener('keydown', closeOnEscape),
            () => this.#overlay.remove(),
            this.#widener.narrow,
        );
    }

    /**
     * A click on the picture: one on the background takes the probe away.
     * @param {number} x
     * @param {number} y
     */
    async tap(x, y) {
        await this.#prepare();
        if (this.#moveTo(x, y)) this.#present();
        else this.close();
    }

    /** Without a pointer: takes a point near the middle, and hands it to the arrow keys. */
    async start() {
        await this.#prepare();
        // A spiral, since the middle may be a hole. It starts up and right, where the light usually is.
        for (let step = 1; step <= 96 && !this.#probed; step++) {
            const [radius, turn] = [0.06 * Math.sqrt(step), 2.4 * step - 1.6];
            this.#moveTo(0.5 + radius * Math.cos(turn), 0.5 - radius * Math.sin(turn));
        }
        if (!this.#probed)
            return this.#services.notices.show({ id: 'probe', kind: 'info', text: 'Click the model to probe it.' });
        this.#present();
        this.#point.focus({ preventScroll: true });
    }

    close() {
        const { root, canvas } = this.#services.host;
        if ([this.#card, this.#overlay].some(part => part.contains(root.activeElement)))
            canvas.focus({ preventScroll: true });
        this.#probed = null;
        this.#widener.narrow();
        this.#card.hidden = this.#overlay.hidden = true;
    }

    async #prepare() {
        this.#equations = await loadEquations();
        await this.#services.needs.prepareToDraw();
    }

    #nameSurface() {
        const { models, modes: { current } } = this.#services;
        return current.usesModel ? `mesh ${models.generation}` : current.name;
    }

    /**
     * Takes the point at the centre of the pixel there, so that the total is that pixel's.
     * @param {number[]} place In fractions of the picture.
     * @returns {boolean} Whether there is a surface.
     */
    #moveTo(...place) {
        const { context, screen } = this.#services;
        if (!context.isReady || !place.every(fraction => fraction >= 0 && fraction < 1)) return false;
        const [x, y] = screen.measure().map((side, axis) => (Math.floor(place[axis] * side) + 0.5) / side);
        const probed = probePlace(this.#services, x, y);
        if (!probed) return false;
        this.#surface = this.#nameSurface();
        this.#show(probed);
        return true;
    }

    #update() {
        const earlier = this.#probed;
        if (!earlier) return;
        if (this.#surface === this.#nameSurface()) {
            const probed = probeAgain(this.#services, earlier);
            if (probed) return this.#show(probed);
        }
        if (!this.#moveTo(...listPlaces(earlier, this.#panel)[0])) this.close();
    }

    /** @param {Probed} probed */
    #show(probed) {
        const panel = this.#panel;
        const { host: { canvas }, modes, settings } = this.#services;
        const { values, shown } = panel;
        this.#probed = probed;
        const isProbedRight = shown.length > 1 && probed.place[0] >= Number(values['compare.split']);
        /** @param {Probed} side */
        const isRight = side => (side === probed) === isProbedRight;
        /** @param {Probed} side */
        const nameMode = (side) => {
            const { label, runsUserCode } = shown[Number(isRight(side))];
            return runsUserCode && !(isRight(side) && values['exercise.reference']) ? 'Your shader' : label;
        };

        const other = shown.length > 1 ? probeAgain(this.#services, probed, true) : null;
        // The user's shader has no terms to show, so beside it goes the whole equation that it is held against.
        const [first, second] = other && modes.get(probed.mode).runsUserCode ? [other, probed] : [probed, other];
        /** @param {Probed} side */
        const work = side =>
            workOut(
                this.#equations[side.mode] ?? { lines: [], total: '' },
                side,
                isRight(side) ? readRightSide(settings, values) : values,
            );
        const worked = work(first);
        if ('value' in first.terms) {
            const { value } = first.terms;
            const { field } = isRight(first) ? readRightSide(settings, values) : values;
            const text = Number.isFinite(value) ? `${Number(value.toPrecision(5))}` : 'not a number';
            worked.lines.unshift({ name: `${field}`, value: text });
        }
        const isSeen = !probed.isHidden && probed.place.every(fraction => fraction >= 0 && fraction <= 1);
        const title = second ? nameMode(first) : isSeen ? 'Pixel' : 'Total';
        const equation = showEquation(
            worked,
            showTotal(worked.isKnown ? first.color : null, title, worked.total),
            second && showTotal(work(second).isKnown ? second.color : null, nameMode(second), 'at the same point'),
        );

        const isPerVertex = 'weights' in first.details && !nameMode(first).includes('per vertex');
        const subject = [nameMode(first), isPerVertex && 'per vertex', !isSeen && 'out of sight'];
        this.#subject.textContent = subject.filter(Boolean).join(', ');
        fill(this.#body, equation, showDirections(worked.directions));

        const size = [canvas.clientWidth, canvas.clientHeight];
        this.#marks.replaceChildren(...drawMarks(probed, worked.directions, panel, size));
        this.#overlay.classList.toggle('behind', probed.isHidden);
        const [[x, y]] = listPlaces(probed, panel);
        Object.assign(this.#point.style, { left: `${100 * x}%`, top: `${100 * y}%` });
        this.#card.hidden = this.#overlay.hidden = false;
    }

    /** Brings a point that the user has just chosen to their eyes and ears. */
    #present() {
        reveal(this.#card);
        const [red, green, blue] = toBytes(this.#probed?.color ?? []);
        this.#spoken.textContent = `Probed: red ${red}, green ${green}, blue ${blue}.`;
    }

    /** The point can be dragged, or moved with the arrow keys. */
    #followPoint() {
        const { host: { canvas }, screen, pointer } = this.#services;
        const point = this.#point;
        let grab = [0, 0];
        point.addEventListener('pointerdown', (event) => {
            const box = point.getBoundingClientRect();
            grab = [event.clientX - (box.left + box.right) / 2, event.clientY - (box.top + box.bottom) / 2];
            point.setPointerCapture(event.pointerId);
            pointer.adopt(event);
        });
        point.addEventListener('pointermove', (event) => {
            if (!point.hasPointerCapture(event.pointerId)) return;
            const { left, top, width, height } = canvas.getBoundingClientRect();
            this.#moveTo((event.clientX - grab[0] - left) / width, (event.clientY - grab[1] - top) / height);
        });
        point.addEventListener('click', () => this.#probed && this.#present());
        point.addEventListener('keydown', (event) => {
            if (!(event.key in arrows) || !this.#probed) return;
            event.preventDefault();
            event.stopPropagation();
            const [right, up] = arrows[event.key];
            const [width, height] = screen.measure();
            const pixels = event.shiftKey ? 1 : keyStep * width / canvas.clientWidth;
            const [[x, y]] = listPlaces(this.#probed, this.#panel);
            // It jumps over holes.
            for (let far = pixels; far < Math.max(width, height); far += keyStep)
                if (this.#moveTo(x + right * far / width, y - up * far / height)) return this.#present();
        });
    }
}
