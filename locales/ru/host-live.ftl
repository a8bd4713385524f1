## doctor --live: шаги

host-live-invitation =
    Это займёт минуты четыре. Сам бот должен быть остановлен.
    Добавьте @{ $bot } в группу, без прав администратора. Если можете, возьмите и телефон другого участника, самый старый.
    Затем отправьте в группу:

    /check@{ $bot } { $code }
host-live-step-begin = Шаг 1 из 5. Не закрывайте группу на телефоне и нажмите «{ host-live-button-begin }».
host-live-step-look = Шаг 2 из 5. В группе должно появиться сообщение с кнопкой «{ host-live-button-seen }». Нажмите её.
host-live-step-other-phone = Шаг 3 из 5. Откройте группу на втором телефоне и ответьте с него. Видно ли там сообщение с замочком, которое пришло на первый?
host-live-step-look-again = Теперь на втором телефоне должно появиться своё сообщение. Нажмите под ним «{ host-live-button-seen }».
host-live-step-lock = Шаг 4 из 5. Нажмите на первом телефоне «{ host-live-button-ready }». Когда появится «{ host-live-button-old }», не нажимайте её: заблокируйте телефон и досчитайте до тридцати.
host-live-step-unlock = Разблокируйте телефон и нажмите кнопку под последним сообщением с замочком.
host-live-step-limits = Шаг 5 из 5. Нажмите на первом телефоне «{ host-live-button-finish }».
host-live-step-wait = Спасибо! Больше нажимать не нужно. Осталось чуть больше минуты.
host-live-nearly-done = Почти готово. Отчёт появится в терминале.

host-live-button-begin = Начать
host-live-button-seen = Вижу
host-live-button-unseen = Такой кнопки нет
host-live-button-hidden = Нет, не видно
host-live-button-leaked = Да, видно
host-live-button-alone = Второго телефона нет
host-live-button-ready = Дальше
host-live-button-old = Старая кнопка
host-live-button-new = Новая кнопка
host-live-button-dead = Нажимаю, но ничего не происходит
host-live-button-finish = Проверить лимиты

host-live-only-you = 🔒 Только для вас
host-live-edit-number = 🔒 Правка { $number }
host-live-edit-age = 🔒 Поздняя правка { $seconds }
host-live-wrong-phone = Этот шаг — для другого телефона.

## Отчёт

host-live-report = Отчёт. Ничего личного в нём нет. Скрытое сообщение — то, которое видит только один участник группы.
host-live-finding = - { $question } { $answer }
host-live-detailed = { $answer } ({ $detail })
host-live-answer-yes = Да
host-live-answer-no = Нет
host-live-answer-untested = Не проверено

host-live-question-members = Может ли бот без прав администратора узнать об участнике?
host-live-question-sent = Отправляет ли сервер скрытые сообщения?
host-live-question-shown = Видны ли на вашем телефоне такое сообщение и его правки?
host-live-question-secret = Скрыто ли оно от второго телефона?
host-live-question-old-phone = Видно ли на втором телефоне его собственное?
host-live-question-after-answer = Можно ли отправить такое сообщение после ответа на нажатие?
host-live-question-picture = Можно ли заменить в нём текст картинкой по file id из обычного сообщения?
host-live-question-upload = Можно ли при правке загрузить новую картинку?
host-live-question-file-id = Годится ли file id этой картинки для обычного сообщения?
host-live-question-animation = Остаётся ли анимация чёткой?
host-live-question-old-button = Доходит ли нажатие на устаревшую кнопку?
host-live-question-counted = Входят ли они в лимит группы, 20 сообщений в минуту?
host-live-question-editable = Может ли бот без прав администратора править их и позже?
host-live-question-deleted = Отклоняет ли сервер правку удалённого сообщения?
host-live-question-expiry = Когда они исчезают сами?

host-live-said = Telegram: { $words }
host-live-no-method = на сервере нет такого метода
host-live-posted-openly = он показал сообщение всем, как серверы до Bot API 10.3
host-live-bot-is-admin = в этой группе бот — администратор
host-live-width = ширина после отправки: { $width } px
host-live-no-old-button = на телефоне не осталось старой кнопки
host-live-takes-days = ждать пришлось бы несколько дней
host-live-too-slow = сервер отвечал слишком медленно
host-live-own-limit = у них свой лимит, он сработал после правки № { $count }
host-live-worked-after = получилось и через { $seconds } с
host-live-refused-after = отказ через { $seconds } с; { $said }

host-live-leak = Внимание: в группе карты игрока видны другим. Играйте в личных чатах или с открытыми картами.
host-live-use-private = Кто не видит своих карт в группе, может нажать под столом «{ button-private-cards }».
host-live-stored = Сохранено: ближайшие сутки бот будет учитывать этот лимит. Потом он обнаружит его сам.
host-live-not-stored = Сохранить результат в хранилище не удалось. Бот обнаружит лимит сам.
host-live-messages-left = Часть проверочных сообщений удалить не удалось. Они ничему не мешают.
host-live-cut-short = Проверка прервана: { $cause }

## Что мешает проверке

host-live-bot-running = Бот где-то запущен. Остановите его и попробуйте снова.
host-live-other-webhook = У бота есть вебхук, и это не WEBHOOK_URL. Остановите копию, которая им пользуется, запустите и остановите бота здесь и попробуйте снова.
host-live-backlog = Бота ждёт слишком много сообщений. Запустите его на минуту, остановите и попробуйте снова.
host-live-timed-out = Из группы три минуты ничего не приходило. Попробуйте снова.
host-live-check-rights = Разрешите боту отправлять в этой группе сообщения и фото.
