// Open files and the standard streams, as `GHC.IO.System` describes them.
// Node cannot seek or duplicate, so the numbers that Haskell sees, and the positions in files, are kept here.

// The answers of `rhc_os_kind`.
const REGULAR = 0;
const TERMINAL = 1;
const STREAM = 3;

class OpenFile {
  /** @param {number} fd Node's */
  constructor(fd) {
    this.fd = fd;
    this.position = 0;
    /** Until a seek, the system's own position is used, which others may share. */
    this.hasSought = false;
    this.appends = false;
    /** Haskell allows a file one writer or many readers. @type {{file: string, writes: boolean} | null} */
    this.lock = null;
    /** In a page, the console takes whole lines. */
    this.line = "";
    this.decoder = new TextDecoder();
  }

  kind() {
    if (!isNode) return TERMINAL;
    const status = fs.fstatSync(this.fd);
    if (status.isFile()) return REGULAR;
    return status.isCharacterDevice() && nodeModule("node:tty").isatty(this.fd) ? TERMINAL : STREAM;
  }

  /** Repeats a read or a write if the descriptor is in non-blocking mode. @param {(at: number | null) => number} call */
  transfer(call) {
    for (;;) {
      const count = systemCall(() => call(this.hasSought ? this.position : null));
      if (count > 0) this.position += count;
      if (count !== -ERRORS.EAGAIN[0]) return count;
      sleepWithoutEvents(1);
    }
  }

  /** @param {Uint8Array} room */
  read(room) {
    if (this.fd === 0 && input.isStreamed) return takeInput(room);
    return isNode ? this.transfer((at) => fs.readSync(this.fd, room, 0, room.length, at)) : 0;
  }

  /** @param {Uint8Array} contents */
  write(contents) {
    if (!isNode) {
      const lines = (this.line + this.decoder.decode(contents, { stream: true })).split("\n");
      this.line = lines.pop() ?? "";
      for (const line of lines) (this.fd === 2 ? console.error : console.log)("%s", line);
      return contents.length;
    }
    const count = this.transfer((at) => fs.writeSync(this.fd, contents, 0, contents.length, this.appends ? null : at));
    if (this.appends) this.position = fs.fstatSync(this.fd).size;
    return count;
  }
}

/** @type {(OpenFile | undefined)[]} */
const descriptors = [0, 1, 2].map((fd) => new OpenFile(fd));

/** @param {number} descriptor @param {(file: OpenFile) => number | void} call */
function onDescriptor(descriptor, call) {
  return systemCall(() => call(descriptors[descriptor] ?? refuse("EBADF")));
}

function endConsoleLines() {
  for (const file of descriptors) if (file?.line) file.write(Uint8Array.of(10));
}

/** @param {OpenFile} file */
function newDescriptor(file) {
  const free = descriptors.indexOf(undefined);
  return free < 0 ? descriptors.push(file) - 1 : ((descriptors[free] = file), free);
}

/** @param {number} path @param {number} mode */
function c_rhc_os_open(path, mode) {
  const name = pathAt(path);
  const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_APPEND, O_EXCL, O_NOCTTY } = fs.constants;
  const flags = [O_RDONLY, O_WRONLY | O_CREAT, O_WRONLY | O_CREAT | O_APPEND, O_RDWR | O_CREAT][mode] ?? O_RDWR | O_CREAT | O_EXCL;
  const descriptor = systemCall(() => newDescriptor(new OpenFile(fs.openSync(name, flags | O_NOCTTY, mode === 4 ? 0o600 : 0o666))));
  const failure = descriptor < 0 ? 0 : onDescriptor(descriptor, (file) => claim(file, mode));
  if (failure < 0) c_rhc_os_close(descriptor);
  return failure < 0 ? failure : descriptor;
}

/** Locks a regular file, and only then empties it. @param {OpenFile} opened @param {number} mode */
function claim(opened, mode) {
  const status = fs.fstatSync(opened.fd, { bigint: true });
  if (status.isDirectory()) refuse("EISDIR");
  if (!status.isFile()) return;
  const [file, writes] = [`${status.dev} ${status.ino}`, mode !== 0];
  if (descriptors.some((other) => other?.lock?.file === file && (writes || other.lock.writes))) refuse("EBUSY");
  opened.lock = { file, writes };
  opened.appends = mode === 2;
  if (mode === 1) fs.ftruncateSync(opened.fd, 0);
}

/** Node itself needs the standard three. @param {number} descriptor */
function c_rhc_os_close(descriptor) {
  return onDescriptor(descriptor, (file) => {
    descriptors[descriptor] = undefined;
    if (file.fd > 2 && !descriptors.includes(file)) fs.closeSync(file.fd);
  });
}

/** @param {number} descriptor @param {number} target */
function c_rhc_os_duplicate(descriptor, target) {
  return onDescriptor(descriptor, (file) => {
    if (target < 0) return newDescriptor(file);
    if (target !== descriptor) c_rhc_os_close(target);
    descriptors[target] = file;
    return target;
  });
}

/** @param {number} descriptor @param {number} start @param {number} count */
function c_rhc_os_read(descriptor, start, count) {
  return onDescriptor(descriptor, (file) => file.read(view(start, count)));
}

/** @param {number} descriptor @param {number} start @param {number} count */
function c_rhc_os_write_some(descriptor, start, count) {
  return onDescriptor(descriptor, (file) => file.write(view(start, count)));
}

/** @param {number} descriptor @param {number} start @param {number} count */
function c_rhc_os_write(descriptor, start, count) {
  for (let done = 0; done < count; ) {
    const written = c_rhc_os_write_some(descriptor, start + done, count - done);
    if (written < 0) return written;
    done += written;
  }
  return 0;
}

/** @param {number} descriptor @param {Int} offset @param {number} origin */
function c_rhc_os_seek(descriptor, offset, origin) {
  return onDescriptor(descriptor, (file) => {
    if (file.kind() !== REGULAR) refuse("ESPIPE");
    const position = Number(offset) + (origin === 2 ? fs.fstatSync(file.fd).size : origin * file.position);
    if (position < 0 || position > LARGEST) refuse("EINVAL");
    file.hasSought ||= position !== file.position || origin !== 1;
    return (file.position = position);
  });
}

/** @type {(descriptor: number) => number} */
const c_rhc_os_size = (descriptor) => onDescriptor(descriptor, (file) => (isNode ? fs.fstatSync(file.fd).size : 0));
/** @type {(descriptor: number) => number} */
const c_rhc_os_kind = (descriptor) => onDescriptor(descriptor, (file) => file.kind());
/** @type {(descriptor: number, size: Int) => number} */
const c_rhc_os_truncate = (descriptor, size) => onDescriptor(descriptor, (file) => fs.ftruncateSync(file.fd, Number(size)));
/** @type {(descriptor: number) => number} */
const c_isatty = (descriptor) => Number(c_rhc_os_kind(descriptor) === TERMINAL);
