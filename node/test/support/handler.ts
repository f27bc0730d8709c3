// The handler of the shared scenarios, as bindings/vectors/README.md defines it.

import type { WorkItem } from "lurcher";

export function obey(item: WorkItem): void {
  for (const word of (item.timer?.name ?? item.payload.toString()).split(" ")) {
    const [verb, ...rest] = word.split(":");
    const [argument, state] = [rest.join(":"), item.state?.toString() ?? ""];
    if (verb === "add") item.put(state + argument);
    if (verb === "delete") item.delete();
    if (verb === "now") item.setTimer(argument, new Date());
    if (verb === "later") item.setTimer(argument, new Date(Date.now() + 3_600_000));
    if (verb === "cancel") item.cancelTimer(argument);
    if (verb === "show") {
      const payload = [state, item.timers.map((timer) => timer.name).join(), item.attempt].join("|");
      item.emit("s", "out", { payload, key: item.key });
    }
    if (verb === "throw" && item.attempt === 1) throw new Error(argument);
    if (verb === "retry" && item.attempt === 1) item.retry(1);
    if (verb === "reject") item.reject(argument);
    if (verb === "fail") item.fail(argument);
    if (verb === "stop") item.stop();
  }
}
