"""Messages as the bot writes them and as a test reads them."""

import copy
import mimetypes
import re
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import quote

from testkit.standin import limits, permissions
from testkit.standin.errors import ApiError, require

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
MENTION = re.compile(r"<@([!&]?)(\d+)>|@everyone|@here")


class Button(NamedTuple):
    label: str
    custom_id: str | None
    url: str | None
    disabled: bool
    emoji: str | None


class Attachment:
    def __init__(self, discord, filename, data, description=None, *, keep):
        self.id = discord.ids.now()
        self.filename, self.description, self.size = filename, description, len(data)
        self.data = data if keep else None
        self.url = f"{discord.origin}/attachments/{self.id}/{quote(filename)}"
        if keep:
            discord.files[self.id] = self

    def payload(self):
        return {
            "id": str(self.id),
            "filename": self.filename,
            "description": self.description,
            "content_type": mimetypes.guess_type(self.filename)[0],
            "size": self.size,
            "url": self.url,
            "proxy_url": self.url,
        }


class Message:
    """A message from the bot. Edits change it in place; `history` has what it was before."""

    def __init__(self, discord, channel, *, flags=0, reply=None):
        self.discord, self.channel, self.flags, self.reply = discord, channel, flags, reply
        self.id = discord.ids.now()
        self.sent_at = discord.token_clock()
        self.live = self
        self.content = ""
        self.embeds = self.components = self.attachments = self.history = ()
        # Whom it mentions now. Only its first version notifies them.
        self.pings = frozenset()
        self.edits = 0
        self.nonce = self.replies_to = None
        self.deleted = False

    def __repr__(self):
        return f"<Message {self.text!r} buttons={[button.label for button in self.buttons]}>"

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def text(self):
        """Everything a person can read: content, text displays and embeds."""
        lines = [self.content, *_displayed(self.components)]
        for embed in self.embeds:
            lines += [embed.get("author", {}).get("name"), embed.get("title")]
            lines.append(embed.get("description"))
            for field in embed.get("fields", ()):
                lines += [field["name"], field["value"]]
            lines.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, lines))

    @property
    def buttons(self):
        return [
            Button(
                part.get("label", ""),
                part.get("custom_id"),
                part.get("url"),
                part.get("disabled", False),
                part.get("emoji", {}).get("name"),
            )
            for part in limits.walk(self.components)
            if part["type"] == limits.BUTTON
        ]

    @property
    def selects(self):
        return [part for part in limits.walk(self.components) if part["type"] in limits.SELECTS]

    def snapshot(self):
        """The message as it is now. Clicking a snapshot plays a client that missed an edit."""
        return copy.copy(self)

    def delete(self):
        self.deleted = True
        self._home().pop(self.id, None)
        if not self.discord.keep_bodies:
            self.content = ""
            self.embeds = self.components = self.attachments = ()

    def publish(self):
        self._home()[self.id] = self
        return self

    def _home(self):
        return self.reply.user.ephemerals if self.ephemeral else self.channel.posts

    def edit(self, body, files):
        before = None if self.loading else self.snapshot()
        self.write(body, files)
        if before:
            self.edits += 1
            if self.discord.keep_bodies:
                self.history = [*self.history, before]

    def write(self, body, files):
        """Apply a request's fields, all or nothing. Absent fields keep their values."""
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
        body = {
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
        } | body
        limits.check_message(body, layout=flags & COMPONENTS_V2)
        urls = [part["url"] for part in limits.walk(body["components"] or ()) if "url" in part]
        if any(host in url for host in self.discord.harmful_hosts for url in urls):
            raise ApiError(400, 240000, "Message blocked by harmful links filter", blame=False)
        attachments = self._attachments_after(body, files)
        content = (body["content"] or "").strip()
        if not (content or body["embeds"] or body["components"] or attachments):
            raise ApiError(400, 50006, "Cannot send an empty message")
        embeds = [_with_links(embed, attachments) for embed in body["embeds"] or ()]

        reparse = content != self.content or flags & COMPONENTS_V2
        self.flags, self.content, self.attachments = flags, content, attachments
        self.embeds, self.components = embeds, body["components"] or []
        if reparse:
            self.pings = frozenset(self._pings(body.get("allowed_mentions")))

    def _attachments_after(self, body, files):
        """A listed attachment is kept or described; with no list, all the old ones stay."""
        old = {str(attachment.id): attachment for attachment in self.attachments}
        listed = {str(entry["id"]): entry for entry in body.get("attachments") or ()}
        require(listed.keys() <= old.keys() | files.keys(), "an attachment id matches no file")
        result = [old[key] for key in old if key in listed or "attachments" not in body]
        require(len(result) + len(files) <= 10, "over 10 attachments")
        if files and self.channel.guild and self.channel.guild.uploads_limited:
            problem = "Access to file uploads has been limited for this guild"
            raise ApiError(403, 400001, problem, blame=False)
        for key, (filename, data) in files.items():
            if len(data) > self.discord.attachment_size_limit:
                raise ApiError(413, 40005, "Request entity too large")
            entry = listed.get(key, {})
            name, alt_text = entry.get("filename", filename), entry.get("description")
            keep = self.discord.keep_bodies
            result.append(Attachment(self.discord, name, data, alt_text, keep=keep))
        return result

    def _pings(self, allowed):
        if allowed is None:
            allowed = {"parse": ["users"] if self.reply else ["users", "roles", "everyone"]}

        def allows(kind, target=None):
            return kind in allowed.get("parse", ()) or target in map(str, allowed.get(kind, ()))

        for match in MENTION.finditer("\n".join([self.content, *_displayed(self.components)])):
            sign, target = match.groups()
            loud = self.channel.permissions(self.discord.bot) & permissions.MENTION_EVERYONE
            if target is None:
                if loud and allows("everyone"):
                    yield match[0]
            elif sign != "&":
                if allows("users", target):
                    yield f"<@{target}>"
            elif self.channel.guild and allows("roles", target):
                role = self.channel.guild.roles.get(int(target))
                if role and (loud or role.mentionable):
                    yield role.mention

    def payload(self):
        payload = {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.discord.bot.payload(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [attachment.payload() for attachment in self.attachments],
            "flags": self.flags,
            "edited_timestamp": datetime.now(UTC).isoformat() if self.edits else None,
            "mentions": [],
            "mention_roles": [],
        }
        if self.nonce is not None:
            payload["nonce"] = self.nonce
        if self.reply:
            payload["webhook_id"] = payload["application_id"] = str(self.discord.bot.id)
            payload["interaction_metadata"] = {
                "id": str(self.reply.id),
                "type": self.reply.kind,
                "user": self.reply.user.payload(),
                "authorizing_integration_owners": {},
            }
        return payload


def _displayed(components):
    return [p["content"] for p in limits.walk(components) if p["type"] == limits.TEXT_DISPLAY]


def _with_links(embed, attachments):
    """Swap each `attachment://` picture for its address."""
    links = {f"attachment://{attachment.filename}": attachment.url for attachment in attachments}
    for key in ("image", "thumbnail"):
        url = embed.get(key, {}).get("url", "")
        if url.startswith("attachment://"):
            require(url in links, f"{url} is not attached")
            embed = embed | {key: {"url": links[url]}}
    return embed
