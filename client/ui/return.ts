import type { ReactiveControllerHost } from "lit";

const SIGNS = ["visibilitychange", "online"];

/** Calls the listener whenever the tab is shown again or the network is back, for as long as the part is in the page. */
export function onReturn(host: ReactiveControllerHost, listener: () => unknown): void {
  const ifShown = (): unknown => document.hidden || listener();
  host.addController({
    hostConnected() {
      for (const sign of SIGNS) addEventListener(sign, ifShown, true);
    },
    hostDisconnected() {
      for (const sign of SIGNS) removeEventListener(sign, ifShown, true);
    },
  });
}
