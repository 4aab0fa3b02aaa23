// Plays what src/audio/page_mixer.cpp asks for, through Web Audio. Sounds are fetched when the
// first is wanted, and a land's music when it is reached. The game does not wait for either.
import { fetchBlock, filesOf } from "./blocks.js";

const lands = ["valley", "dunes", "glacier"];
const layerNames = ["calm", "hunt", "danger"];
const mostVoices = 32;
const faintestHeard = 0.02;
const centred = Math.SQRT1_2; // the gain in each ear of a sound that is straight ahead

export class Sound {
  /** @type {{context: AudioContext, master: GainNode, effects: GainNode, music: GainNode, layers: GainNode[]} | undefined} */
  #graph;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {Map<string, Promise<void>>} */
  #fetches = new Map();
  /** @type {Map<AudioBufferSourceNode, number>} each with its loudness */
  #voices = new Map();
  /** @type {Map<string, News>} the newest of each kind that lasts */
  #state = new Map();
  /** @type {AudioBufferSourceNode[]} */
  #theme = [];
  #closed = false;
  #manifest;
  #complain;

  /**
   * @param {Manifest} manifest
   * @param {(text: string) => void} complain
   */
  constructor(manifest, complain) {
    this.#manifest = manifest;
    this.#complain = complain;
  }

  /** @param {News} news */
  hear(news) {
    if (news.what !== "play") this.#state.set(news.what, news);
    if (this.#graph) this.#apply(news);
    else this.wake();
  }

  /** A browser allows sound only after a click or a key. A lecture is silent, and needs none. */
  wake() {
    const wanted = !this.#closed && this.#state.has("theme");
    if (this.#graph || !wanted || navigator.userActivation?.hasBeenActive === false) {
      return this.#followPause();
    }
    const context = new AudioContext();
    const [master, effects, music, ...layers] = Array.from({ length: 6 }, () =>
      context.createGain(),
    );
    const limiter = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20 });
    master.connect(limiter).connect(context.destination);
    for (const bus of [effects, music]) bus.connect(master);
    for (const layer of layers) {
      layer.gain.value = 0;
      layer.connect(music);
    }
    this.#graph = { context, master, effects, music, layers };
    for (const news of this.#state.values()) this.#apply(news);
  }

  close() {
    this.#closed = true;
    this.#graph?.context.close();
    this.#graph = undefined;
  }

  #followPause() {
    const context = this.#graph?.context;
    if (this.#state.get("paused")?.numbers[0]) context?.suspend();
    else context?.resume();
  }

  /** @param {News} news */
  #apply({ what, text, numbers }) {
    if (!this.#graph) return;
    const { context, master, effects, music, layers } = this.#graph;
    /** @param {GainNode[]} nodes */
    const setGains = (...nodes) =>
      nodes.forEach(({ gain }, i) => gain.setTargetAtTime(numbers[i], context.currentTime, 0.01));
    if (what === "volume") setGains(master);
    if (what === "balance") setGains(effects, music);
    if (what === "layers") setGains(...layers);
    if (what === "paused") this.#followPause();
    if (what === "theme") this.#playTheme(lands[numbers[0]]);
    if (what === "play") this.#play(text, numbers, false);
    if (what === "loop") this.#fetch("assets/sounds/").then(() => this.#play(text, numbers, true));
    if (what === "listen") {
      context.listener.setPosition(numbers[0], numbers[1], numbers[2]);
      context.listener.setOrientation(numbers[3], numbers[4], 0, 0, 0, 1);
    }
  }

  /** @param {string} start of the files' names */
  #fetch(start) {
    const fetching = async () => {
      const block = this.#manifest.blocks.find(({ files }) => files[0].name.startsWith(start));
      if (!block) return;
      const bytes = await fetchBlock(block);
      for (const { name, start, end } of filesOf(block)) {
        const buffer = await this.#graph?.context.decodeAudioData(bytes.slice(start, end));
        if (buffer) this.#buffers.set(name.replace(/.*\/|\.wav$/g, ""), buffer);
      }
    };
    const failed = () => {
      if (this.#closed) return;
      this.#complain(
        "Some sounds did not arrive, or this browser cannot play Opus. Reload to try again.",
      );
    };
    if (!this.#fetches.has(start)) this.#fetches.set(start, fetching().catch(failed));
    return Promise.resolve(this.#fetches.get(start));
  }

  /** @param {string} land */
  async #playTheme(land) {
    const asked = this.#state.get("theme");
    await this.#fetch(`assets/music/${land}`);
    if (!this.#graph || asked !== this.#state.get("theme")) return;
    const { context, layers } = this.#graph;
    const together = context.currentTime + 0.05;
    for (const source of this.#theme) source.stop(together);
    this.#theme = layerNames.map((name, i) => {
      const buffer = this.#buffers.get(`${land}_${name}`);
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      source.connect(new GainNode(context, { gain: centred })).connect(layers[i]);
      source.start(together);
      return source;
    });
  }

  /**
   * With every voice busy, it takes that of the faintest sound, unless it is fainter still.
   * @type {(names: string, numbers: number[], loop: boolean) => void}
   */
  #play(names, [gain, pitch, urgent, range, x, y, z], loop) {
    const buffer = names
      .split("\n")
      .map((name) => this.#buffers.get(name))
      .find(Boolean);
    if (!this.#graph || !buffer) return;
    const { context, effects } = this.#graph;
    const ear = this.#state.get("listen")?.numbers ?? [0, 0, 0];
    const distance = Math.hypot(x - ear[0], y - ear[1], z - ear[2]);
    const heard = range > 0 ? (gain * range) / Math.max(distance, range) : 1;
    const loudness = urgent || loop ? Infinity : heard;
    if (loudness < faintestHeard) return;
    if (this.#voices.size >= mostVoices) {
      const [faintest, its] = [...this.#voices].reduce((a, b) => (b[1] < a[1] ? b : a));
      if (its > loudness) return;
      faintest.stop();
      this.#voices.delete(faintest);
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: pitch });
    const place = { positionX: x, positionY: y, positionZ: z, refDistance: range };
    source
      .connect(new GainNode(context, { gain }))
      .connect(
        range > 0 ? new PannerNode(context, place) : new GainNode(context, { gain: centred }),
      )
      .connect(effects);
    if (!loop) this.#voices.set(source, loudness);
    source.onended = () => this.#voices.delete(source);
    source.start();
  }
}
