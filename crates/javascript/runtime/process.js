// The process: its arguments, environment, clocks and end. A page has no arguments, and an environment of its own.

/** @type {Record<string, string | undefined>} */
const environment = isNode ? process.env : Object.create(null);

function programName() {
  return isNode ? process.argv[1].replace(/.*\//, "") : "page";
}

/** Options for the native runtime are left out. */
function programArguments() {
  const words = isNode ? process.argv.slice(1) : [programName()];
  let isOption = false;
  for (let at = 1; at < words.length && words[at] !== "--"; ) {
    const word = words[at];
    if (word === "--RTS") return words.filter((_, index) => index !== at);
    isOption ||= word === "+RTS";
    if (isOption) words.splice(at, 1);
    else at++;
    isOption &&= word !== "-RTS";
  }
  return words;
}

/** @type {string[] | undefined} */
let knownArguments;

/** @param {number} index */
function c_rhc_os_argument(index) {
  const word = (knownArguments ??= programArguments())[index];
  return word === undefined ? 0 : lastingText(word);
}

/** @type {string[] | undefined} */
let knownVariables;

/** A listing starts from 0. @param {number} index */
function c_rhc_os_environment(index) {
  if (index === 0 || !knownVariables) knownVariables = Object.entries(environment).map((entry) => entry.join("="));
  return index < knownVariables.length ? lastingText(knownVariables[index]) : 0;
}

/** @param {number} name */
function variableAt(name) {
  const text = textAt(name);
  return text === "" || text.includes("=") ? refuse("EINVAL") : text;
}

/** @type {(name: number, value: number) => number} */
const c_rhc_os_set_env = (name, value) => systemCall(() => void (environment[variableAt(name)] = textAt(value)));
/** @type {(name: number) => number} */
const c_rhc_os_unset_env = (name) => systemCall(() => void delete environment[variableAt(name)]);

/** @param {number} name @param {number} value @param {number} replaces */
function c_setenv(name, value, replaces) {
  return replaces || c_getenv(name) === 0 ? libraryCall(() => c_rhc_os_set_env(name, value)) : 0;
}

/** @param {number} name */
function c_getenv(name) {
  const value = environment[textAt(name)];
  return typeof value === "string" ? lastingText(value) : 0;
}

const c_rhc_os_architecture = () => lastingText("javascript");
const c_getpid = () => (isNode ? process.pid : 1);
const c_getppid = () => (isNode ? process.ppid : 0);
const c_geteuid = () => (isNode ? (process.geteuid?.() ?? 0) : 0);
/** @type {(mask: number) => number} */
const c_umask = (mask) => (isNode ? process.umask(mask) : 0);

function c_rhc_os_monotonic_time() {
  return truncateToInt(performance.now() * 1e6);
}

const c_getMonotonicNSec = c_rhc_os_monotonic_time;

/** A page knows only the time that has passed. */
function c_rhc_os_cpu_time() {
  if (!isNode) return c_rhc_os_monotonic_time();
  const { user, system } = process.cpuUsage();
  return multiply64(user + system, 1000);
}

/** @param {number} clock @param {number} result */
function c_clock_gettime(clock, result) {
  const [REAL, PROCESS, THREAD, TAI] = [0, 2, 3, 11];
  const running = clock === PROCESS || clock === THREAD ? c_rhc_os_cpu_time() : c_rhc_os_monotonic_time();
  const nanoseconds = clock === REAL || clock === TAI ? multiply64(Date.now(), 1e6) : running;
  store64(result, quot64(nanoseconds, 1e9));
  return store64(result + 8, rem64(nanoseconds, 1e9));
}

/** @param {number} _clock @param {number} result */
function c_clock_getres(_clock, result) {
  store64(result, 0);
  return store64(result + 8, 1e6);
}

/** The engine notices a new `TZ` by itself. */
const c_tzset = zero;

/** The zone is named as it is in American English. @param {number} seconds @param {number} fields */
function c_localtime_r(seconds, fields) {
  const time = new Date(Number(load64(seconds)) * 1000);
  if (Number.isNaN(time.getTime())) return libraryCall(() => refuse("EOVERFLOW"), 0);
  const [year, behind] = [time.getFullYear(), time.getTimezoneOffset()];
  const isSummer = [0, 6].some((month) => new Date(year, month, 1).getTimezoneOffset() > behind);
  const day = (Date.UTC(year, time.getMonth(), time.getDate()) - Date.UTC(year, 0, 1)) / 864e5;
  const zone = new Intl.DateTimeFormat("en-US", { timeZoneName: "short" }).formatToParts(time).at(-1)?.value ?? "";
  const clock = [time.getSeconds(), time.getMinutes(), time.getHours()];
  const date = [time.getDate(), time.getMonth(), year - 1900, time.getDay(), day, Number(isSummer)];
  [...clock, ...date].forEach((value, at) => memory.setInt32(fields + 4 * at, value, true));
  store64(fields + 40, Math.round(0 - behind * 60));
  store64(fields + 48, lastingText(zone));
  return fields;
}

/** A negative status names a signal to die of. @param {number} status @returns {never} */
function c_rhc_exit(status) {
  weakPointers.reverse().forEach(kill);
  hasEnded = true;
  if (isNode && status < 0) process.kill(process.pid, -status);
  if (isNode) process.exit(status < 0 ? 255 : status);
  endConsoleLines();
  throw new Exit();
}

const c_exit = c_rhc_exit;
