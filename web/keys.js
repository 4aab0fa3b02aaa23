// The browser's names of keys and buttons, as src/platform/keys.cpp has them.

/** @type {Record<string, string>} */
const renamed = {
  Backquote: "Grave",
  Quote: "Apostrophe",
  BracketLeft: "LeftBracket",
  BracketRight: "RightBracket",
  NumpadAdd: "PadPlus",
  NumpadSubtract: "PadMinus",
};

/** Not every browser tells the layout. Until a key is pressed, it then bears its US sign. */
export const usSigns = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

export const mouseButtons = ["MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"];

/** @param {string} code of a KeyboardEvent, which is the key's place */
export const keyName = (code) =>
  renamed[code] ??
  code
    .replace(/^(Key|Digit|Arrow)/, "")
    .replace("Numpad", "Pad")
    .replace("Control", "Ctrl")
    .replace(/^(Shift|Ctrl|Alt)(Left|Right)$/, "$2$1");

/**
 * What is printed on a key. Keyboards of other scripts print the US letters too, and give nothing.
 * @param {string} typed
 */
export function keyLabel(typed) {
  if (!/^[!-~¡-ÿ]$/.test(typed)) return undefined;
  return /[a-zà-þ]/.test(typed) ? typed.toUpperCase() : typed;
}
