## Что командная строка говорит хозяину бота. Все ключи начинаются с host-.

host-language-name = Русский

## Файл .env

host-env-unreadable = Не получается прочитать { $path } ({ $cause }). Проверьте права на этот файл.
host-env-too-large = Файл { $path } больше { $limit } КБ. Начните заново с образца .env.example.
host-env-bad-line = Строка { $line } в файле { $path } должна выглядеть так: ИМЯ=значение.
