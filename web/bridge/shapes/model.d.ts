export type Measurements = Omit<import('../../interface.js').Measurements, 'warnings'>;
export type PartInfo = import('../../interface.js').Part;
