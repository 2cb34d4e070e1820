// Keeps each topic's work in this browser, and hands it to Python along with any link that was opened.
// The packs are Python's, and are never looked into here.
//
// IndexedDB has the latest work of any tab, whatever its size. sessionStorage has this tab's own,
// so that two tabs on one topic do not swap their work when they reload.

let latest; // the component, as it was last called
let answered;
const stamps = new Map(); // topic -> the work that was last stored

const slot = (topic) => `${new URL(document.baseURI).pathname.replace(/[^/]*$/, "")}${topic}`;

const tab = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null; // storage is switched off
    }
  },
  set(key, value) {
    try {
      sessionStorage.removeItem(key); // so that a value which does not fit leaves no older one behind
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  },
};

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

/** Do one thing to the stored work. A browser that stores nothing must still show the page. */
async function stored(mode, act) {
  try {
    database ??= outcome(
      Object.assign(indexedDB.open("learning-simulator"), {
        onupgradeneeded: ({ target }) => target.result.createObjectStore("work"),
      }),
    );
    return await outcome(act((await database).transaction("work", mode).objectStore("work")));
  } catch (problem) {
    console.warn("This browser does not keep your work:", problem);
  }
}

/** The link leaves the address bar once it is read, or a reload would bring it back over later edits. */
function takeLink() {
  const link = location.hash.slice(1);
  if (!/^(step|work)=/.test(link)) return null;
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

async function handOver({ topic }) {
  const key = slot(topic);
  const packs = tab.get(key) ?? (await stored("readonly", (store) => store.get(key))) ?? [];
  latest?.setTriggerValue("found", { topic, packs, place: tab.get(`${key} place`), link: takeLink() });
}

async function store({ topic, stamp, packs, confirm }) {
  const key = slot(topic);
  const before = stamps.get(topic);
  stamps.set(topic, stamp);
  // A tab in which nothing has been done must not wipe the work of another.
  if (before !== stamp && (before || packs.length)) {
    tab.set(key, packs);
    await stored("readwrite", (store) => store.put(packs, key));
  }
  if (confirm) latest?.setStateValue("kept", stamp);
}

addEventListener("hashchange", () => {
  const link = latest && !latest.data.asking && takeLink();
  if (link) latest.setTriggerValue("found", { topic: latest.data.topic, link });
});

new MutationObserver(([{ target }]) => {
  if (!latest || latest.data.asking || !target.matches("[data-player]")) return;
  tab.set(`${slot(latest.data.topic)} place`, { run: target.dataset.run, step: Number(target.dataset.step) });
}).observe(document.body, { subtree: true, attributeFilter: ["data-step", "data-run"] });

// After a restart Streamlit would wait for the user's next action, and lose it. A rerun now restores the work first.
new MutationObserver(([{ target }]) => {
  if (target.dataset.testConnectionState === "CONNECTED") latest?.setTriggerValue("reconnected", true);
}).observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });

export default function (component) {
  latest = component;
  const { data } = component;
  if (data.packs) store(data);
  if (data.asking && data.asking !== answered) {
    answered = data.asking;
    handOver(data);
  }
  return () => {
    if (latest === component) latest = undefined;
  };
}
