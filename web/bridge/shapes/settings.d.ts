export type Value = boolean | number | string;
export type Values = Record<string, Value>;

/** One row of the settings table. */
export interface Row {
    key: string;
    type: 'boolean' | 'number' | 'whole' | 'choice' | 'color' | 'model' | 'profile' | 'shader' | 'text';
    default: Value;
    min?: number;
    max?: number;
    step?: number;
    /** Above 0, the least value but 0 itself. */
    least?: number;
    /** False when min and max are only the span of its slider. */
    bounded?: boolean;
    choices: { value: string; label: string }[];
    /** Empty for all. */
    modes: string[];
    allowed: string;
    unit: string;
    label: string;
    help: string;
    group: string;
    when: string;
    advanced: boolean;
}

export interface StagedLink {
    /** Of the good pairs. */
    keys: string[];
    /** Tells of the rest. Empty if there are none. */
    notice: string;
}
