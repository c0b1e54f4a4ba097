// The C library's functions on descriptors, with Linux's flags.

/** Each of `open`'s flags, by the name that Node gives it. */
const OPEN_FLAGS = { O_CREAT: 0o100, O_EXCL: 0o200, O_NOCTTY: 0o400, O_TRUNC: 0o1000, O_APPEND: 0o2000, O_NONBLOCK: 0o4000 };
const OTHER_OPEN_FLAGS = { O_DIRECTORY: 0o200000, O_NOFOLLOW: 0o400000, O_SYNC: 0o4010000 };

/** @param {number} path @param {number} flags @param {number} mode */
function c_open(path, flags, mode) {
  return onPath(path, (name) => {
    const known = /** @type {Record<string, number>} */ (fs.constants);
    const given = Object.entries({ ...OPEN_FLAGS, ...OTHER_OPEN_FLAGS }).filter(([, bits]) => (flags & bits) === bits);
    const file = new OpenFile(fs.openSync(name, given.reduce((all, [flag]) => all | known[flag], flags & 3), mode));
    file.appends = (flags & OPEN_FLAGS.O_APPEND) !== 0;
    return newDescriptor(file);
  });
}

/** @typedef {(descriptor: number, first: number, second: number) => number} DescriptorCall */

/** @type {PathCallWith} */
const c_creat = (path, mode) => c_open(path, 1 | OPEN_FLAGS.O_CREAT | OPEN_FLAGS.O_TRUNC, mode);
/** @type {DescriptorCall} */
const c_close = (descriptor) => libraryCall(() => c_rhc_os_close(descriptor));
/** @type {DescriptorCall} */
const c_read = (descriptor, start, count) => libraryCall(() => c_rhc_os_read(descriptor, start, count));
/** @type {DescriptorCall} */
const c_write = (descriptor, start, count) => libraryCall(() => c_rhc_os_write_some(descriptor, start, count));
/** @type {DescriptorCall} */
const c_lseek = (descriptor, offset, origin) => libraryCall(() => c_rhc_os_seek(descriptor, offset, origin));
/** @type {DescriptorCall} */
const c_ftruncate = (descriptor, size) => libraryCall(() => c_rhc_os_truncate(descriptor, size));
/** @type {DescriptorCall} */
const c_dup = (descriptor) => libraryCall(() => c_rhc_os_duplicate(descriptor, -1));
/** @type {DescriptorCall} */
const c_dup2 = (descriptor, target) => libraryCall(() => c_rhc_os_duplicate(descriptor, target));
/** @type {DescriptorCall} */
const c_fchmod = (descriptor, mode) => libraryCall(() => onDescriptor(descriptor, (file) => fs.fchmodSync(file.fd, mode)));

/** @param {number} text */
function c_puts(text) {
  return libraryCall(() => c_rhc_os_write(1, text, c_strlen(text)) || c_rhc_os_write(1, lastingText("\n"), 1));
}
