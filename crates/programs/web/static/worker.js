// Does the long work, so that the page stays live and can cancel it. The module posts its own progress.
import init, { Painted } from "./cube.js";

const ready = init();

onmessage = async (/** @type {MessageEvent<{letters: string, palette: string, show: string}>} */ { data }) => {
  try {
    await ready;
    postMessage({ player: Painted.read(data.letters, data.palette).player(data.show) });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
