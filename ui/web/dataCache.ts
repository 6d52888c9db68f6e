/** The cache of the tables and the network, which the page and the service worker both fill. */

/** Each copy of the app on a site has its own, so that none clears out another's files. */
export async function openDataCache(): Promise<Cache> {
  return caches.open(`merels-data ${new URL(".", location.href)}`);
}
