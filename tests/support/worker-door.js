// Gives the page a function, door(text), that talks to a worker of its own.
window.openDoor = (script) =>
  new Promise((resolve, reject) => {
    const worker = new Worker(script, { type: "module", name: '{"lock": "test", "odds": true}' });
    worker.onmessage = ({ data }) => {
      if (data.ready) resolve(true);
      if (data.failed) reject(new Error(data.failed));
    };
    window.door = (text) =>
      new Promise((answered) => {
        worker.onmessage = ({ data }) => "id" in data && answered(data.text ?? "crashed");
        worker.postMessage({ id: 1, text });
      });
  });
