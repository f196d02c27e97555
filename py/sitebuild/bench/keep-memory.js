// Put in front of the worker's script, so that the benchmark can see how large Python's heap is.
{
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiateStreaming(source, imports);
    const all = [...Object.values(imports.env), ...Object.values(made.instance.exports)];
    globalThis.wasmMemory = all.find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
}
