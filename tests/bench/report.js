export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const round = (value) => (Math.abs(value) < 20 ? Math.round(value * 100) / 100 : Math.round(value));

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Gives each contestant one turn in each round, and then the median of each of its figures. Faults are summed. */
export async function interleave(rounds, contestants) {
  const trials = mapValues(contestants, () => []);
  for (let turn = 0; turn < rounds; turn++) {
    for (const [name, trial] of Object.entries(contestants)) {
      trials[name].push(await trial());
      console.error(`  ${name}: ${JSON.stringify(mapValues(trials[name].at(-1), round))}`);
    }
  }
  return mapValues(trials, (all) =>
    mapValues(all[0], (_, figure) => {
      const values = all.map((one) => one[figure]);
      return figure === "missing" || figure === "doubled"
        ? values.reduce((sum, one) => sum + one)
        : percentile(values, 0.5);
    }),
  );
}

export function print(title, rows) {
  console.log(`\n${title}`);
  console.table(mapValues(rows, (row) => mapValues(row, round)));
  if (Object.values(rows).some(({ missing, doubled }) => missing || doubled)) process.exitCode = 1;
}
