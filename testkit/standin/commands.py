"""Slash commands: checking a sync, and typing a person's options from the synced definition."""

import re

from testkit.standin.errors import possible, require
from testkit.standin.limits import check_choices, distinct, items, localizations, localized_text
from testkit.standin.messages import Attachment

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = range(1, 9)
MENTIONABLE, NUMBER, ATTACHMENT = range(9, 12)
PLAIN_TYPES = {STRING: (str,), INTEGER: (int,), BOOLEAN: (bool,), NUMBER: (int, float)}
ENTRY_POINT = 4
LARGEST = 2**53 - 1
GUILD_CONTEXT, BOT_DM_CONTEXT = 0, 1
GUILD_INSTALL, USER_INSTALL = 0, 1
_NAME = re.compile(r"[-\w'\u0900-\u097f\u0e00-\u0e7f]{1,32}")


def check_commands(commands):
    require(len(commands) <= 100, "over 100 commands")
    _check_distinct(commands, "command name")
    for command in commands:
        require(command.get("type", 1) == 1, "the stand-in knows only slash commands")
        require(_check_definition(command) <= 8000, f"/{command['name']} is over 8000 characters")


def _check_definition(node):
    name = node["name"]
    for each in (name, *localizations(node, "name").values()):
        require(_NAME.fullmatch(each) and each == each.lower(), f"bad name {each!r}")
    total = localized_text(node, "name", 32) + localized_text(node, "description", 100)
    total += check_choices(node, node.get("type"))
    require(not (node.get("choices") and node.get("autocomplete")), "choices with autocomplete")
    require(0 <= node.get("min_length", 0) <= node.get("max_length", 6000) <= 6000, "max_length")
    for bound in ("min_value", "max_value"):
        require(abs(node.get(bound, 0)) <= LARGEST + 1, f"{bound} of {name} is past 2^53")
    options = items(node, "options", 25)
    _check_distinct(options, "option name")
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), f"{name} has a required option too late")
    return total + sum(_check_definition(option) for option in options)


def _check_distinct(nodes, what):
    """A translated name must differ from the others in its locale, and from their defaults."""
    defaults = [node["name"] for node in nodes]
    distinct(defaults, what)
    for locale in {locale for node in nodes for locale in localizations(node, "name")}:
        names = ((node["name"], localizations(node, "name").get(locale)) for node in nodes)
        translated = [name for default, name in names if name not in (None, default)]
        distinct([*defaults, *translated], f"{what} for {locale}")


def invocation(discord, actor, path, values, focused=None):
    """The `data` of a slash or autocomplete interaction. `path` is like "admin export"."""
    name, *subnames = path.split()
    possible(name in discord.commands, f"/{name} is not synced; have {sorted(discord.commands)}")
    node = command = discord.commands[name]
    contexts = command.get("contexts") or (
        [GUILD_CONTEXT, BOT_DM_CONTEXT] if command.get("dm_permission", True) else [GUILD_CONTEXT]
    )
    actor.check(actor.channel.context in contexts, f"/{name} is not offered here")
    if not actor.channel.has_bot:
        possible(actor.user.has_installed, f"{actor.name} has not installed the app")
        offered = USER_INSTALL in (command.get("integration_types") or ())
        actor.check(offered, f"/{name} is not offered to user installs")

    data = leaf = {"id": command["id"], "name": name, "type": 1}
    for subname in subnames:
        node = _options(node).get(subname)
        possible(node and node["type"] <= GROUP, f"/{path} is not a command")
        leaf["options"] = [{"name": subname, "type": node["type"]}]
        leaf = leaf["options"][0]

    options = _options(node)
    possible(all(o["type"] > GROUP for o in options.values()), f"/{path} needs a subcommand")
    for key, option in options.items():
        missing = option.get("required") and key not in values
        possible(focused or not missing, f"/{path} needs {key}")
    resolved = {}
    leaf["options"] = []
    for key, value in values.items():
        possible(key in options, f"/{path} has no option {key}; have {list(options)}")
        option = options[key]
        entry = {"name": key, "type": option["type"]}
        if key == focused:
            possible(option.get("autocomplete"), f"{key} has no autocomplete")
            entry |= {"value": str(value), "focused": True}
        elif option["type"] in PLAIN_TYPES:
            entry["value"] = _plain_value(actor, option, value)
        else:
            entry["value"] = resolve(discord, actor, option["type"], value, resolved)
        leaf["options"].append(entry)
    return data | ({"resolved": resolved} if resolved else {})


def _options(node):
    return {option["name"]: option for option in node.get("options", ())}


def _plain_value(actor, option, value):
    name = option["name"]
    if choices := {choice["name"]: choice["value"] for choice in option.get("choices", ())}:
        value = value if value in choices.values() else choices.get(value, value)
        actor.check(value in choices.values(), f"{name} must be one of {choices}")
    possible(type(value) in PLAIN_TYPES[option["type"]], f"{name} cannot be {value!r}")
    if option["type"] == STRING:
        fits = option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000)
    else:
        fits = option.get("min_value", -LARGEST) <= value <= option.get("max_value", LARGEST)
    actor.check(fits, f"{name} is outside its limits")
    return value


def resolve(discord, actor, kind, thing, resolved):
    """Describe a member, channel, role or upload in `resolved`, and return its id."""
    guild = actor.channel.guild
    if kind == ATTACHMENT:
        filename, data = thing
        thing = Attachment(discord, filename, data, keep=True)
        found = {"attachments": thing.payload()}
    elif kind == CHANNEL:
        found = {"channels": thing.payload() | {"permissions": str(thing.permissions(actor.user))}}
    elif kind == ROLE or (kind == MENTIONABLE and not hasattr(thing, "user")):
        found = {"roles": thing.payload()}
    else:
        found = {"users": thing.user.payload()}
        if guild and thing.id in guild.members:
            found["members"] = guild.members[thing.id].payload(actor.channel)
            del found["members"]["user"]
    for section, payload in found.items():
        resolved.setdefault(section, {})[str(thing.id)] = payload
    return str(thing.id)
