// The two moments at which the server matters: the start and the finish.

/** @import { Result } from "./store.js" */
import { ApiError, api, delay, hasServer } from "./api.js";
import { playerToken } from "./player.js";
import { loadResult, lowered, storeResult } from "./store.js";

const START_MS = 2000;
const FINISH_MS = 10_000;
/** One request that hangs must not use up all the time for retries. */
const ONE_TRY_MS = 4000;
const RETRY_MS = 500;
const CONFLICT = 409;

/** @typedef {Partial<Pick<Result, "standing" | "reason" | "ms">>} Verdict */

/**
 * Asks the server to stamp the start.
 * @param {string} chart
 * @returns {Promise<string | null>} the reason why the attempt cannot be Ranked, if there is one
 */
export async function sendStart(chart) {
  // The board shows already, so the time that it takes to learn of the server counts too.
  const end = performance.now() + START_MS;
  if (!(await hasServer())) return "noServer";
  const timeoutMs = end - performance.now();
  if (timeoutMs <= 0) return "noStart";
  try {
    await api(`attempts/${chart}`, { method: "POST", token: playerToken(), timeoutMs });
    return null;
  } catch (error) {
    return error instanceof ApiError && error.status === CONFLICT ? "notFirst" : "noStart";
  }
}

/**
 * Sends the answer until the server decides, or the time for it is up.
 * @param {string} chart
 * @param {(number | null)[][]} answer
 * @returns {Promise<Verdict>}
 */
export async function sendFinish(chart, answer) {
  const end = performance.now() + FINISH_MS;
  const call = { body: { answer }, token: playerToken(), keepalive: true };
  for (let left = FINISH_MS; left > 0; left = end - performance.now()) {
    try {
      const timeoutMs = left > 2 * ONE_TRY_MS ? ONE_TRY_MS : left;
      const reply = await api(`attempts/${chart}/finish`, { ...call, timeoutMs });
      return reply?.time_ms === null ? { standing: "local", reason: "tooQuick" } : accepted(reply);
    } catch (error) {
      if (error instanceof ApiError && !error.passing) {
        return { standing: "local", reason: "refused" };
      }
      await delay(Math.min(RETRY_MS, end - performance.now()));
    }
  }
  return { standing: "local", reason: "noFinish" };
}

/**
 * Settles a result whose page closed before the server had answered, by asking what became of it.
 * @param {string} key
 */
export async function settle(key) {
  const sent = loadResult(key);
  if (sent?.reason !== "sending") return;
  const lookUp = () =>
    api(`attempts/${sent.chart}`, { token: playerToken(), timeoutMs: ONE_TRY_MS })
      .then(accepted)
      .catch(() => null);
  // Another tab may still be sending it.
  const left = Math.min(FINISH_MS, sent.finished + FINISH_MS - Date.now());
  const verdict = (await lookUp()) ?? (left > 0 ? await delay(left).then(lookUp) : null);
  if (loadResult(key)?.reason !== "sending") return;
  storeResult(key, verdict ? { ...sent, ...verdict } : lowered(sent, "local", "noFinish"));
}

/**
 * @param {any} reply
 * @returns {Verdict}
 */
function accepted(reply) {
  if (!Number.isSafeInteger(reply?.time_ms)) throw new TypeError("The reply holds no time.");
  return { reason: "accepted", ms: reply.time_ms };
}
