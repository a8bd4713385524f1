## The store. These first ones are causes, which other messages finish.

host-store-redis = Redis
host-store-sqlite = SQLite in { $path }
host-redis-bad-address = The Redis address has a port or an option that is not valid
host-redis-silent = Redis did not answer within { $seconds } s
host-redis-password = Redis refused the user name or password
host-redis-refused = Redis refused: { $cause }
host-redis-unreachable = Redis cannot be reached ({ $cause })
host-redis-certificate = Redis's TLS certificate was not accepted ({ $cause })
host-redis-loading = Redis is still loading its data
host-redis-hung-up = Redis hung up without an answer
host-redis-cluster = Redis is in cluster mode, which the bot cannot use
host-sqlite-unusable = { $path } cannot be used ({ $cause })
host-sqlite-locked = Another program has { $path } locked
host-sqlite-damaged = { $path } is damaged, and the bot has no copy of it
host-sqlite-gone = { $path } has gone, and so have its copies. Put the folder back, or restart the bot to begin afresh

host-store-check-redis = { $cause }. Check the server and REDIS_URL, or unset it to keep games in a file.
host-store-check-certificate = { $cause }. If your host signs its own, as Heroku does, set REDIS_SELF_SIGNED=true.
host-store-check-folder = { $cause }. Set DATA_DIR to a folder that you can write to, on a disk with free space.
host-store-try-tls = { $cause }. If its port wants TLS, begin REDIS_URL with rediss:// instead of redis://.
host-store-try-later = { $cause }. Try again in a minute.
host-store-use-one-primary = { $cause }. Point REDIS_URL at a Redis with cluster mode off.
host-store-close-viewer = { $cause }. Close that program, such as a database viewer.
host-store-restore = { $cause }. Load a backup with `sleeping-queens restore FILE`, or move the file away to begin afresh.
host-store-waiting = { $cause }. The bot waits, and starts as soon as it can.
host-store-of-another-bot = This Redis database belongs to another bot (id { $bot }). Put another database number at the end of REDIS_URL, or stop that bot and hand its games to this one with `{ $command }`
host-store-taken-over = The store ({ $store }) now belongs to the bot with id { $bot }.
host-disk-is-wiped = This host wipes DATA_DIR ({ $path }) at every restart, and the albums with it. Set REDIS_URL, or put DATA_DIR on a persistent volume.
host-must-be-redis_self_signed = REDIS_SELF_SIGNED must be true or false.

## doctor

host-store-takes-writes = The store takes writes ({ $store }).
host-store-lasts = Games will outlast a restart.
host-risk-unknown = Redis does not tell its settings. Check that it has appendonly yes and noeviction.
host-risk-no-aof = Redis keeps no append-only file and refuses to take snapshots, so its restart can lose games. Set appendonly yes.
host-risk-eviction = Redis may evict games when it is full ({ $policy }). Set maxmemory-policy noeviction.
host-risk-disk = DATA_DIR ({ $path }) is in a container or a temporary folder, and goes when that does. Set REDIS_URL, or put DATA_DIR on a persistent volume.

## Recovery

host-store-away = The store is unavailable: { $cause }
host-store-back = The store is back after { $seconds } s
host-sqlite-replaced = { $path } was moved or replaced while the bot was running
host-sqlite-fault = { $path } { $fault }.
host-fault-damaged = is damaged
host-fault-gone = has gone
host-fault-empty = has been emptied
host-fault-behind = has lost its latest changes
host-kept-aside = The bad file is kept as { $path }.
host-brought-back = Albums and games are brought back from the bot's copy of { $made }.
host-brought-back-daily = The store was empty, so albums and games are brought back from { $path }.
host-damage-past = The bot has set a bad file aside as { $path }. If that happens again, check the disk.
host-copy-failed = The bot cannot keep its copies in { $path } ({ $cause }), and goes on trying. Check that the disk has free space.

## backup

host-backup-saved =
    Saved { $count ->
        [one] { $count } record
       *[other] { $count } records
    } from { $store } to { $path }.
host-backup-corrupt = Corrupt, and kept aside in the backup: { $count }.
host-backup-no-store = There is no sound store at { $path }, so no backup was made. Run this in the bot's folder, or set DATA_DIR or REDIS_URL.
host-backup-empty = { $store } holds no records, so { $path } is left as it was. Run this in the bot's folder, or check DATA_DIR and REDIS_URL.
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
host-restore-failed = { $cause }. Run it again to finish.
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
host-line-inflates = { $place } holds a record that unpacks to over the limit of { $limit } KB.
host-line-foreign = { $place } is not a line of a backup ({ $cause }).
host-line-nested = { $place } nests values; a backup's lines are flat.
host-line-after-end = { $place } comes after the end of the backup.
host-line-repeated = { $place } repeats an earlier one.
host-line-newer = { $place } is from a newer version. Update the bot, then restore it.
host-line-damaged = { $place } is damaged: { $key } is no record that the bot can read.
host-line-due = { $place } gives { $key } a due time, which only a table has. Remove its "due".
