// The browser's tests, which share one browser. scripts/check_web.sh runs them.
import "./replays.js";
import "./pictures.js";
import "./playing.js";
import "./storage.js";
import "./links.js";
import "./drops.js";
import "./troubles.js";
