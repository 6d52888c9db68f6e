/**
 * The tables and the network of each set that the web app fetches, from the project's folder.
 * @type {Record<"nine" | "twelve", [tables: string, network: string]>}
 */
export const DATA_FILES = {
  nine: ["crates/tables/data/shipped.bin", "crates/engine/data/network.bin"],
  twelve: ["crates/tables/data/twelve-tables.bin", "crates/engine/data/twelve-network.bin"],
};
