// `npm test` runs a sample of each long sweep, and `npm run test:all` the whole of it.

export const isLongRun = process.env.MERELS_TESTS === "all";

export const sampleOrAll = (sample, all) => (isLongRun ? all : sample);

export const firstOrAll = (cases) => sampleOrAll(cases.slice(0, 1), cases);
