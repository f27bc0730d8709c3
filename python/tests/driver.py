"""The driver for the shared vectors (bindings/vectors/README.md). It learns the types from values.json."""

import json
import struct
import sys
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path

import lurcher
from lurcher import HeaderValue, _codecs

SCHEMA = json.loads((Path(__file__).parents[2] / "bindings/vectors/values.json").read_bytes())
TYPES = {entry["name"]: entry for entry in SCHEMA["types"]}
METHODS = {entry["name"]: entry for entry in SCHEMA["methods"]}

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)
FLOATS = {"f32": struct.Struct(">f"), "f64": struct.Struct(">d")}
NARROW = {"bool": bool, "String": str} | dict.fromkeys(["u8", "u16", "u32", "i8", "i16", "i32"], int)
WIDE = {"u64", "u128", "i64", "i128"}
PLAIN = {
    str: HeaderValue.String,
    bytes: HeaderValue.Raw,
    bool: HeaderValue.Bool,
    int: HeaderValue.I64,
    float: HeaderValue.F64,
}


def pascal(name):
    return name.title().replace("_", "")


def error_type(kind):
    name = f"{pascal(kind)}Error"
    return getattr(lurcher, name, None) or getattr(lurcher, f"Lurcher{name}")


KINDS = {error_type(kind): kind for kind, _ in TYPES["ErrorKind"]["variants"]}


def inside(ty):
    return ty[ty.index("<") + 1 : -1]


def exactly(cls, value):
    if type(value) is not cls:
        raise TypeError(f"{value!r} is not of type {cls.__name__}")
    return value


def keywords(fields, given, plain):
    types = dict(fields)
    return {name: to_python(types[name], value, plain) for name, value in given.items() if value is not None}


def to_python(ty, value, plain):
    if ty.startswith("Option<"):
        return to_python(inside(ty), value, plain)
    if ty.startswith("Vec<"):
        return [to_python(inside(ty), item, plain) for item in value]
    if ty.startswith("BTreeMap<"):
        keys, items = inside(ty).split(", ")
        return {to_python(keys, key, plain): to_python(items, item, plain) for key, item in value}
    if ty in NARROW:
        return value
    if ty in WIDE:
        return int(value)
    if ty in FLOATS:
        return FLOATS[ty].unpack(bytes.fromhex(value))[0]
    match ty:
        case "Bytes":
            return bytes.fromhex(value).decode() if plain else bytes.fromhex(value)
        case "Duration":
            return int(value) * MILLISECOND
        case "SystemTime":
            return EPOCH + int(value) * MILLISECOND
        case "MessageId":
            return int(value, 16)
        case "Headers":
            typed = to_python("Vec<Header>", value, False)
            return {header.name.value: header.value.value for header in typed} if plain else typed
    return declared_to_python(TYPES[ty], value, plain)


def declared_to_python(entry, value, plain):
    name = entry["name"]
    if entry["shape"] == "record":
        fields = keywords(entry["fields"], value, plain)
        return fields if name.endswith("Options") else getattr(lurcher, name)(**fields)
    cls = getattr(lurcher, name)
    if entry["shape"] != "data":
        return cls(value)
    variant = value.pop("variant")
    fields = keywords(dict(entry["variants"])[variant], value, plain)
    # An enum that is no class is a union of plain values.
    return getattr(cls, pascal(variant))(**fields) if isinstance(cls, type) else fields.get("value", variant)


def to_json(ty, value, plain):
    if ty.startswith("Option<"):
        return None if value is None else to_json(inside(ty), value, plain)
    if ty.startswith("Vec<"):
        return [to_json(inside(ty), item, plain) for item in value]
    if ty.startswith("BTreeMap<"):
        keys, items = inside(ty).split(", ")
        return [[to_json(keys, key, plain), to_json(items, item, plain)] for key, item in value.items()]
    if ty in NARROW:
        return exactly(NARROW[ty], value)
    if ty in WIDE:
        return str(exactly(int, value))
    if ty in FLOATS:
        return FLOATS[ty].pack(exactly(float, value)).hex()
    match ty:
        case "Bytes":
            return exactly(bytes, value).hex()
        case "Duration":
            return str(value // MILLISECOND)
        case "SystemTime":
            return str((value - EPOCH) // MILLISECOND)
        case "MessageId":
            return f"{value:032x}"
        case "Headers":
            if isinstance(value, Mapping):
                value = [lurcher.Header(label(name), label(item)) for name, item in value.items()]
            return to_json("Vec<Header>", value or [], plain)
    return declared_to_json(TYPES[ty], value, plain)


def label(value):
    return value if isinstance(value, HeaderValue) else PLAIN[type(value)](value)


def declared_to_json(entry, value, plain):
    def fields(declared):
        typed = isinstance(value, lurcher.ReceivedMessage) and not plain
        views = {"headers": "typed_headers"} if typed else {}
        return {name: to_json(ty, getattr(value, views.get(name, name)), plain) for name, ty in declared}

    if entry["shape"] == "record":
        return fields(entry["fields"])
    cls = getattr(lurcher, entry["name"])
    if entry["shape"] != "data":
        return exactly(cls, value).value
    name, declared = next(it for it in entry["variants"] if isinstance(value, getattr(cls, pascal(it[0]))))
    return {"variant": name, **fields(declared)}


def codec(ty):
    return getattr(_codecs, "".join(f"_{letter}" if letter.isupper() else letter for letter in ty).upper()[1:])


def encode(ty, given):
    value = to_python(ty, given, False)
    if ty.endswith("Options"):
        value = tuple(value.get(name) for name, _ in TYPES[ty]["fields"])
    return codec(ty).encode(value, ty).hex()


def obey(item):
    """The processor's handler."""
    for word in (item.timer.name if item.timer else item.payload.decode()).split(" "):
        match word.partition(":")[::2]:
            case "add", text:
                item.put((item.state or b"") + text.encode())
            case "delete", _:
                item.delete()
            case "now", name:
                item.set_timer(name, datetime.now(UTC))
            case "later", name:
                item.set_timer(name, datetime.now(UTC) + timedelta(hours=1))
            case "cancel", name:
                item.cancel_timer(name)
            case "show", _:
                timers = ",".join(timer.name for timer in item.timers)
                item.emit("s", "out", f"{(item.state or b'').decode()}|{timers}|{item.attempt}", key=item.key)
            case "throw", text if item.attempt == 1:
                raise RuntimeError(text)
            case "retry", _ if item.attempt == 1:
                item.retry(MILLISECOND)
            case "reject", reason:
                item.reject(reason)
            case "fail", reason:
                item.fail(reason)
            case "stop", _:
                item.stop()


class Driver:
    def __init__(self):
        self.objects = {}
        self.last_message = {}

    def answer(self, command):
        try:
            return {"ok": self.perform(command)}
        except lurcher.LurcherError as error:
            return {"error": to_json("Error", error, False) | {"kind": KINDS[type(error)]}}

    def perform(self, command):
        on, plain = command.get("on"), command.get("plain", False)
        limit = {"timeout": command["timeout_ms"] / 1000} if "timeout_ms" in command else {}
        match command["op"]:
            case "call":
                return self.call(command, plain, limit)
            case "next":
                consumer = self.objects[on]
                message = consumer.next(**limit) if limit else next(consumer, None)
                self.last_message[on] = message or self.last_message.get(on)
                return to_json("Option<ReceivedMessage>", message, plain)
            case "next_batch":
                batch = next(self.objects[on].batches(**limit), None)
                self.last_message[on] = batch[-1] if batch else self.last_message.get(on)
                return to_json("Option<Vec<ReceivedMessage>>", batch, plain)
            case "commit_message":
                return self.objects[on].commit(self.last_message[on])
            case "encode":
                return encode(command["type"], command["value"])
            case "decode":
                return to_json(command["type"], codec(command["type"]).decode(bytes.fromhex(command["bytes"])), False)
        raise ValueError(f"there is no command {command['op']}")

    def call(self, command, plain, limit):
        name = command["method"]
        target = self.objects[command["on"]] if "on" in command else lurcher
        method = METHODS[name if target is lurcher else f"{type(target).__name__}.{name}"]
        types, arguments = dict(method["parameters"]), {"handler": obey} if name == "processor" else {}
        for parameter, value in command["args"].items():
            ty = types[parameter]
            # The fields of options, and of a single message, are keyword arguments.
            if ty == "Message" or ty.endswith("Options"):
                arguments |= keywords(TYPES[ty]["fields"], value, plain)
            else:
                arguments[parameter] = to_python(ty, value, plain)
        result = getattr(target, name)(**arguments, **limit)
        if "as" in command:
            self.objects[command["as"]] = result
            return None
        return to_json(method["returns"], result, plain) if method["returns"] else result


def main():
    driver = Driver()
    for line in sys.stdin.buffer:
        try:
            answer = driver.answer(json.loads(line))
        except Exception as error:
            answer = {"unknown": repr(error)}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
