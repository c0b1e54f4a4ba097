/* The platform that programs run on. */
#pragma once

#define BUILD_ARCH "x86_64"
#define BUILD_OS "linux"
#define BUILD_VENDOR "unknown"
#define x86_64_BUILD_ARCH 1
#define linux_BUILD_OS 1
#define unknown_BUILD_VENDOR 1
#define x86_64_unknown_linux_BUILD 1
#define HOST_OS "linux"
#define HOST_VENDOR "unknown"
#define linux_HOST_OS 1
#define unknown_HOST_VENDOR 1
#if defined(aarch64_HOST_ARCH) || defined(__aarch64__)
#define HOST_ARCH "aarch64"
#define aarch64_HOST_ARCH 1
#define aarch64_unknown_linux_HOST 1
#else
#define HOST_ARCH "x86_64"
#define x86_64_HOST_ARCH 1
#define x86_64_unknown_linux_HOST 1
#endif
