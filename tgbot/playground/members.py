"""The Bot API's ChatMember objects."""

from typing import Literal

from tgbot.playground.accounts import Account
from tgbot.playground.errors import Json

# Three ways of being restricted matter to a bot. "no_photos" forbids animations too.
Role = Literal["creator", "administrator", "member", "muted", "no_photos", "no_animations", "left", "kicked"]

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)
_MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)


def chat_member(account: Account, role: Role, *, anonymous: bool) -> Json:
    member: Json = {"user": account.as_json(), "status": role}
    match role:
        case "creator":
            member |= {"is_anonymous": anonymous}
        case "administrator":
            member |= {"is_anonymous": anonymous, "can_be_edited": False}
            member |= dict.fromkeys(_ADMIN_RIGHTS, True)
        case "muted" | "no_photos" | "no_animations":
            member |= {"status": "restricted", "is_member": True, "until_date": 0}
            member |= dict.fromkeys(_MEMBER_RIGHTS, role != "muted")
            member |= {"can_send_photos": role == "no_animations", "can_send_other_messages": False}
        case "kicked":
            member |= {"until_date": 0}
    return member
