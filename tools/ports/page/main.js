// Starts the program, and gives src/app/platform_browser.c what it asks of the page.
// After "#" in the address, "log" turns FEELKIT_LOG on, and "gpu" or "software" picks the renderer.

// The page as it was before anything changed it. "pack" copies this.
const pageSource = `<!doctype html>\n${document.documentElement.outerHTML}`;
const switches = new URLSearchParams(location.hash.slice(1));

function showStatus(text) {
  element("status-text").textContent = text;
  element("status").hidden = element("restart").hidden = false;
  element("restart").focus();
}

function showNotice(text, offersFiles = false) {
  element("notice-text").textContent = text;
  element("notice-files").hidden = !offersFiles;
  element("notice").hidden = false;
}

// Emulated WebGL is slower than SDL's software renderer.
function hasGpu() {
  if (switches.has("gpu") || switches.has("software")) return switches.has("gpu");
  const gl = document.createElement("canvas").getContext("webgl", {failIfMajorPerformanceCaveat: true});
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(gl) && !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

// `runFrame` takes the time in seconds, and returns false once the game has ended.
function startLoop(game, saved, runFrame) {
  let now = 0;
  // The refresh's own time is steadier than the clock.
  const onRefresh = milliseconds => {
    now = milliseconds / 1000;
    try {
      if (runFrame(now)) requestAnimationFrame(onRefresh);
      else showStatus("feelkit has closed.");
    } catch (error) {
      showStatus(`feelkit has stopped: ${error}`);
      throw error;
    }
  };
  requestAnimationFrame(onRefresh);
  requestAnimationFrame(() => performance.mark("first frame"));
  element("status").hidden = true;
  // Quitting without a question saves recovery copies of unsaved work.
  addEventListener("pagehide", () => {
    game._push_quit();
    runFrame(now);
    saved.writeJournal();
  });
  addEventListener("beforeunload", event => saved.refused.size > 0 && event.preventDefault());
}

async function start() {
  element("restart").onclick = () => location.reload();
  element("notice-close").onclick = () => element("notice").hidden = true;
  const saved = new SavedFiles(() =>
    showNotice("This browser will not keep your saves. Download them before you close the page.", true));
  const [files, stored] = await Promise.all([unpackFiles(), saved.load()]);
  const script = document.createElement("script");
  script.textContent = decodeText(files.get("feelkit.js"));
  document.body.append(script);

  const game = await startFeelkit({
    canvas: element("canvas"),
    wasmBinary: files.get("feelkit.wasm"),
    noInitialRun: true,
    // SDL's software renderer asks for this.
    createContext: canvas => canvas.getContext("2d", {alpha: false}),
    preRun: [({ENV}) => Object.assign(ENV, {XDG_DATA_HOME: DATA_HOME}, switches.has("log") && {FEELKIT_LOG: "1"})],
  });
  files.set("web/feelkit.html", new TextEncoder().encode(pageSource));
  for (const [name, bytes] of files) writeFile(game.FS, `/${name}`, bytes);
  for (const [path, bytes] of stored) writeFile(game.FS, path, bytes);
  saved.watch(game.FS);

  const commandLine = files.has("arguments.json") ? JSON.parse(decodeText(files.get("arguments.json"))) : [];
  const exchange = new FileExchange(game, saved, commandLine[0] === "playtest");
  const keyboard = new GameKeyboard(game);
  game.page = {
    hasGpu,
    showError: showStatus,
    startLoop: runFrame => startLoop(game, saved, runFrame),
    setTyping: typing => keyboard.setTyping(typing),
    pickFiles: () => element("file-picker").click(),
    download: path => exchange.download(path),
  };
  game.callMain(commandLine);
}

start().catch(error => showStatus(`feelkit cannot run in this browser: ${error}`));
