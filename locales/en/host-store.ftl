## The store. These first ones are causes, which other messages finish.

host-store-redis = Redis
host-store-sqlite = SQLite in { $path }
host-redis-bad-address = The Redis address has a port or an option that is not valid
host-redis-silent = Redis did not answer within { $seconds } s
host-redis-password = Redis refused the user name or password
host-redis-refused = Redis refused: { $cause }
host-redis-unreachable = Redis cannot be reached ({ $cause })
host-redis-certificate = Redis's TLS certificate was not accepted ({ $cause })
host-sqlite-unusable = { $path } cannot be used ({ $cause })
host-sqlite-damaged = { $path } is damaged ({ $cause })
host-sqlite-gone = { $path } has gone. Put it back, or restart the bot to begin without it

host-store-check-redis = { $cause }. Check the server and REDIS_URL, or unset it to keep games in a file.
host-store-check-certificate = { $cause }. If your host signs its own, as Heroku does, set REDIS_SELF_SIGNED=true.
host-store-check-folder = { $cause }. Set DATA_DIR to a folder that you can write to, on a disk with free space.
host-store-ask-doctor = { $cause }. Run `sleeping-queens doctor`, which gives the command that mends it.
host-must-be-redis_self_signed = REDIS_SELF_SIGNED must be true or false.

## doctor

host-store-takes-writes = The store takes writes ({ $store }).
host-store-lasts = Games will outlast a restart.
host-risk-unknown = Redis does not tell its settings. Check that it has appendonly yes and noeviction.
host-risk-no-aof = Redis keeps no append-only file, so its restart can lose games. Set appendonly yes.
host-risk-eviction = Redis may evict games when it is full ({ $policy }). Set maxmemory-policy noeviction.
host-risk-disk = DATA_DIR ({ $path }) is on a disk that does not last, so a restart of this host can lose every game. Set REDIS_URL, or put DATA_DIR on a persistent volume.

## Damage

host-damage-found = { $path } is damaged ({ $cause }). { $losses } { $remedy }
host-damage-past = { $path } was damaged, and has been rebuilt. { $losses } { $remedy }
host-fault-cut-short = it is cut short
host-fault-records = some records are garbled
host-lost-none = Every record can still be read.
host-lost-unnamed = Some records could not be read, nor could their names.
host-lost = Records that could not be read ({ $count }): { $keys }.
host-lost-at-least = Records that could not be read (at least { $count }): { $keys }.
host-remedy-restore = To mend it from the daily backup, run `{ $command }`
host-remedy-rescue = There is no daily backup to mend it from. To keep what can be read, run `{ $first }` and then `{ $then }`
host-remedy-own-backup = There is no daily backup to mend it from. If you have a backup of your own, run `{ $command }`. If not, move the damaged file away, and the bot starts afresh.
host-remedy-own-backup-or-accept = No daily backup has them. If you have a backup of your own, run `{ $command }`. If not, delete { $copy } to end this warning.

## backup

host-backup-saved =
    Saved { $count ->
        [one] { $count } record
       *[other] { $count } records
    } from { $store } to { $path }.
host-backup-corrupt = Corrupt, and kept aside in the backup: { $count }.
host-backup-partial = The store is damaged, so the backup is not complete. { $losses } `sleeping-queens doctor` says how to mend it.
host-backup-earlier-kept = { $path } is left as it was.
host-backup-no-store = There is no store at { $path }, so no backup was made. Run this in the bot's folder, or set DATA_DIR or REDIS_URL.
host-backup-empty = { $store } holds no records, so { $path } is left as it was. Run this in the bot's folder, or check DATA_DIR and REDIS_URL.
host-backup-nothing-readable = { $store } is damaged, and no record can be read. No backup was made; `sleeping-queens doctor` says how to mend it.
host-backup-failed = { $cause }. No backup was made; try again.
host-backup-unwritable = { $path } cannot be written ({ $cause }). No backup was made.
host-backup-not-a-file = { $path } is not a file. Name one, such as queens.jsonl.
host-backup-exists = { $path } already exists. Choose another name, or add --overwrite.

## restore

host-restore-done =
    Restored { $count ->
        [one] { $count } record
       *[other] { $count } records
    } to { $store }.
host-restore-kept = Already in the store, and left as they are: { $count }.
host-restore-expired = Expired since the backup: { $count }.
host-restore-mended = The store was damaged, and is rebuilt.
host-restore-cannot-mend = { $cause }. Nothing was restored. Stop the bot, check that the disk has free space, and run it again.
host-restore-failed = { $cause }. Restored { $count } of { $total }; run it again to finish.
host-restore-conflict = The store already holds a different { $key }, and nothing was overwritten. Add --overwrite to replace such records, or --missing to keep them.
host-restore-one-option = Give --overwrite or --missing, not both.

## A backup file that cannot be used

host-file-missing = There is no file at { $path }.
host-file-unreadable = { $path } cannot be read ({ $cause }).
host-file-too-large = { $path } is over the limit of { $limit } GB.
host-file-not-text = { $path } is not UTF-8 or UTF-16 text, so it is not a backup.
host-file-not-a-backup = { $path } is not a backup made by `sleeping-queens backup`.
host-file-newer = { $path } was made by a newer version. Update the bot, then restore it.
host-file-miscounted = { $path } should hold { $expected } records but holds { $found }.
host-file-cut-short = { $path } is cut short: its last line is missing.
host-line-place = Line { $line } of { $path }
host-line-too-long = { $place } is over the limit of { $limit } MB.
host-line-foreign = { $place } is not a line of a backup ({ $cause }).
host-line-nested = { $place } nests values; a backup's lines are flat.
host-line-after-end = { $place } comes after the end of the backup.
host-line-repeated = { $place } repeats an earlier one.
host-line-newer = { $place } is from a newer version. Update the bot, then restore it.
host-line-damaged = { $place } is damaged: { $key } is no record that the bot can read.
host-line-due = { $place } gives { $key } a due time, which only a table has. Remove its "due".
