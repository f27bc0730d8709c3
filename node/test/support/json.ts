// Converts between the driver protocol's JSON and the SDK's values.

import assert from "node:assert/strict";
import * as lurcher from "lurcher";
import { schema } from "../generated/schema.js";
import type { Member, Type, Variant } from "./schema.js";

export type Bag = Record<string, unknown>;

const HEADERS: Type = { list: { named: "Header" } };
const BIG = ["u64", "u128", "i64", "i128"];
const PLAIN_KINDS: Bag = { string: "string", boolean: "bool", bigint: "i64", number: "f64", object: "raw" };
const FORMS: Record<Variant["form"], (value: unknown, name: string) => boolean> = {
  tagged: (value, name) => (value as Bag).type === name,
  literal: (value, name) => value === name,
  string: (value) => typeof value === "string",
  integer: (value) => typeof value === "number" || typeof value === "bigint",
  date: (value) => value instanceof Date,
  map: (value) => value instanceof Map,
};

export function found<T>(value: T | undefined, what: string): T {
  assert(value !== undefined, `there is no ${what}`);
  return value;
}

export function fieldsFromJson(members: Member[], json: Bag, plain: boolean): Bag {
  const entries = Object.entries(json).map(([name, value]) => {
    const member = members.find((it) => it.name === name) ?? assert.fail(`there is no field ${name}`);
    return [member.property, fromJson(member.type, value, plain)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function fromJson(type: Type, json: unknown, plain: boolean): unknown {
  if (json == null) return undefined;
  if (typeof type === "string") return primitiveFromJson(type, json, plain);
  if ("option" in type) return fromJson(type.option, json, plain);
  if ("list" in type) return (json as unknown[]).map((item) => fromJson(type.list, item, plain));
  if ("map" in type) {
    const [key, value] = type.map;
    return new Map((json as unknown[][]).map(([k, v]) => [fromJson(key, k, plain), fromJson(value, v, plain)]));
  }
  const declared = found(schema.types[type.named], `type ${type.named}`);
  if (declared === "string") return json;
  if ("fields" in declared) return fieldsFromJson(declared.fields, json as Bag, plain);
  const { variant: name, ...rest } = json as Bag;
  const variant = declared.variants.find((it) => it.name === name) ?? assert.fail(`no variant ${String(name)}`);
  const fields = fieldsFromJson(variant.fields, rest, plain);
  if (variant.form === "tagged") return { type: name, ...fields };
  return variant.form === "literal" ? name : Object.values(fields)[0];
}

function primitiveFromJson(type: string, json: unknown, plain: boolean): unknown {
  const text = json as string;
  if (BIG.includes(type)) return BigInt(text);
  switch (type) {
    case "f32":
      return Buffer.from(text, "hex").readFloatBE();
    case "f64":
      return Buffer.from(text, "hex").readDoubleBE();
    case "bytes":
      return plain ? Buffer.from(text, "hex").toString() : Buffer.from(text, "hex");
    case "duration":
      return Number(text);
    case "time":
      return new Date(Number(text));
    case "message_id":
      return BigInt(`0x${text}`);
    case "headers": {
      const headers = fromJson(HEADERS, json, false) as { name: { value: string }; value: Bag }[];
      return plain ? Object.fromEntries(headers.map(({ name, value }) => [name.value, value.value])) : headers;
    }
    default:
      return json;
  }
}

function fieldsToJson(members: Member[], value: Bag, plain: boolean): Bag {
  const convert = ({ type, property, typed }: Member) => {
    if (!typed || !plain) return toJson(type, value[typed ?? property], plain);
    const labelled = Object.entries(value[property] as Bag).map(([name, bare]) => ({
      name: { type: "string", value: name },
      value: { type: PLAIN_KINDS[typeof bare], value: bare },
    }));
    return toJson(type, labelled, plain);
  };
  return Object.fromEntries(members.map((member) => [member.name, convert(member)]));
}

export function toJson(type: Type, value: unknown, plain: boolean): unknown {
  if (typeof type === "string") return primitiveToJson(type, value);
  if ("option" in type) return value === undefined ? null : toJson(type.option, value, plain);
  if ("list" in type) return (value as unknown[]).map((item) => toJson(type.list, item, plain));
  if ("map" in type) {
    const [key, item] = type.map;
    return [...(value as Map<unknown, unknown>)].map(([k, v]) => [toJson(key, k, plain), toJson(item, v, plain)]);
  }
  const declared = found(schema.types[type.named], `type ${type.named}`);
  if (declared === "string") return value;
  if ("fields" in declared) {
    const fields = fieldsToJson(declared.fields, value as Bag, plain);
    return type.named === "Error" ? { ...fields, kind: kindByClass(value) } : fields;
  }
  const variant = declared.variants.find((it) => FORMS[it.form](value, it.name)) ?? assert.fail("unknown variant");
  const fields =
    variant.form === "tagged" ? value : Object.fromEntries(variant.fields.map((it) => [it.property, value]));
  return { variant: variant.name, ...fieldsToJson(variant.fields, fields as Bag, plain) };
}

function kindByClass(error: unknown): string {
  const classes = lurcher as unknown as Record<string, typeof Error>;
  const matching = Object.entries(schema.errors).find(([name]) => error instanceof found(classes[name], name));
  return found(matching, "class for the error")[1];
}

function primitiveToJson(type: string, value: unknown): unknown {
  if (BIG.includes(type)) {
    assert(typeof value === "bigint", `a ${type} is not a bigint`);
    return value.toString();
  }
  switch (type) {
    case "f32":
      return Buffer.from(Float32Array.of(value as number).buffer)
        .swap32()
        .toString("hex");
    case "f64":
      return Buffer.from(Float64Array.of(value as number).buffer)
        .swap64()
        .toString("hex");
    case "bytes":
      assert(Buffer.isBuffer(value), "bytes are not a Buffer");
      return value.toString("hex");
    case "duration":
      return String(Math.floor(value as number));
    case "time":
      return String((value as Date).getTime());
    case "message_id":
      return (value as bigint).toString(16).padStart(32, "0");
    case "headers":
      return toJson(HEADERS, value, false);
    default:
      return value;
  }
}
