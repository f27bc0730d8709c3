// The shape of the printed description of the model.

export type Type = string | { option: Type } | { list: Type } | { map: [Type, Type] } | { named: string };

export interface Member {
  /** The name in the driver's JSON. */
  name: string;
  property: string;
  type: Type;
  /** The property that has the typed view of headers, if `property` has the plain one. */
  typed?: string;
}

export interface Variant {
  name: string;
  form: "tagged" | "literal" | "string" | "integer" | "date" | "map";
  fields: Member[];
}

export interface Schema {
  types: Record<string, "string" | { fields: Member[] } | { variants: Variant[] }>;
  methods: Record<
    string,
    { property: string; parameters: Member[]; hasOptions: boolean; takesHandler?: boolean; returns?: Type }
  >;
  /** The kind of each error class. */
  errors: Record<string, string>;
}
