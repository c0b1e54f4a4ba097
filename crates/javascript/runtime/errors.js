// The system's errors, with Linux's numbers whatever the host is.

/** Each by the name that Node gives it. @type {Record<string, [number, string]>} */
const ERRORS = {
  EPERM: [1, "Operation not permitted"],
  ENOENT: [2, "No such file or directory"],
  ESRCH: [3, "No such process"],
  EINTR: [4, "Interrupted system call"],
  EIO: [5, "Input/output error"],
  ENXIO: [6, "No such device or address"],
  E2BIG: [7, "Argument list too long"],
  ENOEXEC: [8, "Exec format error"],
  EBADF: [9, "Bad file descriptor"],
  ECHILD: [10, "No child processes"],
  EAGAIN: [11, "Resource temporarily unavailable"],
  ENOMEM: [12, "Cannot allocate memory"],
  EACCES: [13, "Permission denied"],
  EFAULT: [14, "Bad address"],
  EBUSY: [16, "Device or resource busy"],
  EEXIST: [17, "File exists"],
  EXDEV: [18, "Invalid cross-device link"],
  ENODEV: [19, "No such device"],
  ENOTDIR: [20, "Not a directory"],
  EISDIR: [21, "Is a directory"],
  EINVAL: [22, "Invalid argument"],
  ENFILE: [23, "Too many open files in system"],
  EMFILE: [24, "Too many open files"],
  ENOTTY: [25, "Inappropriate ioctl for device"],
  ETXTBSY: [26, "Text file busy"],
  EFBIG: [27, "File too large"],
  ENOSPC: [28, "No space left on device"],
  ESPIPE: [29, "Illegal seek"],
  EROFS: [30, "Read-only file system"],
  EMLINK: [31, "Too many links"],
  EPIPE: [32, "Broken pipe"],
  EDOM: [33, "Numerical argument out of domain"],
  ERANGE: [34, "Numerical result out of range"],
  ENAMETOOLONG: [36, "File name too long"],
  ENOSYS: [38, "Function not implemented"],
  ENOTEMPTY: [39, "Directory not empty"],
  ELOOP: [40, "Too many levels of symbolic links"],
  EOVERFLOW: [75, "Value too large for defined data type"],
  EILSEQ: [84, "Invalid or incomplete multibyte or wide character"],
  ENOTSUP: [95, "Operation not supported"],
  ECONNRESET: [104, "Connection reset by peer"],
  ETIMEDOUT: [110, "Connection timed out"],
  ECONNREFUSED: [111, "Connection refused"],
  EDQUOT: [122, "Disk quota exceeded"],
};

let errno = 0;

/** @param {string} code @returns {never} */
function refuse(code) {
  throw Object.assign(new Error(code), { code });
}

/** Gives the negated error number if the call fails. @param {() => number | void} call */
function systemCall(call) {
  try {
    return call() ?? 0;
  } catch (/** @type {any} */ error) {
    if (typeof error?.code !== "string") throw error;
    return -(ERRORS[error.code] ?? (error.code.startsWith("ERR_") ? ERRORS.EINVAL : ERRORS.EIO))[0];
  }
}

/** Sets `errno` if the call fails, as C does. @param {() => number | void} call */
function libraryCall(call, failure = -1) {
  const result = systemCall(call);
  if (result < 0) errno = -result;
  return result < 0 ? failure : result;
}

const c_rhc_os_errno = () => errno;
const c_rhc_os_reset_errno = () => (errno = 0);

/** @param {number} number */
function c_rhc_os_error_text(number) {
  const known = Object.values(ERRORS).find((error) => error[0] === number);
  return lastingText(known?.[1] ?? (number === 0 ? "Success" : `Unknown error ${number}`));
}

const c_strerror = c_rhc_os_error_text;
