"""Every method that the playground answers."""

from tgbot.playground.api import editing, profile, receiving, sending
from tgbot.playground.api.method import Method

METHODS: tuple[type[Method], ...] = (
    profile.GetMe,
    profile.GetChat,
    profile.GetChatAdministrators,
    profile.GetChatMember,
    profile.GetUserProfilePhotos,
    profile.SetMyProfilePhoto,
    profile.SetMyCommands,
    profile.DeleteMyCommands,
    profile.SetMySettings,
    profile.GetMyDescription,
    profile.GetMyShortDescription,
    profile.SetMyDescription,
    profile.SetMyShortDescription,
    receiving.GetUpdates,
    receiving.SetWebhook,
    receiving.DeleteWebhook,
    receiving.GetWebhookInfo,
    receiving.AnswerCallbackQuery,
    sending.SendMessage,
    sending.SendPhoto,
    sending.SendAnimation,
    editing.EditMessageText,
    editing.EditMessageMedia,
    editing.EditMessageCaption,
    editing.EditMessageReplyMarkup,
    editing.DeleteMessage,
    editing.EditEphemeralMessageText,
    editing.EditEphemeralMessageMedia,
    editing.EditEphemeralMessageCaption,
    editing.EditEphemeralMessageReplyMarkup,
    editing.DeleteEphemeralMessage,
)
