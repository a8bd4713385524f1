## Хранилище. Сначала идут причины: их договаривают другие сообщения.

host-store-redis = Redis
host-store-sqlite = SQLite в папке { $path }
host-redis-bad-address = В адресе Redis неверный порт или параметр
host-redis-silent = Redis не ответил за { $seconds } с
host-redis-password = Redis не принял имя пользователя или пароль
host-redis-refused = Redis отказал: { $cause }
host-redis-unreachable = Нет связи с Redis ({ $cause })
host-redis-certificate = TLS-сертификат Redis не прошёл проверку ({ $cause })
host-sqlite-unusable = Не получается работать с файлом { $path } ({ $cause })
host-sqlite-damaged = Файл { $path } повреждён ({ $cause })
host-sqlite-gone = Файл { $path } пропал. Верните его или перезапустите бота, чтобы начать с чистого листа

host-store-check-redis = { $cause }. Проверьте сервер и REDIS_URL или уберите эту настройку, и игры будут храниться в файле.
host-store-check-certificate = { $cause }. Если ваш хостинг подписывает его сам, как Heroku, задайте REDIS_SELF_SIGNED=true.
host-store-check-folder = { $cause }. Укажите в DATA_DIR папку, в которую можно писать, на диске со свободным местом.
host-store-ask-doctor = { $cause }. Запустите `sleeping-queens doctor`: он подскажет команду для починки.
host-must-be-redis_self_signed = В REDIS_SELF_SIGNED должно быть true или false.

## doctor

host-store-takes-writes = Запись в хранилище работает ({ $store }).
host-store-lasts = Игры переживут перезапуск.
host-risk-unknown = Redis не показывает свои настройки. Проверьте, что в них есть appendonly yes и noeviction.
host-risk-no-aof = Redis не ведёт журнал записей и при перезапуске может потерять игры. Задайте appendonly yes.
host-risk-eviction = Когда память кончится, Redis может удалить игры ({ $policy }). Задайте maxmemory-policy noeviction.
host-risk-disk = Папка DATA_DIR ({ $path }) лежит на временном диске: при перезапуске сервера могут пропасть все игры. Задайте REDIS_URL или перенесите DATA_DIR на постоянный диск.

## Повреждения

host-damage-found = Файл { $path } повреждён ({ $cause }). { $losses } { $remedy }
host-damage-past = Файл { $path } был повреждён и собран заново. { $losses } { $remedy }
host-fault-cut-short = у него нет конца
host-fault-records = часть записей испорчена
host-lost-none = Все записи пока читаются.
host-lost-unnamed = Часть записей прочитать не удалось, и неизвестно, какие именно.
host-lost = Записи, которые не удалось прочитать ({ $count }): { $keys }.
host-lost-at-least = Записи, которые не удалось прочитать (не меньше { $count }): { $keys }.
host-remedy-restore = Чтобы починить его по ежедневной копии, запустите `{ $command }`
host-remedy-rescue = Подходящей ежедневной копии нет. Чтобы сохранить всё, что читается, запустите `{ $first }`, а потом `{ $then }`
host-remedy-own-backup = Подходящей ежедневной копии нет. Если у вас есть своя, запустите `{ $command }`. Если нет, уберите повреждённый файл из папки, и бот начнёт с чистого листа.
host-remedy-own-backup-or-accept = В ежедневных копиях их нет. Если у вас есть своя копия, запустите `{ $command }`. Если нет, удалите { $copy }, и это предупреждение исчезнет.

## backup

host-backup-saved =
    { $count ->
        [one] Сохранена { $count } запись
        [few] Сохранены { $count } записи
       *[many] Сохранено { $count } записей
    } из { $store } в файл { $path }.
host-backup-corrupt = Испорченных записей, отложенных в копии отдельно: { $count }.
host-backup-partial = Хранилище повреждено, поэтому копия неполная. { $losses } Как его починить, подскажет `sleeping-queens doctor`.
host-backup-earlier-kept = Файл { $path } остался как был.
host-backup-no-store = Хранилища { $path } нет, поэтому копия не сделана. Запустите команду в папке бота или задайте DATA_DIR либо REDIS_URL.
host-backup-empty = В хранилище ({ $store }) нет ни одной записи, поэтому файл { $path } остался как был. Запустите команду в папке бота или проверьте DATA_DIR и REDIS_URL.
host-backup-nothing-readable = Хранилище ({ $store }) повреждено, ни одна запись не читается. Копия не сделана; как его починить, подскажет `sleeping-queens doctor`.
host-backup-failed = { $cause }. Копия не сделана; попробуйте ещё раз.
host-backup-unwritable = Не получается записать { $path } ({ $cause }). Копия не сделана.
host-backup-not-a-file = { $path } — не файл. Укажите имя файла, например queens.jsonl.
host-backup-exists = Файл { $path } уже есть. Выберите другое имя или добавьте --overwrite.

## restore

host-restore-done =
    { $count ->
        [one] Восстановлена { $count } запись
        [few] Восстановлены { $count } записи
       *[many] Восстановлено { $count } записей
    } ({ $store }).
host-restore-kept = Записей, которые уже были в хранилище и остались как есть: { $count }.
host-restore-expired = Записей, у которых истёк срок хранения: { $count }.
host-restore-mended = Хранилище было повреждено и собрано заново.
host-restore-cannot-mend = { $cause }. Ничего не восстановлено. Остановите бота, проверьте свободное место на диске и запустите команду ещё раз.
host-restore-failed = { $cause }. Восстановлено записей: { $count } из { $total }; чтобы закончить, запустите команду ещё раз.
host-restore-conflict = В хранилище уже есть другая запись { $key }, поэтому ничего не изменено. Добавьте --overwrite, чтобы заменить такие записи, или --missing, чтобы их оставить.
host-restore-one-option = Укажите что-то одно: --overwrite или --missing.

## Файл копии, который не годится

host-file-missing = Файла { $path } нет.
host-file-unreadable = Не получается прочитать { $path } ({ $cause }).
host-file-too-large = Файл { $path } больше допустимых { $limit } ГБ.
host-file-not-text = Файл { $path } — не текст в UTF-8 или UTF-16, а значит, не резервная копия.
host-file-not-a-backup = Файл { $path } — не копия, сделанная командой `sleeping-queens backup`.
host-file-newer = Файл { $path } сделан более новой версией. Обновите бота и повторите.
host-file-miscounted = Записей в файле { $path } должно быть { $expected }, а их { $found }.
host-file-cut-short = Файл { $path } оборван: в нём нет последней строки.
host-line-place = Строка { $line } в файле { $path }
host-line-too-long = { $place } длиннее допустимых { $limit } МБ.
host-line-foreign = { $place } не похожа на строку резервной копии ({ $cause }).
host-line-nested = { $place } содержит вложенные значения, а в копии их не бывает.
host-line-after-end = { $place } стоит после конца копии.
host-line-repeated = { $place } повторяет одну из прежних.
host-line-newer = { $place } записана более новой версией. Обновите бота и повторите.
host-line-damaged = { $place } повреждена: запись { $key } бот прочитать не может.
host-line-due = { $place } назначает срок записи { $key }, а он бывает только у стола. Уберите из неё "due".
