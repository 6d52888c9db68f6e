// Prints a benchmark's figures as Markdown tables.

/**
 * @param {number[]} samples
 * @param {number} share
 */
export function percentile(samples, share) {
  return [...samples].sort((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}

/** @param {Record<string, number[]>} times samples in milliseconds, by name */
export function printTimes(times) {
  console.log(
    "\n| Milliseconds | Samples | Least | Median | 95th percentile | Most |\n|---|---|---|---|---|---|",
  );
  for (const [name, samples] of Object.entries(times)) {
    const figures = [
      Math.min(...samples),
      ...[0.5, 0.95, 1].map((share) => percentile(samples, share)),
    ];
    console.log(`| ${name} | ${samples.length} | ${figures.map(Math.round).join(" | ")} |`);
  }
}

/** @param {Record<string, number>} results */
export function printResults(results) {
  console.log("\n| Measure | Result |\n|---|---|");
  for (const [name, value] of Object.entries(results)) {
    console.log(`| ${name} | ${Number(value.toPrecision(3))} |`);
  }
}
