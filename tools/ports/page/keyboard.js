// Decides which keys the game gets, and passes it composed text, such as Korean, and pasted text.
// SDL listens on the window, so these listeners see each event first by capturing it.

const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

class GameKeyboard {
  typing = false;

  constructor(game) {
    const field = element("typing");
    const push = (text, composing) => game.ccall("push_text", null, ["string", "boolean"], [text, composing]);
    const type = text => [...text].forEach(character => push(character, false));
    for (const name of ["keydown", "keypress"]) addEventListener(name, event => this.filter(event), true);
    field.addEventListener("compositionupdate", event => push(event.data, true));
    field.addEventListener("compositionend", event => {
      push("", true);
      type(event.data);
      field.value = "";
    });
    // SDL takes plain typing from "keypress", so only other text reaches the field.
    field.addEventListener("input", event => {
      if (!event.isComposing) {
        type(field.value);
        field.value = "";
      }
    });
    // SDL cancels clicks, so a page in a frame would never get the focus.
    element("canvas").addEventListener("pointerdown", () => this.focus());
    element("canvas").addEventListener("contextmenu", event => event.preventDefault());
    element("canvas").addEventListener("focus", () => this.typing && this.focus());
    this.focus();
  }

  filter(event) {
    const command = event.ctrlKey || event.metaKey;
    const isForPage = element("files").open || !element("status").hidden;
    const isPaste = this.typing && command && event.code === "KeyV";
    const isComposed = event.isComposing || event.keyCode === 229;
    if (isForPage || isPaste || isComposed) {
      event.stopPropagation();
    } else if (SCROLLING_KEYS.includes(event.key) || (event.metaKey && /^Key[ASYZ]$/.test(event.code))) {
      event.preventDefault();
    }
  }

  focus() {
    if (!element("files").open) element(this.typing ? "typing" : "canvas").focus({preventScroll: true});
  }

  setTyping(typing) {
    if (typing !== this.typing) {
      this.typing = typing;
      this.focus();
    }
  }
}
