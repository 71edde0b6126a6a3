// On a host, the files beside the page let it be added to a home screen and work offline. It needs none of them.

export function offerOffline(): void {
  if (!location.protocol.startsWith("http")) return;
  for (const [rel, href] of Object.entries({ manifest: "manifest.json", "apple-touch-icon": "icon.png" }))
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  // Browsers have service workers only where the host is secure.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
