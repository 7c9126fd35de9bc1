// The editor of `custom.source`. Text that doesn't compile stays here, and the setting keeps the last that did.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { linter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

import { adoptStyles, fill, h } from '../ui/dom.js';
import { choiceLabel, shownModes } from '../ui/modes.js';
import { button, reveal, section } from '../ui/widgets.js';
import { createCodeView, replaceText } from './code_view.js';
import { createDifferenceReport, findRival } from './difference_report.js';
import editorCss from './shader_editor.css';
import { readShaderLog } from './shader_log.js';
import { starters } from './starters.js';
import { createWidener } from './widener.js';

/**
 * @import { Text } from '@codemirror/state'
 * @import { Panel } from '../ui/panel.js'
 * @import { Problem } from './shader_log.js'
 * @import { Starter } from './starters.js'
 */

const typingPauseMs = 200;
const surfaceNote = 's has color and uv, and in view space position and the unit vectors normal, light and view.';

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

export class ShaderEditor {
    #panel;
    #view;
    #lock = new Compartment();
    #status = h('div', { class: 'compiled', role: 'status' });
    #compareButton = button('Compare', () => this.#compare());
    #heldNotice = h(
        'div',
        { class: 'callout' },
        h('p', {}, 'This shader came with a link or a file. Read it, and run it only if you trust it.'),
        h(
            'div',
            { class: 'code-tools' },
            button('Run it', () => this.#release(true)),
            button('Discard it', () => this.#release(false)),
        ),
    );

    #timer = 0;
    /** The setting, as last seen. */
    #source = '';
    /**
     * Text on its way to the setting, whose echo must not undo later typing.
     * @type {string | null}
     */
    #sent = null;
    /** @type {string | null} */
    #held = null;
    /** The latest starting point that has a built-in twin. */
    #starter = starters[0];

    /**
     * @param {Panel} panel
     * @param {HTMLElement} slot
     */
    constructor(panel, slot) {
        const { lab } = this.#panel = panel;
        adoptStyles(lab.root, editorCss);
        this.#view = createCodeView(lab, 'Your shader’s GLSL', [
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
        ]);

        const widener = createWidener(lab);
        const buttons = starters.map(starter => button(starter.label, () => this.#begin(starter), {
            title: `Start again from the ${starter.label} shader. Undo brings yours back.`,
        }));
        slot.append(section(
            'Your shader',
            { actions: [panel.showWhen(this.#compareButton, values => !findRival(values)), widener.element] },
            h('div', { 'class': 'starters', 'role': 'group', 'aria-label': 'Starting points' }, ...buttons),
            this.#heldNotice,
            this.#view.dom,
            this.#status,
            createDifferenceReport(panel),
            h('p', { class: 'note' }, surfaceNote),
        ));

        panel.watch(values => shownModes(values).includes('custom'), isShown => isShown || widener.narrow());
        // A held shader comes and goes with a notice, and is in place by the end of that task.
        const follow = () => queueMicrotask(() => this.#follow());
        panel.onUnmount(
            ...(/** @type {const} */ (['change', 'notice', 'dismiss'])).map(type => lab.on(type, follow)),
            widener.narrow,
            () => clearTimeout(this.#timer),
            () => this.#view.destroy(),
        );
        this.#follow();
    }

    /** Shows a shader that has come from elsewhere. One that is held can be read, but not edited. */
    #follow() {
        const { heldShader, values, schema } = this.#panel.lab;
        const source = `${values['custom.source']}`;
        this.#heldNotice.hidden = heldShader === null;
        const isNews = heldShader !== this.#held || (source !== this.#source && source !== this.#sent);
        this.#held = heldShader;
        this.#source = source;
        if (!isNews) return;
        this.#view.dispatch({ effects: this.#lock.reconfigure(EditorState.readOnly.of(heldShader !== null)) });
        replaceText(this.#view, heldShader ?? source);
        clearTimeout(this.#timer);
        const defaultSource = schema.get('custom.source')?.default;
        this.#adopt(starters.find(starter => (starter.source ?? defaultSource) === source) ?? this.#starter);
        this.#report([]);
    }

    /** @param {boolean} shouldRun */
    #release(shouldRun) {
        const { lab } = this.#panel;
        const text = this.#held;
        lab.heldShader = null;
        lab.dismiss('shader');
        this.#follow();
        lab.lifecycle.fragment.write();
        if (shouldRun && text !== null) this.#run(text);
        this.#view.contentDOM.focus({ preventScroll: true });
    }

    /** @param {Starter} starter */
    #adopt(starter) {
        if (starter.mode) this.#starter = starter;
        const name = choiceLabel(this.#panel.lab, 'mode', this.#starter.mode);
        this.#compareButton.firstElementChild?.replaceChildren(`Compare with ${name}`);
    }

    /** @param {Starter} starter */
    #begin(starter) {
        if (this.#held !== null) this.#release(false);
        this.#adopt(starter);
        this.#run(starter.source ?? `${this.#panel.row('custom.source').default}`);
        if (starter.mode && findRival(this.#panel.lab.values)) this.#compare();
    }

    #compare() {
        const panel = this.#panel;
        const { mode = 'phong', settings } = this.#starter;
        // The button is about to vanish.
        if (panel.lab.root.activeElement === this.#compareButton) panel.lab.canvas.focus({ preventScroll: true });
        panel.apply({ [panel.lab.values.mode === 'custom' ? 'compare' : 'mode']: mode, ...settings });
    }

    /** @param {string} text */
    #run(text) {
        replaceText(this.#view, text);
        this.#compile();
    }

    #compileSoon() {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#compile(), typingPauseMs);
    }

    async #compile() {
        const { lab } = this.#panel;
        clearTimeout(this.#timer);
        if (this.#held !== null) return;
        const { doc } = this.#view.state;
        /** @type {Problem[]} */
        let problems = [];
        try {
            await lab.set({ 'custom.source': this.#sent = `${doc}` });
        } catch (error) {
            const { log, message } = /** @type {Error & {log?: string}} */ (error);
            problems = log ? readShaderLog(log) : [{ message }];
        }
        this.#sent = null;
        if (doc === this.#view.state.doc) this.#report(problems);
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
            const text = this.#held === null ? 'Compiled. It runs as you type.' : 'Not run yet.';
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
