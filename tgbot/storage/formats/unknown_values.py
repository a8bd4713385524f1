"""An animal, a pace or a queen that this version does not know must not cost a family its hall of fame."""

from msgspec import inspect


def without_unknown(content: object, kind: type) -> object:
    """Leave such values out of a record's JSON: a list goes without them, and a field takes its default."""
    return _pruned(content, inspect.type_info(kind))


def _pruned(value: object, kind: inspect.Type) -> object:
    match kind, value:
        case inspect.StructType(fields=fields), dict():
            return {
                each.name: _pruned(value[each.name], each.type)
                for each in fields
                if each.name in value and not _is_unknown(value[each.name], each.type)
            }
        case inspect.CollectionType(item_type=item), list():
            return [_pruned(each, item) for each in value if not _is_unknown(each, item)]
    return value


def _is_unknown(value: object, kind: inspect.Type) -> bool:
    match kind:
        case inspect.EnumType(cls=members):
            return isinstance(value, str) and value not in [member.value for member in members]
        case inspect.LiteralType(values=values):
            return isinstance(value, str) and value not in values
        case inspect.UnionType(types=options):
            return any(_is_unknown(value, option) for option in options)
    return False
