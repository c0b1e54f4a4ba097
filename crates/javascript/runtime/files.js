// The C library's functions on paths and folders, with the structures that Linux gives them.

/** A path is bytes, which need not be text. @param {number} start */
function pathAt(start) {
  return isNode ? Buffer.from(view(start, c_strlen(start))) : unsupported("files in a browser");
}

/** @typedef {(path: number) => number} PathCall */
/** @typedef {(path: number, other: number) => number} PathCallWith */

/** @param {number} path @param {(name: Buffer) => number | void} call */
function onPath(path, call) {
  const name = pathAt(path);
  return libraryCall(() => call(name));
}

/** @type {PathCall} */
const c_unlink = (path) => onPath(path, (name) => fs.unlinkSync(name));
/** @type {PathCall} */
const c_rmdir = (path) => onPath(path, (name) => fs.rmdirSync(name));
/** @type {PathCall} */
const c_chdir = (path) => onPath(path, (name) => process.chdir(name.toString()));
/** @type {PathCallWith} */
const c_mkdir = (path, mode) => onPath(path, (name) => void fs.mkdirSync(name, mode));
/** @type {PathCallWith} */
const c_access = (path, mode) => onPath(path, (name) => fs.accessSync(name, mode));
/** @type {PathCallWith} */
const c_chmod = (path, mode) => onPath(path, (name) => fs.chmodSync(name, mode));
/** @type {PathCallWith} */
const c_rename = (path, other) => onPath(path, (name) => fs.renameSync(name, pathAt(other)));
/** @type {PathCallWith} */
const c_link = (path, other) => onPath(path, (name) => fs.linkSync(name, pathAt(other)));
/** @type {PathCallWith} */
const c_symlink = (path, other) => onPath(path, (name) => fs.symlinkSync(name, pathAt(other)));
/** @type {PathCallWith} */
const c_truncate = (path, size) => onPath(path, (name) => fs.truncateSync(name, size));
/** @type {PathCallWith} */
const c_stat = (path, fields) => onPath(path, (name) => storeStatus(fields, fs.statSync(name, { bigint: true })));
/** @type {PathCallWith} */
const c_lstat = (path, fields) => onPath(path, (name) => storeStatus(fields, fs.lstatSync(name, { bigint: true })));

/** @type {(path: number, user: number, group: number) => number} */
const c_chown = (path, user, group) => onPath(path, (name) => fs.chownSync(name, user | 0, group | 0));

/** @param {number} descriptor @param {number} fields */
function c_fstat(descriptor, fields) {
  return libraryCall(() => onDescriptor(descriptor, (file) => storeStatus(fields, fs.fstatSync(file.fd, { bigint: true }))));
}

/** The layout is Linux's generic one. @param {number} fields @param {import("node:fs").BigIntStats} status */
function storeStatus(fields, status) {
  const { dev, ino, mode, nlink, uid, gid, rdev, size, blksize, blocks, atimeNs, mtimeNs, ctimeNs } = status;
  const times = [atimeNs, mtimeNs, ctimeNs].flatMap((time) => [time / 1000000000n, time % 1000000000n]);
  const words = [dev, ino, mode | (nlink << 32n), uid | (gid << 32n), rdev, 0n, size, blksize, blocks, ...times];
  words.forEach((word, at) => store64(fields + 8 * at, word));
}

/** @param {number} path @param {number} room @param {number} size */
function c_readlink(path, room, size) {
  return onPath(path, (name) => {
    const isSelf = name.toString() === "/proc/self/exe";
    return (isSelf ? fs.realpathSync(process.argv[1], "buffer") : fs.readlinkSync(name, "buffer")).copy(view(room, size));
  });
}

/** With no room, it allocates some. @param {number} room @param {number} size */
function c_getcwd(room, size) {
  if (!isNode) unsupported("files in a browser");
  return libraryCall(() => {
    const name = Buffer.from(`${process.cwd()}\0`);
    if (room === 0) return newCString(name);
    if (name.length > size) refuse("ERANGE");
    bytes.set(name, room);
    return room;
  }, 0);
}

/** @param {number} _folder @param {number} path @param {number} times @param {number} flags */
function c_utimensat(_folder, path, times, flags) {
  const [NOW, OMIT, NO_FOLLOW] = [2 ** 30 - 1, 2 ** 30 - 2, 0x100];
  return onPath(path, (name) => {
    const old = flags & NO_FOLLOW ? fs.lstatSync(name) : fs.statSync(name);
    const [accessed, modified] = [old.atimeMs, old.mtimeMs].map((milliseconds, index) => {
      const nanoseconds = times === 0 ? NOW : Number(load64(times + 16 * index + 8));
      if (nanoseconds === NOW || nanoseconds === OMIT) return (nanoseconds === NOW ? Date.now() : milliseconds) / 1000;
      return Number(load64(times + 16 * index)) + nanoseconds / 1e9;
    });
    (flags & NO_FOLLOW ? fs.lutimesSync : fs.utimesSync)(name, accessed, modified);
  });
}

/** Each open folder, by the address of its one `struct dirent`. @type {Map<number, {names: Buffer[], next: number}>} */
const folders = new Map();
const NAME_IN_ENTRY = 19;

/** @param {number} path */
function c_opendir(path) {
  const opened = onPath(path, (name) => {
    const names = [Buffer.from("."), Buffer.from(".."), ...fs.readdirSync(name, "buffer")];
    const entry = allocate(NAME_IN_ENTRY + 1024);
    folders.set(entry, { names, next: 0 });
    return entry;
  });
  return Math.max(opened, 0);
}

/** @param {number} entry */
function c_readdir(entry) {
  const folder = folders.get(entry);
  const name = folder?.names[folder.next++];
  if (name === undefined) return 0;
  bytes.set([...name, 0], entry + NAME_IN_ENTRY);
  return entry;
}

/** @param {number} entry */
function c_rewinddir(entry) {
  return Object.assign(folders.get(entry) ?? {}, { next: 0 }).next;
}

/** @param {number} entry */
function c_closedir(entry) {
  return folders.delete(entry) ? c_free(entry) : libraryCall(() => refuse("EBADF"));
}
