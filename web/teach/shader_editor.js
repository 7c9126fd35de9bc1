// The editor of `custom.source`. Text that doesn't compile is kept as a draft, and the setting has the last that did.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { linter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

import { mountHandIn } from '../course/hand_in.js';
import { Emitter } from '../engine/emitter.js';
import { adoptStyles, fill, h } from '../ui/dom.js';
import { button, fold, reveal, section } from '../ui/widgets.js';
import { createCodeView, replaceText } from './code_view.js';
import { adviseOnDesktopShader } from './desktop_glsl.js';
import { createDifferenceReport, findRival } from './difference_report.js';
import editorCss from './shader_editor.css';
import { readShaderLog } from './shader_log.js';
import { starters } from './starters.js';
import { createImagePicker, createUniformControls } from './uniform_controls.js';
import { createWidener } from './widener.js';

/**
 * @import { Text } from '@codemirror/state'
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Problem } from './shader_log.js'
 * @import { Starter } from './starters.js'
 */

const key = 'custom.source';
const referenceKey = 'exercise.reference';
const typingPauseMs = 200;
const surfaceNote = 's has color and uv, and in view space position and the unit vectors normal, light and view.';
const extras = [
    ['shadelabTangent()', 'The way u grows, in view space.'],
    ['shadelabModelPosition(), shadelabModelNormal()', 'Fixed to the model.'],
    ['shadelabTime()', 'In seconds.'],
    ['shadelabImage(uv)', 'An image of your own, as a vec4.'],
    ['uniform float shine; // 1 to 200 = 24', 'Becomes a slider.'],
    ['uniform vec3 tint; // #ff8800', 'Becomes a colour picker.'],
];

/**
 * The word that a problem names, or else its whole line.
 * @param {Text} text
 * @param {Problem} problem
 */
function locate(text, { line: number = 1, token }) {
    // A missing brace is found only past the last line.
    const line = text.line(Math.min(Math.max(number, 1), text.lines));
    const words = [...line.text.matchAll(/[\w.]+|\S/g)].filter(([word]) => word === token);
    if (words.length !== 1) return { from: line.to - line.text.trimStart().length, to: line.to, number: line.number };
    const from = line.from + words[0].index;
    return { from, to: from + words[0][0].length, number: line.number };
}

/** Typing over a selection. Chromium's own way uses inline styles, which a strict security policy reports. */
const typeOver = EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
        const { state } = view;
        if (inputType !== 'insertText' || !data || state.selection.main.empty || state.readOnly) return false;
        view.dispatch(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
        return true;
    },
});

/**
 * @typedef {object} Events
 * @property {undefined} edited The user changed the text.
 * @property {undefined} replaced Another text came from outside.
 */

/** @extends {Emitter<Events>} */
export class ShaderEditor extends Emitter {
    /** Room for an exercise's controls. */
    above = h('div', { class: 'slot' });
    below = h('div', { class: 'slot' });

    #panel;
    #settings;
    #commands;
    #view;
    #verdict;
    #lock = new Compartment();
    #status = h('div', { class: 'compiled', role: 'status' });
    #compareButton = button('Compare', () => this.#compare());
    #heldText = h('p');
    #heldNotice = h(
        'div',
        { class: 'callout' },
        this.#heldText,
        h(
            'div',
            { class: 'code-tools' },
            button('Run it', () => this.#release(true)),
            button('Discard it', () => this.#release(false)),
        ),
    );

    #timer = 0;
    /** The stored text, as last seen or sent. Its echo must not undo later typing. */
    #known;
    /** How many texts are on their way to the store. */
    #sending = 0;
    /** The latest starting point that has a built-in twin. */
    #starter = starters[0];

    /**
     * @param {Panel} panel
     * @param {HTMLElement} slot
     * @param {Services} services
     */
    constructor(panel, slot, services) {
        super();
        this.#panel = panel;
        const settings = this.#settings = services.settings;
        this.#commands = services.commands;
        adoptStyles(panel.root, editorCss);
        this.#known = this.#stored;
        this.#view = createCodeView(panel.root, 'Your shader’s GLSL', [
            EditorView.lineWrapping,
            typeOver,
            history(),
            keymap.of([...defaultKeymap, ...historyKeymap]),
            indentOnInput(),
            bracketMatching(),
            // The messages are listed under the editor, where touch and keyboard reach them too.
            linter(null, { tooltipFilter: () => [] }),
            this.#lock.of([]),
            EditorView.updateListener.of(update => update.docChanged && this.#compileSoon()),
        ], this.#known);
        this.#verdict = createDifferenceReport(panel, services);

        const widener = createWidener(panel);
        const buttons = starters.map(starter => button(starter.label, () => this.#begin(starter), {
            title: `Start again from the ${starter.label} shader. Undo brings yours back.`,
        }));
        const startingPoints = h(
            'div',
            { 'class': 'starters', 'role': 'group', 'aria-label': 'Starting points' },
            ...buttons,
        );
        const notes = extras.map(([code, text]) =>
            h('p', { class: 'note' }, h('b', { class: 'code' }, code), h('br'), text));
        slot.append(section(
            'Your shader',
            { actions: [panel.showWhen(this.#compareButton, () => !this.#hasRival), widener.element] },
            panel.showWhen(startingPoints, values => !values['exercise.task']),
            this.#heldNotice,
            this.above,
            this.#view.dom,
            this.#status,
            this.#verdict.element,
            createUniformControls(panel, services),
            createImagePicker(panel, services),
            this.below,
            h('p', { class: 'note' }, surfaceNote),
            fold('What else a shader can use', ...notes, panel.field('custom.values')),
        ));

        panel.watch(() => panel.shown.some(mode => mode.runsUserCode), isShown => isShown || widener.narrow());
        // Homework needs the room.
        panel.follow(
            values => !!values['exercise.task'] && !slot.hidden,
            isSet => (isSet ? widener.widen() : widener.narrow()),
        );
        panel.onUnmount(
            settings.on('change', changed => key in changed && this.#follow()),
            settings.on('draft', () => this.#follow()),
            widener.narrow,
            () => clearTimeout(this.#timer),
            () => this.#view.destroy(),
        );
        this.#recognise(this.#known);
        this.#follow();
        mountHandIn(panel, services, this);
    }

    get text() {
        return `${this.#view.state.doc}`;
    }

    /**
     * As if the user had typed it. The text of a link that was waiting is dropped unrun.
     * @param {string} text
     */
    replace(text) {
        if (this.#isHeld) this.#commands.discardDraft(key);
        this.#recognise(text);
        replaceText(this.#view, text);
        this.#compile();
    }

    /** What the user last gave, whether or not it runs. */
    get #stored() {
        return this.#settings.drafts.get(key)?.text ?? `${this.#settings.values[key]}`;
    }

    get #isHeld() {
        return !!this.#settings.drafts.get(key)?.isHeld;
    }

    /** Whether there is something to match, even if it waits for a click. */
    get #hasRival() {
        return !!findRival(this.#panel) || this.#settings.drafts.has(referenceKey);
    }

    /** Shows the stored shader and its state. One that is held can be read, but not edited. */
    #follow() {
        if (this.#sending > 0) return;
        const [view, text, isHeld] = [this.#view, this.#stored, this.#isHeld];
        const reference = this.#settings.drafts.get(referenceKey);
        this.#heldNotice.hidden = !isHeld && !reference?.isHeld;
        this.#heldText.textContent = reference?.isHeld
            ? 'This exercise has a shader to match. Run it only if you trust where the exercise came from.'
            : 'This shader came with a link or a file. Read it, and run it only if you trust it.';
        view.dispatch({ effects: this.#lock.reconfigure(EditorState.readOnly.of(isHeld)) });
        if (text !== this.#known) {
            replaceText(view, this.#known = text);
            clearTimeout(this.#timer);
            this.#recognise(text);
            this.emit('replaced', undefined);
        }

        const error = this.#settings.drafts.get(key)?.error;
        const [name, draft] = isHeld || error ? ['This shader', { isHeld }] : ['The reference', reference];
        this.#verdict.withhold(!draft ? '' : `${name} ${draft.isHeld ? 'has not run yet' : 'does not compile'}.`);
        this.#panel.refresh();
        // The user has typed on since, and the next compilation will report.
        if (!view.state.doc.eq(view.state.toText(text))) return;
        if (!error) return this.#report([]);
        const advice = error.log && adviseOnDesktopShader(text);
        this.#report(error.log && !advice ? readShaderLog(error.log) : [{ message: advice || error.message }]);
    }

    /** @param {boolean} shouldRun */
    #release(shouldRun) {
        for (const held of [referenceKey, key].filter(held => this.#settings.drafts.get(held)?.isHeld)) {
            if (shouldRun) this.#commands.runDraft(held);
            else this.#commands.discardDraft(held);
        }
        this.#view.contentDOM.focus({ preventScroll: true });
    }

    /** @param {Starter} starter */
    #sourceOf(starter) {
        return starter.source ?? `${this.#panel.row(key).default}`;
    }

    /**
     * If `text` is a starting point with a built-in twin, offers to compare with that.
     * @param {string} text
     */
    #recognise(text) {
        this.#starter = starters.find(starter => starter.mode && this.#sourceOf(starter) === text) ?? this.#starter;
        const name = this.#panel.labelOf('mode', this.#starter.mode);
        this.#compareButton.firstElementChild?.replaceChildren(`Compare with ${name}`);
    }

    /** @param {Starter} starter */
    #begin(starter) {
        this.replace(this.#sourceOf(starter));
        if (starter.mode && findRival(this.#panel)?.name) this.#compare();
    }

    #compare() {
        const panel = this.#panel;
        const { mode = '', settings } = this.#starter;
        // The button is about to vanish.
        if (panel.root.activeElement === this.#compareButton) this.#view.contentDOM.focus({ preventScroll: true });
        panel.apply({ [panel.shown[0].runsUserCode ? 'compare' : 'mode']: mode, ...settings });
    }

    #compileSoon() {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#compile(), typingPauseMs);
    }

    async #compile() {
        clearTimeout(this.#timer);
        if (this.#isHeld) return;
        this.#sending++;
        this.emit('edited', undefined);
        await this.#commands.editShader(key, this.#known = this.text);
        this.#sending--;
        if (this.#panel.isMounted) this.#follow();
    }

    /** @param {Problem[]} problems */
    #report(problems) {
        const view = this.#view;
        const marks = problems.filter(({ line }) => line).map(problem => ({
            ...locate(view.state.doc, problem),
            message: problem.message,
            severity: /** @type {const} */ ('error'),
        }));
        view.dispatch(setDiagnostics(view.state, marks));
        if (problems.length === 0) {
            const text = this.#isHeld ? 'Not run yet.' : 'Compiled. It runs as you type.';
            if (this.#status.textContent !== text) fill(this.#status, h('p', { class: 'note' }, text));
            return;
        }

        const items = problems.map((problem) => {
            if (!problem.line) return h('p', { class: 'problem' }, problem.message);
            const { from, number } = locate(view.state.doc, problem);
            const goThere = () => {
                view.dispatch({ selection: { anchor: Math.min(from, view.state.doc.length) }, scrollIntoView: true });
                view.focus();
            };
            const label = [h('b', {}, `Line ${number}`), ` ${problem.message}`];
            return h('button', { type: 'button', class: 'problem', onclick: goThere }, ...label);
        });
        fill(this.#status, ...items, h('p', { class: 'note' }, 'The picture shows the last shader that compiled.'));
        if (view.hasFocus) reveal(this.#status);
    }
}
