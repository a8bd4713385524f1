## Страница песочницы

playground-title = Песочница
playground-hint = Telegram понарошку, на этом компьютере. Нажимайте на любом телефоне; ‹ ведёт в личный чат с ботом.
playground-offline = Песочница остановлена. Запустите её снова, и страница оживёт сама.

## Семья

playground-family = Наша семья
playground-mum = Мама
playground-dad = Папа
playground-granny = Бабушка

## Телефон

playground-chats = Чаты
playground-back = К списку чатов
playground-bot = бот
playground-members =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
playground-added = { $name } добавляет в группу { $newcomer }
playground-about = Что умеет этот бот?
playground-start = Запустить
playground-menu = Команды
playground-message = Сообщение
playground-send = Отправить
playground-photo = Фото
playground-voice = 🎤 Голосовое сообщение
playground-only-you = Видно только вам
playground-cancel-reply = Отменить ответ
playground-to-latest = К последнему сообщению
playground-ok = ОК
playground-no-answer = Бот не ответил.
playground-outside-link = В Telegram открылась бы ссылка { $url }
