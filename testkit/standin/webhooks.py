"""The routes that an interaction's token opens: the callback, its message and follow-ups."""

from testkit.standin import activities, limits
from testkit.standin.errors import ApiError, require, unknown
from testkit.standin.messages import EPHEMERAL, LOADING, Message
from testkit.standin.modals import Modal
from testkit.standin.replies import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT

MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = range(4, 10)
LAUNCH = 12
CALLBACKS = {
    COMMAND: {MESSAGE, DEFER, MODAL, LAUNCH},
    COMPONENT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE, MODAL, LAUNCH},
    AUTOCOMPLETE: {CHOICES},
    MODAL_SUBMIT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE, LAUNCH},
}
TOKEN_SECONDS = 15 * 60
MOST_FOLLOW_UPS_AS_GUEST = 5


def callback(discord, call):
    reply = discord.interactions.get(call.params["token"])
    if reply is None or str(reply.id) != call.params["interaction"]:
        raise ApiError(404, 10062, "Unknown interaction")
    blame = not reply.excused
    if reply.callback_type:
        raise ApiError(400, 40060, "Interaction has already been acknowledged", blame=blame)
    if reply.seconds_open > discord.ack_deadline:
        late = f"Unknown interaction: answered after {reply.seconds_open:.2f} s"
        raise ApiError(404, 10062, late, blame=blame)

    kind, data = call.body["type"], call.body.get("data") or {}
    require(kind in CALLBACKS[reply.kind], f"callback {kind} to interaction type {reply.kind}")
    _apply_callback(reply, kind, data, call.files)
    reply.note_acknowledged(kind)
    if not reply.deferred:
        reply.note_answered(reply.original)
    return _describe_callback(reply) if call.query.get("with_response") in ("1", "true") else None


def _apply_callback(reply, kind, data, files):
    if kind == MESSAGE:
        reply.original = _post(reply, data, files)
    elif kind == DEFER:
        flags = data.get("flags") or 0
        require(not flags & ~EPHEMERAL, "a deferral can only be ephemeral or not")
        reply.original = _new_message(reply, flags | LOADING).publish()
    elif kind in (DEFER_UPDATE, UPDATE):
        require(reply.source, "there is no message to update")
        if kind == UPDATE:
            _existing(reply.source).edit(data, files)
        reply.original = reply.source
    elif kind == LAUNCH:
        require(not data and not files, "a launch carries no data")
        reply.instance = activities.launch(reply)
    elif kind == CHOICES:
        limits.check_choices(data, reply.focused_type)
        reply.choices = {choice["name"]: choice["value"] for choice in data["choices"]}
    else:
        reply.modal = reply.user.shown_form(Modal(data))


def _describe_callback(reply):
    interaction = {"id": str(reply.id), "type": reply.kind}
    resource = {"type": reply.callback_type}
    if reply.instance:
        interaction["activity_instance_id"] = reply.instance.id
        resource["activity_instance"] = {"id": reply.instance.id}
    if message := reply.original:
        interaction["response_message_id"] = str(message.id)
        interaction["response_message_loading"] = message.loading
        interaction["response_message_ephemeral"] = message.ephemeral
        if not reply.deferred:
            resource["message"] = message.payload()
    return {"interaction": interaction, "resource": resource}


def follow_up(discord, call):
    reply = _reply(discord, call)
    if reply.installer and len(reply.followups) >= MOST_FOLLOW_UPS_AS_GUEST:
        problem = "This interaction has hit the maximum number of follow up messages"
        raise ApiError(400, 40094, problem)
    message = reply.original
    if reply.callback_type == DEFER and message.loading and not message.deleted:
        # Discord treats this as an edit of the "thinking" message, whose privacy is already fixed.
        if (call.body.get("flags") or 0) & EPHEMERAL and not message.ephemeral:
            discord.record(call.request, 0, "an ephemeral follow-up filled a public deferral")
        message.edit(call.body, call.files)
    else:
        message = _post(reply, call.body, call.files)
    reply.followups = [*reply.followups, message]
    reply.note_answered(message)
    return message.payload()


def get_message(discord, call):
    return _message(_reply(discord, call), call).payload()


def edit_message(discord, call):
    reply = _reply(discord, call)
    message = _message(reply, call)
    message.edit(call.body, call.files)
    reply.note_answered(message)
    return message.payload()


def delete_message(discord, call):
    reply = _reply(discord, call)
    _message(reply, call).delete()
    reply.note_answered()


def _new_message(reply, flags):
    flags |= EPHEMERAL if reply.forced_private else 0
    return Message(reply.discord, reply.channel, flags=flags, reply=reply)


def _post(reply, body, files):
    message = _new_message(reply, body.get("flags") or 0)
    message.write(body, files)
    return message.publish()


def _reply(discord, call):
    reply = discord.interactions.get(call.params["token"])
    if reply is None or not reply.callback_type:
        raise ApiError(404, 10015, "Unknown Webhook", blame=not (reply and reply.excused))
    if reply.token_age > TOKEN_SECONDS:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    return reply


def _message(reply, call):
    wanted = call.params["message"]
    if wanted == "@original":
        return _existing(reply.original)
    known = (reply.original, *reply.followups)
    return _existing(next((m for m in known if m and str(m.id) == wanted), None))


def _existing(message):
    if message is None:
        raise ApiError(404, 10008, "Unknown Message: this token never had it")
    if message.deleted:
        raise unknown("Message", 10008)
    return message
