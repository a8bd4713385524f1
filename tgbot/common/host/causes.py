"""The operating system's commonest errors, in words that a host knows."""

import errno

KEYS = {
    errno.EACCES: "host-cause-permission",
    errno.EPERM: "host-cause-permission",
    errno.ENOENT: "host-cause-missing",
    errno.EISDIR: "host-cause-folder",
    errno.ENOSPC: "host-cause-disk-full",
    errno.EROFS: "host-cause-read-only",
    errno.EADDRINUSE: "host-cause-address-in-use",
    errno.ECONNREFUSED: "host-cause-refused",
    errno.ECONNRESET: "host-cause-reset",
    errno.ENETUNREACH: "host-cause-no-network",
    errno.ENETDOWN: "host-cause-no-network",
    errno.EHOSTUNREACH: "host-cause-no-network",
}
