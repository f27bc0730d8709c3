// Puts into words whatever a handler threw.

const MOST_CAUSES = 8;

/** Its type and message on the first line, then its trace and causes. Other properties may hold secrets. */
export function describeThrown(thrown: unknown): string {
  const parts = [];
  try {
    for (let next = thrown; parts.length === 0 || (next != null && parts.length <= MOST_CAUSES);) {
      const { stack, cause, message } = Object(next) as Partial<Error>;
      const text = String(next);
      // A plain object has no text of its own, and a stack keeps the name and message that its error was made with.
      const head = typeof message === "string" && !text.includes(message) ? `${text}: ${message}` : text;
      parts.push(typeof stack !== "string" ? head : stack.startsWith(head) ? stack : `${head}\n${stack}`);
      next = cause;
    }
  } catch {
    parts.push("a value that cannot be printed");
  }
  return parts.join("\nCaused by: ").toWellFormed();
}
