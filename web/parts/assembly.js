/**
 * @import { PartTree } from '../bridge/shapes/parts.js'
 *
 * @typedef {object} Branch A group, or one part.
 * @property {string} name
 * @property {string} label A part's is its id.
 * @property {number} part -1 for a group.
 * @property {Branch | null} parent
 * @property {Branch[]} children
 * @property {number} from Its parts are those from here in `Assembly.order`,
 * @property {number} to and before here.
 */

/** See `describePartStates`. */
const hiddenState = 1;

/**
 * That of the model which the viewer has now.
 * @param {Pick<import('../engine/services.js').Services, 'viewer' | 'settings'>} services
 */
export function readAssembly({ viewer, settings }) {
    return new Assembly(viewer.describePartTree(), (pattern) => {
        const states = settings.under({ 'parts.hide': pattern }, viewer.describePartStates);
        return [...states.keys()].filter(part => states[part] === hiddenState);
    });
}

/** A model's tree of groups and parts, and the patterns that name them. Parts are known by their numbers. */
export class Assembly {
    /** @type {Branch[]} Each before those that it holds. */
    branches = [];
    /** @type {Branch[]} By part. */
    leaves;
    /** @type {number[]} The parts, as the tree lists them. */
    order = [];

    /** @type {Map<string, Branch[]>} */
    #bearers = new Map();
    /** @type {Map<string, number[]>} */
    #matches = new Map();
    #matchWildcard;

    /**
     * @param {PartTree} tree
     * @param {(pattern: string) => number[]} matchWildcard The parts that a pattern with a `*` matches.
     */
    constructor({ groups, parts }, matchWildcard) {
        this.#matchWildcard = matchWildcard;
        /** @type {(name: string, label: string, part: number) => Branch} */
        const make = (name, label, part) =>
            ({ name: name.trim(), label, part, parent: null, children: [], from: 0, to: 0 });
        const holders = groups.map(({ name }) => make(name, name, -1));
        const root = make('', '', -1);
        this.leaves = parts.map(({ id, name }, part) => make(name, id, part));

        // A group joins the tree with its first part, which keeps the file's order and leaves out empty groups.
        const joined = new Set();
        for (const [part, leaf] of this.leaves.entries()) {
            for (let branch = leaf, { group } = parts[part]; branch !== root && !joined.has(branch);) {
                joined.add(branch);
                branch.parent = holders[group] ?? null;
                (branch.parent ?? root).children.push(branch);
                branch = branch.parent ?? root;
                group = groups[group]?.group;
            }
        }
        this.#flatten(root);
        for (const branch of this.branches) {
            for (const text of new Set([branch.name, branch.label.trim()])) this.#enter(text, branch);
        }
        for (const [part, { id, name }] of parts.entries()) {
            const alias = `${name}#1`.trim();
            if (id === name && !this.#bearers.has(alias)) this.#enter(alias, this.leaves[part]);
        }
    }

    /** @param {Branch} branch */
    listParts({ from, to }) {
        return this.order.slice(from, to);
    }

    /**
     * @param {string} pattern
     * @returns {number[]}
     */
    match(pattern) {
        let parts = this.#matches.get(pattern);
        if (parts) return parts;
        parts = pattern.includes('*')
            ? this.#matchWildcard(pattern)
            : [...new Set(this.#bearers.get(pattern)?.flatMap(branch => this.listParts(branch)))];
        this.#matches.set(pattern, parts);
        return parts;
    }

    /**
     * A few patterns that match these parts and no others: names of groups and parts where they can, or else ids.
     * @param {Iterable<number>} parts
     */
    name(parts) {
        const wanted = new Set(parts);
        if (wanted.size === this.order.length) return ['*'];
        const unnamed = new Set(wanted);
        /** @type {Set<string>} */
        const tried = new Set(['']);
        const patterns = [];
        for (const { name, label, part, children, from } of this.branches) {
            if (children.length === 1 || !unnamed.has(this.order[from])) continue;
            if (!tried.has(name) && this.match(name).every(other => wanted.has(other))) {
                patterns.push(name);
                for (const other of this.match(name)) unnamed.delete(other);
            } else if (part >= 0) {
                patterns.push(label.trim() === name ? `${label}#1`.trim() : label.trim());
            }
            tried.add(name);
        }
        return patterns;
    }

    /**
     * Without recursion, as a file may nest its groups to any depth.
     * @param {Branch} root
     */
    #flatten(root) {
        for (const stack = [...root.children].reverse(); stack.length > 0;) {
            const branch = /** @type {Branch} */ (stack.pop());
            this.branches.push(branch);
            branch.from = this.order.length;
            if (branch.part >= 0) this.order.push(branch.part);
            for (let child = branch.children.length; child-- > 0;) stack.push(branch.children[child]);
        }
        for (const branch of [...this.branches].reverse()) branch.to = branch.children.at(-1)?.to ?? branch.from + 1;
    }

    /**
     * @param {string} text
     * @param {Branch} branch
     */
    #enter(text, branch) {
        const bearers = this.#bearers.get(text);
        if (bearers) bearers.push(branch);
        else this.#bearers.set(text, [branch]);
    }
}
