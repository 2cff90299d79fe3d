import { get, Problem, url } from './api.js';

const FIRST_SCREEN = 60;
/** Beyond so many touched items, reading the list again is cheaper than asking for each. */
const MOST_TOUCHED = 12;
const GATHER_MS = 120;
const RETRY_MS = 3000;
/** An erasure's change comes when it is ordered, and no event says when the words are gone. */
const AFTER_ERASURE_MS = [1000, 4000, 15_000, 60_000, 300_000];

/** A copy of a space's items that follows its changes, so that search and filters need no request. */
export class Mirror {
  /** @type {Map<string, Heed.Item>} */
  items = new Map();
  /** @type {'nothing' | 'part' | 'all'} */
  loaded = 'nothing';
  /** Counts the times that the space may have changed. */
  pulse = 0;
  /** Counts the times that what was read before may no longer hold, as after an erasure. */
  epoch = 0;
  /** @type {unknown} */
  error;

  /** @type {Set<string>} */
  #touched = new Set();
  /** @type {ReturnType<typeof setTimeout>[]} */
  #rereads = [];
  #stale = false;
  #due = false;
  #working = false;
  #closed = false;
  #space;
  #onUpdate;

  /** @param {string} space @param {() => void} onUpdate */
  constructor(space, onUpdate) {
    this.#space = space;
    this.#onUpdate = onUpdate;
  }

  close() {
    this.#closed = true;
  }

  reload() {
    this.#stale = true;
    this.#work();
  }

  /** @param {Heed.Change} change */
  note(change) {
    const ids = (change.effects ?? []).flatMap(effect => [effect.id, effect.by ?? '']);
    for (const id of ids.filter(id => /^\d+\.\d+$/.test(id))) {
      this.#touched.add(id);
    }
    if (change.kind === 'erasure') {
      this.#rereads.forEach(clearTimeout);
      this.#rereads = AFTER_ERASURE_MS.map(delay => setTimeout(() => this.reload(), delay));
    }
    this.#stale ||= change.kind === 'erasure' || this.#touched.size > MOST_TOUCHED;
    this.#work();
  }

  async #work() {
    this.#due = true;
    if (this.#working) {
      return;
    }
    this.#working = true;
    while (this.#due && !this.#closed) {
      this.#due = false;
      await this.#catchUp();
      await new Promise(resolve => setTimeout(resolve, this.error ? RETRY_MS : GATHER_MS));
    }
    this.#working = false;
  }

  async #catchUp() {
    const [stale, touched] = [this.#stale, [...this.#touched]];
    this.#stale = false;
    this.#touched.clear();
    try {
      await (stale ? this.#readAll() : Promise.all(touched.map(id => this.#readOne(id))));
      this.error = undefined;
      this.pulse++;
      this.epoch += Number(stale);
    } catch (error) {
      // An item that is not found has been erased meanwhile.
      this.error = error instanceof Problem && error.status === 404 ? undefined : error;
      this.#stale = this.#due = true;
    }
    this.#onUpdate();
  }

  /** @param {string} id */
  async #readOne(id) {
    /** @type {Heed.Why} */
    const why = await get(url`/v1/spaces/${this.#space}/items/${id}`);
    this.items = new Map(this.items);
    for (const item of [why.item, ...why.related ?? []]) {
      this.items.set(item.id, item);
    }
  }

  async #readAll() {
    /** @type {Map<string, Heed.Item>} */
    const items = new Map();
    /** @param {number} limit @param {string} [after] @returns {Promise<Heed.Page>} */
    const read = async (limit, after) => {
      const page = await get(url`/v1/spaces/${this.#space}/items`, { all: true, limit, after });
      for (const item of page.items) {
        items.set(item.id, item);
      }
      return page;
    };
    let page = await read(FIRST_SCREEN);
    if (page.next && this.loaded === 'nothing') {
      // The list runs from the oldest, and the first screen shows the newest.
      await read(1000, `${Math.max(page.revision - FIRST_SCREEN, 1)}.0`);
      [this.items, this.loaded] = [new Map(items), 'part'];
      this.#onUpdate();
    }
    while (page.next && !this.#closed) {
      page = await read(1000, page.next);
    }
    [this.items, this.loaded] = [items, 'all'];
  }
}
