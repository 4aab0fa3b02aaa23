// The one function that the game's C++ imports: platform::TellPage. The linker reads this file.
addToLibrary({
  tell_page__deps: ["$UTF8ToString"],
  /** @type {(what: number, text: number, size: number, numbers: number, count: number) => void} */
  tell_page: (what, text, size, numbers, count) => {
    const values = HEAPF64.subarray(numbers / 8, numbers / 8 + count);
    Module.tell(UTF8ToString(what), UTF8ToString(text, size), Array.from(values));
  },
});
