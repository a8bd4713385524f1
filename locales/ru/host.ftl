## Что командная строка говорит хозяину бота. Все ключи начинаются с host-.

host-language-name = Русский

## Файл .env

host-env-unreadable = Не получается прочитать { $path } ({ $cause }). Проверьте права на этот файл.
host-env-too-large = Файл { $path } больше { $limit } КБ. Начните заново с образца .env.example.
host-env-bad-line = Строка { $line } в файле { $path } должна выглядеть так: ИМЯ=значение.
host-env-unwritable = Не получается записать { $path } ({ $cause }), поэтому всё осталось как было.
host-env-is-a-pipe = Файл { $path } выдаёт другая программа, и отсюда его не изменить. Задайте { $names } в ней самой.
host-env-empty-pipe = Файл { $path } выдаёт другая программа, но она ничего не передала. Разблокируйте её и запустите бота снова.
host-env-garbled = В строке { $line } файла { $path } не читаются буквы в значении { $name }. Сохраните файл в кодировке UTF-8.
host-env-not-text = Файл { $path } не читается как текст. Сохраните его в кодировке UTF-8.
host-env-misspelt = В файле { $path } есть { $name }, но такой настройки нет. Может быть, имелось в виду { $meant }?
host-env-nearly-allowed-chats = Настройки { $name } нет, и бот оказался бы открыт для чужих. Переименуйте её в ALLOWED_CHATS или удалите.
host-env-repeated = Настройка { $name } задана в файле { $path } не один раз. Строка { $line } отменяет прежнюю; удалите одну из них.
host-env-no-such-variable = В настройке { $name } стоит { $variable }, но такой переменной нет. Впишите значение целиком.
host-env-too-nested = В настройке { $name } больше { $limit } переменных, считая вложенные. Впишите значение целиком.
host-folder-no-such-user = DATA_DIR начинается с { $start }, но домашняя папка такого пользователя не нашлась. Если нужна папка внутри вашей, поставьте после ~ косую черту: ~/queens.
host-folder-literal = DATA_DIR понимается буквально, потому что папка { $path } уже есть. Чтобы сработала переменная, остановите бота и перенесите эту папку туда, где ей место.

## По одному сообщению на настройку

host-must-be-bot_token = В BOT_TOKEN нужен токен от @BotFather целиком, например 123456:ABC-def.
host-must-be-redis_url = В REDIS_URL нужен адрес вида redis://localhost:6379/0 (для TLS — rediss://).
host-must-be-data_dir = В DATA_DIR нужен путь к папке, и только из тех букв, которые есть в кодировке системы.
host-must-be-bot_api_url = В BOT_API_URL нужен адрес сервера без /bot, например https://api.telegram.org.
host-must-be-bot_proxy = В BOT_PROXY нужен адрес вида socks5://host:1080 или http://host:3128.
host-must-be-allowed_chats = В ALLOWED_CHATS нужны номера чатов через запятую, например -1001234567890,4242.
host-must-be-webhook_url = В WEBHOOK_URL нужен полный адрес, например https://bot.example.org/telegram.
host-must-be-webhook_secret = В WEBHOOK_SECRET нужно от 1 до 256 знаков: A-Z, a-z, 0-9, _ и -.
host-must-be-port = В PORT нужно число от 1 до 65535.
host-must-be-listen_host = В LISTEN_HOST нужен адрес этого компьютера.
host-must-be-messages_a_second = В MESSAGES_A_SECOND нужно целое число от 1 до 100000, например 30.
host-must-be-time_scale = В TIME_SCALE нужно число больше нуля, например 1 или 0.5.
host-must-be-log_level = В LOG_LEVEL нужно DEBUG, INFO, WARNING или ERROR.
host-must-be-log_format = В LOG_FORMAT нужно text или json.

## Запуск

-setup = `sleeping-queens setup` (файл setup в папке бота)
host-no-token = Токен бота (BOT_TOKEN) не задан. Отправьте /newbot боту @BotFather в Telegram, а потом запустите { -setup }.
host-no-token-playground =
    Своего бота у вас пока нет, поэтому открываем песочницу: это Telegram понарошку, только на этом компьютере.
    Чтобы играть всей семьёй, отправьте /newbot боту @BotFather в Telegram, нажмите здесь Ctrl+C и запустите `make setup`.
host-token-rejected = Telegram не принял токен (BOT_TOKEN). Получите его у @BotFather ещё раз (/token) и запустите { -setup }.
host-telegram-refused = Telegram ответил отказом ({ $cause }). { $advice }
host-check-api-url = Проверьте BOT_API_URL.
host-webhook-must-be-public = В WEBHOOK_URL нужен общедоступный адрес https с портом 443, 80, 88 или 8443.
host-telegram-unreachable = С Telegram нет связи ({ $cause }). Проверьте интернет и BOT_API_URL. Если Telegram у вас закрыт, включите VPN на этом компьютере или укажите прокси в BOT_PROXY.
host-telegram-waiting = С Telegram пока нет связи ({ $cause }). Бот пробует снова и запустится, как только она появится. Если Telegram у вас закрыт, включите VPN на этом компьютере. Если VPN нет, укажите прокси: через { -setup } или в BOT_PROXY.
host-cannot-listen = Не получается открыть адрес { $address } ({ $cause }). Закройте программу, которая его заняла, или измените PORT или LISTEN_HOST.
host-no-groups = Боту запрещено вступать в группы. Отправьте /setjoingroups боту @BotFather и выберите Enable.
host-running = Бот работает: { $link }
host-already-running = Бот уже работает на этом компьютере, запускать его ещё раз не нужно.
host-second-in-folder = Бот уже запущен из этой папки (процесс { $pid }). Сначала остановите его.
host-log-unwritable = Не получается вести журнал в файле { $path } ({ $cause }). Укажите другой в --log-file.
host-demo-address = Песочница открыта: { $url } (остановить — Ctrl+C)
host-demo-port-taken = Порт { $port } занят или недоступен. Выберите другой: `demo --port`.

## doctor

host-doctor-settings = Настройки читаются.
host-doctor-token = Telegram принимает токен бота @{ $bot }.
host-doctor-groups = Бота можно добавлять в группы.
host-doctor-no-groups = Боту запрещено вступать в группы. При запуске он исправит это сам, а если нет — отправьте /setjoingroups боту @BotFather и выберите Enable.
host-doctor-private-topics = В личных чатах бота включены темы, а он на них не рассчитан. При запуске он выключит их сам, а если нет — выключите Threaded Mode у @BotFather.
host-doctor-no-webhook = Вебхука нет, и ничто не мешает боту получать сообщения.
host-doctor-webhook = Вебхук зарегистрирован.
host-doctor-webhook-not-yet = Вебхук ещё не зарегистрирован; это сделает `sleeping-queens run`.
host-doctor-webhook-to-remove = Остался старый вебхук, он ведёт на { $host }. Если там работает копия бота, остановите её; потом `sleeping-queens run` удалит вебхук.
host-doctor-webhook-to-replace = Остался старый вебхук, он ведёт на { $host }. Если там работает копия бота, остановите её; потом `sleeping-queens run` заменит вебхук.
host-doctor-webhook-failing = Telegram не может достучаться до вебхука ({ $cause }). Проверьте, что бот запущен и что WEBHOOK_URL ведёт на его PORT.

## Причины; они стоят в скобках

host-cause-permission = нет прав доступа
host-cause-missing = нет такого файла или папки
host-cause-folder = это папка, а не файл
host-cause-disk-full = на диске нет места
host-cause-read-only = диск доступен только для чтения
host-cause-address-in-use = адрес уже занят
host-cause-refused = соединение отклонено
host-cause-reset = соединение оборвалось
host-cause-no-network = сеть недоступна
host-cause-timeout = ответ не пришёл вовремя
host-cause-connection = сбой сети: { $cause }
host-cause-no-such-name = имя сервера не найдено
host-cause-tls = не удалось установить защищённое соединение TLS
host-cause-not-telegram = отвечает не Telegram, код HTTP { $status }
host-cause-no-proxy = прокси не отвечает
host-cause-proxy-refused = прокси отказал в соединении
host-cause-proxy-password = прокси не принял имя или пароль

host-error-passed = Что-то пошло не так, но бот работает дальше. Если это повторится, сообщите разработчикам: { $code }
host-error-fatal = Работа прервана из-за неожиданной ошибки. Если это повторится, покажите разработчикам эти строки:
