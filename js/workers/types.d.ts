declare module "built" {
  const built: {
    pyodide: string;
    library: string;
    editor: string;
    late: string;
    rules: string;
    wheel: string;
    wheelName: string;
    sizes: Record<string, number>;
    lock: import("pyodide").Lockfile;
    hashes: Record<string, string>;
  };
  export default built;
}
