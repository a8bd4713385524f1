## Хранилище. Сначала идут причины: их договаривают другие сообщения.

host-store-redis = Redis
host-store-sqlite = SQLite в папке { $path }
host-redis-bad-address = В адресе Redis неверный порт или параметр
host-redis-silent = Redis не ответил за { $seconds } с
host-redis-password = Redis не принял имя пользователя или пароль
host-redis-refused = Redis отказал: { $cause }
host-redis-unreachable = Нет связи с Redis ({ $cause })
host-redis-certificate = TLS-сертификат Redis не прошёл проверку ({ $cause })
host-redis-loading = Redis ещё загружает свои данные
host-redis-hung-up = Redis закрыл соединение, ничего не ответив
host-redis-cluster = Redis работает в режиме кластера, а боту он не подходит
host-sqlite-unusable = Не получается работать с файлом { $path } ({ $cause })
host-sqlite-locked = Файл { $path } занят другой программой
host-sqlite-damaged = Файл { $path } повреждён, а копии у бота нет
host-sqlite-gone = Файл { $path } пропал вместе с копиями. Верните папку на место или перезапустите бота, чтобы начать с чистого листа

host-store-check-redis = { $cause }. Проверьте сервер и REDIS_URL или уберите эту настройку, и игры будут храниться в файле.
host-store-check-certificate = { $cause }. Если ваш хостинг подписывает его сам, как Heroku, задайте REDIS_SELF_SIGNED=true.
host-store-check-folder = { $cause }. Укажите в DATA_DIR папку, в которую можно писать, на диске со свободным местом.
host-store-try-tls = { $cause }. Если на этом порту нужен TLS, начните REDIS_URL с rediss:// вместо redis://.
host-store-try-later = { $cause }. Попробуйте через минуту.
host-store-use-one-primary = { $cause }. Укажите в REDIS_URL обычный Redis, без кластера.
host-store-close-viewer = { $cause }. Закройте её: это может быть просмотрщик баз данных.
host-store-restore = { $cause }. Загрузите свою копию командой `sleeping-queens restore ФАЙЛ` или уберите файл из папки, чтобы начать с чистого листа.
host-store-waiting = { $cause }. Бот подождёт и запустится, как только сможет.
host-store-of-another-bot = Эта база Redis принадлежит другому боту (id { $bot }). Укажите в конце REDIS_URL другой номер базы или остановите того бота и передайте его игры этому командой `{ $command }`
host-store-taken-over = Хранилище ({ $store }) теперь принадлежит боту с id { $bot }.
host-disk-is-wiped = На этом сервере папка DATA_DIR ({ $path }) стирается при каждом перезапуске, а с ней и альбомы. Задайте REDIS_URL или перенесите DATA_DIR на постоянный диск.
host-must-be-redis_self_signed = В REDIS_SELF_SIGNED должно быть true или false.

## doctor

host-store-takes-writes = Запись в хранилище работает ({ $store }).
host-store-lasts = Игры переживут перезапуск.
host-risk-unknown = Redis не показывает свои настройки. Проверьте, что в них есть appendonly yes и noeviction.
host-risk-no-aof = Redis не ведёт журнал записей и не разрешает делать снимки, поэтому при перезапуске может потерять игры. Задайте appendonly yes.
host-risk-eviction = Когда память кончится, Redis может удалить игры ({ $policy }). Задайте maxmemory-policy noeviction.
host-risk-disk = Папка DATA_DIR ({ $path }) лежит в контейнере или во временной папке и пропадёт вместе с ними. Задайте REDIS_URL или перенесите DATA_DIR на постоянный диск.

## Восстановление

host-store-away = Хранилище недоступно: { $cause }
host-store-back = Хранилище снова работает; перерыв длился { $seconds } с
host-sqlite-replaced = Файл { $path } переместили или заменили, пока бот работал
host-sqlite-fault = Файл { $path } { $fault }.
host-fault-damaged = повреждён
host-fault-gone = пропал
host-fault-empty = оказался пустым
host-fault-behind = потерял последние изменения
host-kept-aside = Испорченный файл сохранён как { $path }.
host-brought-back = Альбомы и игры восстановлены из копии от { $made }.
host-brought-back-daily = Хранилище оказалось пустым, поэтому альбомы и игры восстановлены из файла { $path }.
host-damage-past = Бот отложил испорченный файл: { $path }. Если это повторится, проверьте диск.
host-copy-failed = Не получается сохранить копию в папке { $path } ({ $cause }); бот будет пробовать ещё. Проверьте, есть ли место на диске.

## backup

host-backup-saved =
    { $count ->
        [one] Сохранена { $count } запись
        [few] Сохранены { $count } записи
       *[many] Сохранено { $count } записей
    } из { $store } в файл { $path }.
host-backup-corrupt = Испорченных записей, отложенных в копии отдельно: { $count }.
host-backup-no-store = Исправного хранилища { $path } нет, поэтому копия не сделана. Запустите команду в папке бота или задайте DATA_DIR либо REDIS_URL.
host-backup-empty = В хранилище ({ $store }) нет ни одной записи, поэтому файл { $path } остался как был. Запустите команду в папке бота или проверьте DATA_DIR и REDIS_URL.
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
host-restore-failed = { $cause }. Чтобы закончить, запустите команду ещё раз.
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
host-line-inflates = { $place } содержит запись, которая после распаковки больше допустимых { $limit } КБ.
host-line-foreign = { $place } не похожа на строку резервной копии ({ $cause }).
host-line-nested = { $place } содержит вложенные значения, а в копии их не бывает.
host-line-after-end = { $place } стоит после конца копии.
host-line-repeated = { $place } повторяет одну из прежних.
host-line-newer = { $place } записана более новой версией. Обновите бота и повторите.
host-line-damaged = { $place } повреждена: запись { $key } бот прочитать не может.
host-line-due = { $place } назначает срок записи { $key }, а он бывает только у стола. Уберите из неё "due".
