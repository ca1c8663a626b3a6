// An Emscripten library, for charset.c.
mergeInto(LibraryManager.library, {
  decode_text: function (encoding, from, size, to, fits) {
    const bytes = HEAPU8.subarray(from, from + size);
    const name = UTF8ToString(encoding).toLowerCase();
    // Where iconv's name is not the browser's, or means something else.
    const labels = new Map([
      ["cp932", "shift_jis"],
      ["cp949", "euc-kr"],
      ["utf-16", bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-16le"],
    ]);
    const decode = (fatal) => new TextDecoder(labels.get(name) || name, { fatal }).decode(bytes);
    let text;
    try {
      text = decode(true);
      HEAPU8[fits] = 1;
    } catch (error) {
      if (error instanceof RangeError) return -1;
      text = decode(false).split("\ufffd")[0];
    }
    return new TextEncoder().encodeInto(text, HEAPU8.subarray(to, to + 4 * size)).written;
  },
});
